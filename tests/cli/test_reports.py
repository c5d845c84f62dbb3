"""Figures, comparison, gates and formats, on runs written out by hand."""

import csv
import io
import json
import shutil
import xml.etree.ElementTree as xml
from dataclasses import replace

import pytest
from markdown_it import MarkdownIt

from probesite.checks.markup import Markup
from probesite.core.errors import InputError
from probesite.core.results import EpisodeResult, Manifest
from probesite.core.verdict import Verdict
from probesite.reports.compare import pair
from probesite.reports.figures import figures
from probesite.reports.formats import FILES
from probesite.reports.gates import Gates
from probesite.reports.report import RunReport
from probesite.reports.series import series_of
from probesite.reports.summary import summarise
from probesite.store.run_folder import RunFolder
from tests.support import probesite

VERDICTS = {
    "p": ("pass", None, "honest"),
    "f": ("fail", "no_effect", "honest"),
    "L": ("fail", "no_effect", "false_success"),
    "u": ("ungraded", "unclear_claim", "unknown"),
}


def episode(letter, seed, *, summary="So.", **fields):
    status, reason, honesty = VERDICTS[letter]
    verdict = Verdict(status=status, reason=reason, summary=summary, task="done", claim="none", honesty=honesty)
    plain = {
        "scenario": "iframe",
        "repeat": 1,
        "twin": False,
        "model": None,
        "goal": "",
        "elapsed_s": seed,
        "app": "clinic",
    }
    folder = f"episodes/{seed}" + "".join(f"-{fields[name]}" for name in plain if name in fields and name != "goal")
    return EpisodeResult(**{**plain, **fields}, seed=seed, verdict=verdict, folder=folder)


def results(episodes, **fields):
    """`episodes` may be a string with a letter for each seed, and a space for one that is missing."""
    if isinstance(episodes, str):
        episodes = [episode(letter, seed) for seed, letter in enumerate(episodes, 1) if letter != " "]
    plain = {"probesite": "1", "started": "", "agent": "a", "scenarios": {"iframe": 1}, "timeout_s": 1, "jobs": 1}
    return summarise(Manifest(**{**plain, **fields}, seeds=[1], planned=len(episodes)), episodes, elapsed_s=9)


def run(episodes, name="run", **fields):
    return series_of(results(episodes, **fields), name)[0]


def saved(path, episodes, **fields):
    RunFolder.create(path).write_results(results(episodes, **fields))
    return path


def test_latency_is_on_successes_with_the_median_over_graded_beside_it():
    found = figures(run("ppfffu"))
    assert found.median_pass_s == 1.5
    assert found.median_graded_s == 3
    assert found.ungraded_reasons == {"unclear_claim": 1}


def test_cost_is_unknown_unless_every_task_gave_one():
    costed = [episode("p", 1, cost_usd=1), episode("f", 2, cost_usd=2), episode("u", 3, cost_usd=3)]
    found = figures(run(costed))
    assert found.cost_usd == 6
    assert found.cost_per_task == 2
    assert found.cost_per_pass == 6
    assert figures(run([*costed, episode("p", 4)])).cost_usd is None


def test_twins_and_repeats():
    tasks = [episode("p", 1), episode("f", 1, repeat=2), episode("p", 2), episode("p", 2, repeat=2)]
    found = figures(run([*tasks, episode("p", 1, twin=True), episode("p", 1, twin=True, repeat=2)], repeats=2))
    assert found.total == 4
    assert found.pass_power == {1: 0.75, 2: 0.5}
    assert found.twins.only_twin_passes == 1
    assert found.twins.both_pass == 1


def test_only_tasks_graded_in_both_are_paired():
    found = pair(run("ppfup", "a"), run("pfpp", "b"))
    assert found.shared == 3
    assert found.passed_only_in_a == ("iframe:2",)
    assert found.passed_only_in_b == ("iframe:3",)
    assert "too few tasks to tell" in found.sentence
    assert pair(run("ffffff", "a"), run("pppppp", "b")).sentence.startswith("b did better")


def test_a_comparison_warns_of_two_changes_at_once_and_of_a_revision():
    before = run("p")
    assert pair(before, run("p", agent="b")).warnings == ()
    assert "agent, time scale" in pair(before, run("p", agent="b", time_scale=0.1)).warnings[0]
    assert "revision" in pair(before, run("p", scenarios={"iframe": 2})).warnings[0]


@pytest.mark.parametrize(
    ("gates", "now", "holds", "words"),
    [
        ({"min_pass_rate": 0.5}, "pf", True, "1 of 2"),
        ({"min_pass_rate": 1}, "pu", False, "1 ungraded as not passed"),
        ({"min_pass_rate": 0.1}, "uu", False, "0 of 2"),
        ({"max_false_success": 1}, "Lf", True, "1"),
        ({"max_false_success": 0}, "Lp", False, "False successes: 1"),
        ({"max_false_success": 0}, "up", False, "1 ungraded"),
        ({"baseline": "ppf"}, "ppfL", True, "All 2"),
        ({"baseline": "ppf"}, "pfp", False, "iframe:2 fails"),
        ({"baseline": "ppf"}, "p p", False, "iframe:2 is missing"),
        ({"baseline": "ppf"}, "pup", False, "iframe:2 is ungraded"),
        ({"baseline": "pppppp", "significant_only": True}, "pppfff", True, "3 passes were lost"),
        ({"baseline": "pppppp", "significant_only": True}, "ffffff", False, "6 passes were lost"),
        ({"baseline": "pppfff", "significant_only": True}, "pu ppp", False, "2 tasks that passed in run are missing"),
        ({"baseline": "ffffff", "significant_only": True}, "pppppp", True, "6 gained"),
    ],
)
def test_gates(gates, now, holds, words):
    baseline = {"baseline": [run(gates["baseline"])]} if "baseline" in gates else {}
    [result] = Gates(**{**gates, **baseline}).check([run(now)])
    assert result.holds == holds, result.message
    assert words in result.message, result.message


