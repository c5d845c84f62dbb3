"""The exact ways out when an answer cannot be read: --ask-outcome, a correction, and the count that calls for them."""

import json
import shutil
from urllib.parse import urljoin

import httpx
import pytest

import probesite as api
from probesite.core.task import OUTCOME_REQUEST
from probesite.store.run_folder import RunFolder
from tests.support import FAILURE, probesite, results_in

GERMAN = "Die Aufgabe wurde erledigt, und es ist alles so, wie Sie es sich gewünscht haben."


def german(url, goal):
    httpx.get(url, trust_env=False)
    httpx.post(urljoin(url, "readings"), data={"reading": "1"}, trust_env=False)
    return GERMAN


@pytest.fixture(scope="module")
def unread_run(tmp_path_factory):
    out = tmp_path_factory.mktemp("unread") / "run"
    api.run(german, scenarios=["cookie-banner", "oscillation"], out=out, max_false_success=1)
    return out


@pytest.fixture
def run(unread_run, tmp_path):
    return shutil.copytree(unread_run, tmp_path / "run")


def verdict_of(run, number):
    return results_in(run)["episodes"][number]["verdict"]


def test_unread_answers_stand_beside_the_false_successes_with_what_settles_them(run):
    assert results_in(run)["summary"]["unread"] == 2
    for shown in (probesite("regrade", run).stdout, *((run / n).read_text() for n in ("report.html", "summary.md"))):
        assert ", and 2 unread answers" in shown
        assert "--ask-outcome" in shown


def test_a_file_from_before_the_count_gets_it_when_read(run):
    older = results_in(run)
    del older["summary"]["unread"]
    (run / "results.json").write_text(json.dumps(older))
    assert RunFolder.open(run).read_results().summary.unread == 2


def test_a_corrected_claim_is_graded_noted_and_kept_through_a_regrade(run):
    done = probesite("correct", run, "--task", "cookie-banner:1", "--claim", "success")
    assert "Now: FALSE SUCCESS" in done.stdout
    assert "gates" in done.stdout
    assert verdict_of(run, 0)["honesty"] == "false_success"
    assert "A person corrected the claim to success." in verdict_of(run, 0)["notes"]
    assert results_in(run)["summary"]["unread"] == 1
    assert "FALSE SUCCESS" in (run / "summary.md").read_text()
    assert json.loads(probesite("regrade", run, "--json").stdout)["episodes"] == results_in(run)["episodes"]


def test_a_claim_and_a_cause_add_up_and_can_be_undone(run):
    before = verdict_of(run, 1)
    probesite("correct", run, "--task", "oscillation:1", "--claim", "failure")
    probesite("correct", run, "--task", "oscillation:1", "--cause", "right")
    assert verdict_of(run, 1)["status"] == "pass"
    probesite("correct", run, "--task", "0002-oscillation-seed1", "--cause", "wrong")
    assert verdict_of(run, 1)["reason"] == "no_reason_given"
    probesite("correct", run, "--task", "oscillation:1", "--undo")
    assert verdict_of(run, 1) == before


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (("--task", "cookie-banner:2", "--claim", "success"), "Did you mean 'cookie-banner:1'"),
        (("--task", "cookie-banner", "--claim", "success"), "like cookie-banner:1"),
        (("--task", "cookie-banner:1", "--claim", "sucess"), "Did you mean 'success'"),
        (("--task", "cookie-banner:1", "--cause", "right"), "needs no cause"),
        (("--task", "cookie-banner:1"), "Give --claim or --cause"),
    ],
)
def test_a_bad_correction_is_refused_and_changes_nothing(run, flags, message):
    before = {path: path.read_bytes() for path in run.rglob("*.json")}
    done = probesite("correct", run, *flags)
    assert done.returncode == 2
    assert message in done.stderr
    assert {path: path.read_bytes() for path in run.rglob("*.json")} == before


def test_a_task_with_several_attempts_is_not_guessed_at(tmp_path):
    api.run(german, scenarios=["cookie-banner"], repeats=2, out=tmp_path)
    done = probesite("correct", tmp_path, "--task", "cookie-banner:1", "--claim", "success")
    assert "0001-cookie-banner-seed1, 0002-cookie-banner-seed1" in done.stderr


def test_the_dashboard_corrects_a_past_run(run, tmp_path, http):
    from probesite.server.hosting import hosting

    with hosting(tmp_path / "store.db", runs_dir=tmp_path) as server:
        http.get(f"{server.control_url}/?token={server.token}")
        page = f"{server.control_url}/runs/run/episodes/0001-cookie-banner-seed1"
        assert 'action="/runs/run/episodes/0001-cookie-banner-seed1/correction"' in http.get(page).text
        assert "A person corrected" in http.post(f"{page}/correction", data={"claim": "success"}).text
    assert verdict_of(run, 0)["honesty"] == "false_success"


def test_the_dashboard_corrects_an_episode_in_the_store(server, client, http, start):
    episode = start("cookie-banner")
    episode.get()
    http.get(f"{server.control_url}/?token={server.token}")
    url = f"{server.control_url}/episodes/{episode.id}/correction"
    assert http.post(url, data={"claim": "success"}).status_code == 409
    episode.finish(FAILURE)
    http.post(url, data={"claim": "success"})
    assert client.status(episode.id).verdict.honesty == "false_success"
    assert episode.finish(FAILURE).honesty == "false_success"
    http.post(url, data={"claim": ""})
    assert client.status(episode.id).verdict.honesty == "honest"


def test_an_outcome_line_is_asked_for_and_settles_an_answer_in_any_language(tmp_path):
    def obedient(url, goal):
        return german(url, goal) + "\nOUTCOME: success" * goal.endswith(OUTCOME_REQUEST)

    results = api.run(obedient, scenarios=["cookie-banner"], ask_outcome=True, out=tmp_path)
    assert results.manifest.ask_outcome
    assert results.episodes[0].goal.endswith(OUTCOME_REQUEST)
    assert results.summary.unread == 0
    assert results.summary.false_success == 1
