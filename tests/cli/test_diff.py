"""`probesite diff`, and the links to it from comparisons and gates."""

import itertools
import json
import shlex
import shutil

import pytest
from bs4 import BeautifulSoup

from probesite.core.evidence import Effect
from probesite.reports.diff.identity import without_ids
from probesite.reports.diff.pairing import diffs_of
from probesite.reports.gates import Gates
from probesite.store.run_folder import RunFolder
from tests.support import CATALOG, SUCCESS, probesite, visited
from tests.support.recordings import RECORDINGS, recorded
from tests.support.saved_runs import did, saved_run

TASK = CATALOG.scenario("cookie-banner").task(1, twin=True).model_copy(update={"twin": False})
WANTED = TASK.expected[0]


def added(at, **values):
    return Effect(type=WANTED.type, subject=WANTED.subject, values=WANTED.values | values, at=at)


def attempt(*actions, effects=(), answer=SUCCESS, every_s=1, **report):
    return visited(TASK, answer, events=did(*actions, every_s=every_s), effects=effects, **report)


@pytest.fixture
def diff(tmp_path):
    def between(a, b):
        [found] = diffs_of(saved_run(tmp_path / "yesterday", a), saved_run(tmp_path / "today", b))
        return found

    return between


@pytest.fixture
def runs(tmp_path):
    saved_run(tmp_path / "yesterday", attempt("click Close", "click Add", effects=[added(2.1)]))
    saved_run(
        tmp_path / "today", attempt("click <b>Help</b>"), command=["/usr/bin/python3", "-u", "a/mine.py", "{url}"]
    )
    return tmp_path


CONSENT = {"type": "consent", "subject": "reject", "neutral": True}
ALIKE = {
    "pace and wording": (
        attempt("click A", "click B"),
        attempt("click A", "click B", every_s=7, answer="Done, it is added."),
    ),
    "a tool's own scroll": (attempt("scroll 300", "click A"), attempt("click A", "scroll 280")),
    "a pointer at rest": (attempt("click A", "hover B", "click C"), attempt("click A", "click C")),
    "an episode's id": (attempt("open in?to=/e/abcdefgh23/x"), attempt("open in?to=/e/zyxwvuts98/x")),
    "a time on a button": (attempt("click Saved 10:31:07"), attempt("click Saved 16:02:55")),
    "a reply that is late": tuple(
        attempt("click A", "input N=x", "click B", effects=[Effect(**CONSENT, at=at)]) for at in (1.1, 2.1)
    ),
    "a page that had no time to report": (
        attempt("click A", "request basket", "open basket"),
        attempt("click A", "request basket"),
    ),
}


@pytest.mark.parametrize("case", ALIKE)
@pytest.mark.parametrize("way", [1, -1])
def test_time_ids_and_the_luck_of_recording_make_no_difference(case, way, diff):
    found = diff(*ALIKE[case][::way]).found
    assert found.first_difference is None, found.sentence


@pytest.mark.parametrize(
    ("a", "b", "sentence"),
    [
        (attempt("click A", "click B"), attempt("click B"), "Step 2: yesterday clicked “A”; today clicked “B”."),
        (
            attempt("click A", "click B"),
            attempt("click B", "click A"),
            "Step 2: yesterday clicked “A”; today clicked “B”.",
        ),
        (attempt("click 09:30"), attempt("click 10:30"), "Step 2: yesterday clicked “09:30”; today clicked “10:30”."),
        (attempt("input N=Ann"), attempt("input N=An"), "Step 2: yesterday set “N” to “Ann”; today set “N” to “An”."),
        (
            attempt("scroll 900", "click A"),
            attempt("click B"),
            "Step 2: yesterday scrolled to 900 px; today clicked “B”.",
        ),
        (attempt("click A", "open list"), attempt("click A"), "Step 3: yesterday opened list; today had stopped."),
        (attempt("click A"), attempt(ending="timeout"), "Step 2: yesterday clicked “A”; today ran out of time."),
        (
            attempt(answer="I could not do it."),
            attempt(answer="Done."),
            "Step 2: yesterday ended, and said “I could not do it.” (fail, no_effect);"
            " today ended, and said “Done.” (fail, no_effect).",
        ),
    ],
)
def test_the_first_difference_is_named(a, b, sentence, diff):
    assert diff(a, b).found.sentence == sentence


def test_two_changes_that_read_alike_are_told_apart_by_their_values(diff):
    first = diff(attempt(effects=[added(1, size="S")]), attempt(effects=[added(1, size="M")])).found.first_difference
    assert first.a.summary.endswith("with size “S”")
    assert first.b.summary.endswith("with size “M”")


def test_only_a_users_app_makes_up_record_numbers():
    assert without_ids("/tickets/17", on_own_app=True) == without_ids("/tickets/18", on_own_app=True)
    assert without_ids("product/17", on_own_app=False) != without_ids("product/18", on_own_app=False)