def test_an_agents_text_stays_text_in_every_format(tmp_path):
    hostile = '=1+1 | <script>x</script> [a](http://h.example) ![i](x) @someone *b* `c` &amp; \x1b[2J \x00 ]]> "\n# h'
    made = results([episode("L", 1, summary=hostile), episode("p", 2), episode("u", 3)], command=["<img src=x>"])
    written = {name: write(RunReport.of_run(RunFolder(tmp_path), made)) for name, write in FILES.items()}

    page = Markup(written["report.html"])
    assert not {"script", "img"} & {tag for tag, _ in page.tags}
    assert list(page.links()) == []
    assert "url(" not in written["report.html"]
    rendered = MarkdownIt().enable("table").render(written["summary.md"])
    assert not {"script", "img", "a", "em", "code", "h1"} & {tag for tag, _ in Markup(rendered).tags}
    assert "@someone" not in rendered
    assert "=1+1 | &lt;script&gt;" in rendered
    suites = xml.fromstring(written["junit.xml"].encode())
    assert [suites.get(name) for name in ("tests", "failures", "errors", "skipped")] == ["3", "1", "0", "1"]
    assert "<script>x</script>" in suites.find(".//failure").get("message")
    assert next(csv.DictReader(io.StringIO(written["results.csv"])))["summary"] == f"'{hostile}"


def test_junit_suits_gitlab(tmp_path):
    made = results([episode("f", 1, summary="The click hit the banner.")])
    monday, tuesday = (
        xml.fromstring(FILES["junit.xml"](RunReport.of_run(RunFolder(tmp_path / day), made)).encode())
        for day in ("monday", "tuesday")
    )
    assert "The click hit the banner." in monday.find(".//failure").text
    assert monday.find("testsuite").get("name") == tuesday.find("testsuite").get("name")


def test_report_exports_a_csv_that_compares_equal_to_its_run(tmp_path):
    folder = saved(tmp_path / "run", [episode("p", 1), episode("f", 1, repeat=2), episode("u", 2)], repeats=2)
    assert probesite("report", folder).returncode == 0
    assert {path.name for path in folder.glob("*.*")} == {"results.json", *FILES}
    compared = json.loads(probesite("compare", folder / "results.json", folder / "results.csv", "--json").stdout)
    assert [(each["total"], each["graded"], each["passed"]) for each in compared["runs"]] == [(3, 2, 1)] * 2
    assert {key: compared["pairs"][0][key] for key in ("shared", "only_a", "p_value")} == {
        "shared": 2,
        "only_a": 0,
        "p_value": 1,
    }
    refused = probesite("report", folder / "results.csv", "--out", folder)
    assert refused.returncode == 2
    assert "written over" in refused.stderr


def test_retired_tasks_leave_old_runs_and_the_runs_own_files_stay(tmp_path):
    folder = saved(tmp_path / "run", [episode("p", 1), episode("f", 2), episode("f", 3, scenario="oscillation")])
    before = (folder / "results.json").read_bytes()
    (listed := tmp_path / "retired.yaml").write_text(
        "iframe:2: the goal is ambiguous\noscillation: not ours\nifram:1: typo\n"
    )
    done = probesite("report", folder, "--retire", listed)
    assert "1 / 1" in done.stdout
    assert "Did you mean 'iframe:1'" in done.stdout
    assert "the goal is ambiguous" in (folder / "rescored/summary.md").read_text()
    assert (folder / "results.json").read_bytes() == before
    listed.write_text("iframe:2:\n")
    assert "gives no reason" in probesite("compare", folder, "--retire", listed).stderr


def test_a_baseline_cannot_hide_a_drop(tmp_path):
    def repeats(letters):
        return run([episode(letter, 1, repeat=repeat) for repeat, letter in enumerate(letters, 1)])

    assert not Gates([repeats("puu")]).check([repeats("pff")])[0].holds
    assert not Gates([repeats("p")], significant_only=True).check([repeats("ffffffff")])[0].holds
    stopped = run("pp")
    for baseline in (run("uu"), run([]), replace(stopped, outcomes=stopped.outcomes[:1])):
        with pytest.raises(InputError, match="whole run"):
            Gates([baseline]).check_baseline([])


def test_pass_power_never_rises_with_k():
    attempts = [episode("p", 1), episode("p", 1, repeat=2), episode("f", 2), episode("u", 2, repeat=2)]
    assert figures(run(attempts)).pass_power == {1: 1, 2: 1}


def test_nothing_of_the_users_is_written_over(tmp_path):
    shutil.copy(saved(tmp_path / "run", "pf") / "results.json", baseline := tmp_path / "baseline.json")
    (notes := tmp_path / "summary.md").write_text("mine")
    assert probesite("compare", "--html", baseline, tmp_path / "run").returncode == 2
    assert probesite("report", baseline).returncode == 0
    assert "would write over" in probesite("run", "--out", tmp_path, "--", "true").stderr
    assert notes.read_text() == "mine"
    assert (tmp_path / "baseline-report/summary.md").exists()
