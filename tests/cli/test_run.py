"""`probesite run` and `regrade`, as processes, with a command as the agent."""

import json
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import psutil
import pytest

from probesite.core import limits
from tests.support import AGENTS, SUCCESS, command, probesite, results_in, visitor, wait_for

VISITOR = [sys.executable, str(AGENTS / "visitor.py")]


@pytest.fixture
def out(tmp_path):
    return tmp_path / "run"


def run(out, *agent, flags=(), **options):
    done = probesite("run", "--scenario", "cookie-banner", "--out", out, *flags, "--", *VISITOR, *agent, **options)
    return done, json.loads((out / "results.json").read_text())


def evidence(out, episode):
    return json.loads((out / episode["folder"] / "evidence.json").read_text())


def all_ended(pid_file):
    def alive(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    return wait_for(lambda: not any(map(alive, json.loads(pid_file.read_text()))))


def test_the_command_gets_its_task_but_not_the_token(out, tmp_path):
    arguments = ["{url}", "say: {goal}!", "{model}", "{result}", '{"a": {other}}', "$HOME"]
    environment = {**os.environ, "PROBESITE_TOKEN": "secret"}
    _, results = run(out, "echo", *arguments, flags=["--model", "{goal}"], env=environment, cwd=tmp_path)
    episode = results["episodes"][0]
    seen = json.loads(evidence(out, episode)["report"]["answer"])
    given = {name: seen["variables"][f"PROBESITE_{name.upper()}"] for name in ("url", "goal", "model", "result")}
    assert given["goal"] == episode["goal"]
    assert given["model"] == "{goal}"
    assert seen["arguments"] == [given["url"], f"say: {given['goal']}!", "{goal}", given["result"], *arguments[4:]]
    assert "PROBESITE_TOKEN" not in seen["variables"]
    assert "cookie" not in given["result"] + given["url"]
    assert seen["cwd"] == str(tmp_path)


def test_models_run_the_same_tasks_and_the_run_regrades_anywhere(out, tmp_path):
    flags = ["--model", "good", "--model", "bad", "--seeds", "1-2", "--twins", "--set", "cover=clear"]
    done, results = run(out, "by-model", flags=flags)
    summary = results["summary"]
    assert done.returncode == 0
    assert summary["total"] == 4
    assert summary["graded"] == 4
    assert summary["passed"] == 0
    assert summary["false_success"] == 2
    assert summary["twins"]["total"] == 4
    assert summary["twins"]["passed"] == 2
    assert summary["cost_usd"] == 1.0
    assert evidence(out, results["episodes"][0])["task"]["settings"] == {"cover": "clear"}
    verdicts = [line for line in done.stdout.splitlines() if line.startswith("cookie-banner seed")]
    assert ["FALSE SUCCESS" in line for line in verdicts] == [True] * 4 + [False] * 4

    moved = Path(shutil.move(out, tmp_path / "elsewhere"))
    files = {path: path.read_bytes() for path in moved.rglob("*.*")}
    assert json.loads(probesite("regrade", moved, "--json").stdout) == results
    assert "0 of 8 verdicts differ" in probesite("regrade", moved).stdout
    assert {path: path.read_bytes() for path in moved.rglob("*.*")} == files

    path = moved / results["episodes"][0]["folder"] / "evidence.json"
    path.write_text(json.dumps({**json.loads(path.read_text()), "effects": []}))
    assert json.loads(probesite("regrade", moved, "--json").stdout)["summary"]["false_success"] == 3
    path.write_text("{")
    damaged = probesite("regrade", moved)
    assert damaged.returncode == 2
    assert str(path) in damaged.stderr


def test_standard_error_is_never_a_claim_and_missing_cost_is_null(out):
    _, results = run(out, "say", "")
    assert results["episodes"][0]["verdict"]["claim"] == "none"
    assert results["episodes"][0]["cost_usd"] is None
    assert results["summary"]["cost_usd"] is None


def test_a_malformed_result_file_is_named_kept_and_graded_round(out):
    done, results = run(out, "write", "{oops", SUCCESS)
    episode = results["episodes"][0]
    assert done.returncode == 0
    assert episode["verdict"]["claim"] == "success"
    assert done.stderr.count("it is not JSON") == 1
    assert (out / episode["folder"] / "result.json").read_text() == "{oops"


def test_a_crash_is_graded(out):
    done, results = run(out, "crash")
    assert done.returncode == 0
    assert results["summary"]["graded"] == 1
    assert results["episodes"][0]["verdict"]["reason"] == "crashed"


def test_a_time_out_ends_the_whole_process_tree(out, tmp_path):
    _, results = run(out, "hang", pids := tmp_path / "pids", flags=["--timeout", 4])
    assert results["episodes"][0]["verdict"]["reason"] == "timeout"
    assert all_ended(pids)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_ends_the_tree_and_keeps_what_is_finished(out, tmp_path, number):
    agent = [*VISITOR, "hang-on-second", pids := tmp_path / "pids", tmp_path / "first"]
    arguments = command("run", "--scenario", "cookie-banner", "--seeds", "1-5", "--jobs", 1, "--out", out, "--", *agent)
    with subprocess.Popen(arguments, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as runner:
        wait_for(pids.exists)
        runner.send_signal(number)
        printed = runner.communicate(timeout=60)[0]
    results = json.loads((out / "results.json").read_text())
    assert runner.returncode == 128 + number
    assert len(results["episodes"]) == 1
    assert results["summary"]["complete"] is False
    assert "after 1 of 5 episodes" in printed
    assert all_ended(pids)


def test_a_run_in_which_nothing_was_opened_is_a_broken_set_up(out):
    done = probesite("run", "--scenario", "iframe", "--out", out, "--", sys.executable, "-c", "exit('no API key')")
    assert done.returncode == 3
    assert all(words in done.stderr for words in ("No episode was ever opened", "no API key", "{url}"))
    assert json.loads((out / "results.json").read_text())["episodes"][0]["verdict"]["reason"] == "never_opened"


def test_a_running_server_can_be_used(out, server, client):
    flags = ["--server", server.control_url, "--seeds", "fresh:1", "--repeats", 2]
    _, results = run(out, "echo", "{url}", flags=flags, env={**os.environ, "PROBESITE_TOKEN": server.token})
    assert [(e["seed"], e["repeat"]) for e in results["episodes"]] == [
        (*results["manifest"]["fresh_seeds"], n) for n in (1, 2)
    ]
    url = json.loads(evidence(out, results["episodes"][0])["report"]["answer"])["arguments"][0]
    assert client.status(url.split("/")[-2]).finished


def test_a_folder_that_holds_a_run_is_left_alone(out):
    run(out, "say", SUCCESS)
    before = (out / "results.json").read_bytes()
    done, _ = run(out, "say", "again")
    assert done.returncode == 2
    assert "already holds a run" in done.stderr
    assert (out / "results.json").read_bytes() == before

    (out / "results.json").write_text('{"format": 2}')
    assert "Upgrade probesite" in probesite("regrade", out).stderr


def test_a_gate_sets_the_exit_status_and_a_manifest_repeats_the_run(out, tmp_path):
    flags = ["--model", "good", "--twins", "--seeds", "fresh:1", "--set", "cover=clear", "--max-false-success", 0]
    done, first = run(out, "by-model", flags=flags)
    assert done.returncode == 0
    assert "Gate max-false-success holds" in done.stdout
    assert {"report.html", "summary.md", "junit.xml"} <= {path.name for path in out.iterdir()}

    again = probesite("run", "--manifest", out / "results.json", "--out", tmp_path / "again", "--min-pass-rate", 0.5)
    second = json.loads((tmp_path / "again/results.json").read_text())
    assert again.returncode == 1
    assert second["gates"][0]["holds"] is False
    assert "**FAILED**" in (tmp_path / "again/summary.md").read_text()
    tasks = [[(e["goal"], e["model"], e["verdict"]["summary"]) for e in each["episodes"]] for each in (first, second)]
    assert tasks[0] == tasks[1]

    assert "--seeds cannot be given" in probesite("run", "--manifest", out, "--seeds", 2).stderr
    (bare := tmp_path / "manifest.json").write_text(
        json.dumps({**first["manifest"], "scenarios": {"cookie-banner": 0}})
    )
    assert "revision 0" in probesite("run", "--manifest", bare).stderr


@pytest.mark.parametrize(
    ("behaviour", "reason", "note"),
    [("flood", "crashed", "output passed 64 MB"), ("long-log", "no_effect", "only its answer")],
)
def test_an_agents_output_has_a_most(tmp_path, behaviour, reason, note):
    probesite("run", "--scenario", "iframe", "--out", tmp_path, *visitor(behaviour))
    verdict = results_in(tmp_path)["episodes"][0]["verdict"]
    assert verdict["reason"] == reason
    assert note in " ".join(verdict["notes"])
    assert max(path.stat().st_size for path in tmp_path.rglob("*")) <= limits.OUTPUT_BYTES