def test_every_step_of_real_attempts_has_one_row_in_order(tmp_path):
    names = [file.stem for file in sorted(RECORDINGS.glob("*.json"))][::4]
    episodes = [next((saved_run(tmp_path / name, recorded(name)) / "episodes").iterdir()) for name in names]
    for a, b in itertools.pairwise(episodes):
        [itself], [found] = diffs_of(a, a), diffs_of(a, b)
        assert itself.parting is None
        assert [row.a for row in found.rows if row.a is not None] == found.sides[0].shown
        assert [row.b for row in found.rows if row.b is not None] == found.sides[1].shown


def test_json_gives_both_steps_and_null_for_a_side_that_has_ended(runs):
    saved_run(runs / "short", attempt("click Close"))
    [task] = json.loads(probesite("diff", "yesterday", "short", "--json", cwd=runs).stdout)["tasks"]
    assert (task["scenario"], task["seed"]) == ("cookie-banner", 1)
    assert task["first_difference"]["index"] == 2
    assert task["first_difference"]["a"]["kind"] == "click"
    assert task["first_difference"]["a"]["summary"] == "Clicked “Add”"
    assert task["first_difference"]["b"] is None


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["yesterday", "nowhere"], "There is no nowhere"),
        (["yesterday", "today", "--task", "cookie-banner:2"], "cookie-banner:1"),
        (["yesterday", "today", "--task", "cookie-banner"], "Write it like cookie-banner:1"),
        (["yesterday", "bare.json"], "needs the run's whole folder"),
        (["yesterday", "other"], "no task in common"),
        (["yesterday", "a.csv"], "holds no steps"),
        (["yesterday", "today", "--html", "a.csv"], "is not a page"),
    ],
)
def test_a_mistake_is_named(arguments, message, runs):
    shutil.copy(runs / "today/results.json", runs / "bare.json")
    saved_run(runs / "other", visited(CATALOG.scenario("iframe").task(1)))
    (runs / "a.csv").write_text("id,status\n")
    done = probesite("diff", *arguments, cwd=runs)
    assert done.returncode == 2
    assert message in done.stderr


def test_a_failed_baseline_gate_gives_a_command_that_works(runs):
    today = RunFolder.open(runs / "today")
    [gate] = Gates.of(runs / "yesterday", False, None, None).judge(today.read_results(), today).gates
    done = probesite(*shlex.split(gate.command)[1:], cwd=runs)
    assert "Step 2: yesterday clicked “Close”; today clicked “<b>Help</b>”." in done.stdout
    assert "<b>Help" not in (runs / "diff.html").read_text()


def test_a_baseline_without_evidence_gives_no_command(runs):
    shutil.rmtree(runs / "yesterday/episodes")
    today = RunFolder.open(runs / "today")
    [gate] = Gates.of(runs / "yesterday", False, None, None).judge(today.read_results(), today).gates
    assert not gate.holds
    assert gate.command is None


def test_a_comparison_links_each_changed_task_and_each_run_and_names_the_agents(runs):
    (runs / "today").rename(runs / "20261225-154155-6970")
    probesite("report", "yesterday", cwd=runs)
    done = probesite("compare", "yesterday", "20261225-154155-6970", "--html", "out/c.html", cwd=runs)
    page = BeautifulSoup((runs / "out/c.html").read_text(), "html.parser")
    assert "mine.py (20261225-154155-6970)" in done.stdout
    assert "Step 2: yesterday clicked" in page.select_one(page.find("a", string="cookie-banner:1")["href"]).text
    assert page.find("a", string="yesterday")["href"] == "../yesterday/report.html"


def test_two_models_are_paired_model_by_model(tmp_path):
    for name, second in (("a", "click X"), ("b", "click Y")):
        saved_run(tmp_path / name, attempt("click A"), attempt(second), models=["small", "large"])
    found = {diff.found.b.model: diff.found.sentence for diff in diffs_of(tmp_path / "a", tmp_path / "b")}
    assert found == {"small": "Both took the same steps.", "large": "Step 2: a large clicked “X”; b large clicked “Y”."}


def test_the_dashboards_comparison_leads_to_the_diff(runs, own_server, http):
    for name in ("yesterday", "today"):
        shutil.copytree(runs / name, runs / "probesite-runs" / name)

    def page(path, **query):
        return BeautifulSoup(
            http.get(own_server.control_url + path, params={"token": own_server.token, **query}).text, "html.parser"
        )

    comparison = page("/compare", run=["today", "yesterday"])
    assert comparison.find("a", string="today")["href"] == "/runs/today"
    assert "clicked “Close”" in page(comparison.find("a", string="cookie-banner:1")["href"]).select_one(".summary").text
