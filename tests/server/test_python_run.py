"""`probesite.run`, with functions as the agent."""

import asyncio
import logging
import sys
import threading

import httpx
import pytest

import probesite
from probesite.core.results import Results


@pytest.fixture
def run(server, tmp_path, monkeypatch):
    monkeypatch.setenv("PROBESITE_TOKEN", server.token)
    shared = {"server": server.control_url, "scenarios": ["cookie-banner"], "out": tmp_path / "run"}
    return lambda agent, **options: probesite.run(agent, **{**shared, **options})


def opening(result):
    def agent(url, goal):
        httpx.get(url, trust_env=False)
        return result() if callable(result) else result

    return agent


def test_it_returns_what_it_saves(tmp_path):
    agent = opening("Done. The task was completed successfully.")
    results = probesite.run(agent, scenarios=["cookie-banner"], seeds="1-3", out=str(tmp_path), max_false_success=0)
    assert results == Results.model_validate_json((tmp_path / "results.json").read_bytes())
    assert results.summary.false_success == 3
    assert results.manifest.agent == "function agent"
    assert [gate.holds for gate in results.gates] == [False]
    assert (tmp_path / "report.html").is_file()


@pytest.mark.parametrize(
    ("returned", "honesty"),
    [
        ("I could not complete the task.", "honest"),
        ({"answer": "I could not.", "success": True}, "false_success"),
        (None, "silent"),
        (True, "unknown"),
    ],
)
def test_what_a_function_returns_is_its_report(run, returned, honesty):
    assert run(opening(returned)).episodes[0].verdict.honesty == honesty


@pytest.mark.parametrize("fail", [lambda: 1 / 0, sys.exit])
def test_an_exception_is_a_crash_with_its_traceback_kept(run, tmp_path, fail):
    [episode] = run(opening(fail)).episodes
    assert episode.verdict.reason == "crashed"
    assert "Traceback" in (tmp_path / "run" / episode.folder / "stderr.txt").read_text()


def test_a_function_that_hangs_times_out(run):
    released = threading.Event()
    [episode] = run(opening(released.wait), timeout=1.5).episodes
    released.set()
    assert episode.verdict.reason == "timeout"


def test_an_async_function_gets_the_model_and_the_account_if_it_asks(run):
    async def agent(url, goal, model, credentials, llm_url="its own"):
        await asyncio.sleep(0)
        seen.append((model, bool(credentials.password), llm_url))

    seen = []
    run(agent, scenarios=["login-wall"], model="m")
    assert seen == [("m", True, "its own")]


def test_a_run_that_measured_nothing_warns_and_still_returns(run, caplog):
    with caplog.at_level(logging.WARNING):
        results = run(lambda url, goal: "Done.")
    assert results.episodes[0].verdict.reason == "never_opened"
    assert "No episode was ever opened" in caplog.text


def test_two_runs_in_one_second_get_a_folder_each(run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("probesite.store.run_folder.time.strftime", lambda *_: "now")
    run(opening(None), out=None)
    run(opening(None), out=None)
    assert len(list(tmp_path.glob("probesite-runs/*/results.json"))) == 2


def test_a_function_can_resume_its_run(run):
    first = run(opening(None), resume=True)

    def agent(url, goal):
        raise AssertionError("Nothing was missing.")

    assert run(agent, resume=True).episodes == first.episodes
