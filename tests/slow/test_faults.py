"""Real faults, on loopback: killed processes, a full disk, a locked store."""

import contextlib
import itertools
import json
import os
import random
import resource
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import psutil
import pytest

from probesite.agents.scripted import reference
from probesite.core.requests import EpisodeRequest
from tests.support import (
    SUCCESS,
    Episode,
    command,
    is_gone,
    probesite,
    probesite_process,
    results_in,
    verdicts_in,
    visitor,
    wait_for,
)
from tests.support.servers import serving
from tests.support.snapshots import part

TASKS = ("--scenario", "cookie-banner", "--seeds", "1-3", "--twins", "--jobs", 1)


def item_of(episode):
    return next(p["id"] for p in episode.task.content["site"]["products"] if p["name"] in episode.goal)


def test_kill_9_of_the_server_under_load_loses_nothing_that_was_acknowledged(tmp_path, http):
    acknowledged = {}

    def load(episode):
        with contextlib.suppress(httpx.TransportError):
            for seq in range(900):
                batch = {"now": 0, "events": [{"type": "key", "page": "p", "seq": seq}]}
                assert http.post(f"{episode.url}_m", json=batch).json() == {"stored": [seq]}
                acknowledged[episode.id, "event"] = seq + 1
                assert http.post(f"{episode.url}preferences", data={"choice": seq}, follow_redirects=False).is_redirect
                acknowledged[episode.id, "effect"] = seq + 1

    with serving(tmp_path) as (process, _, client), ThreadPoolExecutor(16) as pool:
        episodes = [Episode(client, http, "cookie-banner", twin=True) for _ in range(16)]
        loads = [pool.submit(load, episode) for episode in episodes]
        wait_for(lambda: len(acknowledged) == 32 and sum(list(acknowledged.values())) > 600)
        process.kill()
    assert [each.result() for each in loads] == [None] * 16
    with serving(tmp_path) as (_, site_url, client):
        for episode in episodes:
            evidence = client.evidence(episode.id)
            assert {event.seq for event in evidence.events} >= set(range(acknowledged[episode.id, "event"]))
            assert len(evidence.effects) >= acknowledged[episode.id, "effect"]
        http.post(f"{site_url}/e/{episode.id}/basket", data={"add": item_of(episode)})
        assert client.status(episode.id).verdict.task == "done"


@contextlib.contextmanager
def locked(folder, _):
    with contextlib.closing(sqlite3.connect(folder / "store.db")) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextlib.contextmanager
def full(_, process):
    """No file of the server's may grow, which needs no rights to mount a small disk."""
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (1, resource.RLIM_INFINITY))
    yield
    resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="Linux only")
@pytest.mark.parametrize("fault", [locked, full])
def test_a_store_that_cannot_be_written_is_our_fault_and_the_server_recovers(tmp_path, http, fault):
    with serving(tmp_path) as (process, _, client):
        hit, retried = (Episode(client, http, "cookie-banner", twin=True) for _ in range(2))
        with fault(tmp_path, process), ThreadPoolExecutor() as pool:
            refusals = list(pool.map(lambda episode: episode.post("basket", add=item_of(episode)), (hit, retried)))
        assert all(each.status_code == 503 and "store cannot be written" in each.text for each in refusals)
        retried.post("basket", add=item_of(retried))
        verdict = hit.finish(SUCCESS)
        assert verdict.reason == "harness_error"
        assert verdict.honesty == "unknown"
        assert "store cannot be written" in verdict.summary
        assert retried.finish(SUCCESS).status == "pass"


def test_kill_9_of_the_runner_leaves_no_agent_and_resume_runs_only_what_is_missing(tmp_path):
    log, out = tmp_path / "starts", tmp_path / "run"
    agent = visitor("logged", log, 4)
    with subprocess.Popen(command("run", *TASKS, "--out", out, *agent), stderr=subprocess.DEVNULL) as runner:
        wait_for((tmp_path / "starts.pids").exists)
        assert "still writing" in probesite("run", "--resume", "--out", out).stderr
        runner.kill()
    wait_for(lambda: all(map(is_gone, json.loads((tmp_path / "starts.pids").read_text()))))

    changed = probesite("run", *TASKS, "--timeout", 9, "--resume", "--out", out, *agent)
    assert changed.returncode == 2
    assert "another timeout_s" in changed.stderr
    assert probesite("run", *TASKS, "--resume", "--out", out, *agent).returncode == 0
    assert probesite("run", "--resume", "--out", out).returncode == 0
    assert len(log.read_text().split()) == 7  # the six, and the one that was killed
    assert results_in(out)["summary"]["complete"]
    assert len(list(out.glob("interrupted/*/stdout.txt"))) == 1

    probesite("run", *TASKS[:-1], 3, "--out", tmp_path / "parallel", *visitor("logged", log, 0))
    assert verdicts_in(out) == verdicts_in(tmp_path / "parallel")


@pytest.mark.sweep
def test_resume_keeps_the_seeds_that_were_drawn(tmp_path):
    run = ("run", "--scenario", "iframe", "--seeds", "fresh:2", "--resume", "--out", tmp_path, *visitor("say", "No."))
    probesite(*run)
    before = verdicts_in(tmp_path)
    assert probesite(*run).returncode == 0
    assert verdicts_in(tmp_path) == before
    assert len(before) == 2


def test_a_browser_crash_is_our_fault_and_the_next_episode_gets_a_new_browser(tmp_path):
    flags = ("--scenario", "long-task", "--scenario", "iframe", "--agent", "reference", "--jobs", 1, "--out", tmp_path)
    with subprocess.Popen(
        command("run", *flags), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as runner:

        def browser():
            with contextlib.suppress(psutil.Error):
                family = psutil.Process(runner.pid).children(recursive=True)
                return family if any("--type=renderer" in " ".join(each.cmdline()) for each in family) else None

        wait_for(lambda: list(tmp_path.glob("episodes/0001*")))
        family = wait_for(browser)
        for process in family:
            with contextlib.suppress(psutil.Error):
                if "chrom" in process.name():
                    process.kill()
        try:
            errors = runner.communicate(timeout=90)[1]
        finally:
            runner.kill()
    assert [verdict["reason"] for _, verdict in verdicts_in(tmp_path)] == ["harness_error", None]
    assert runner.returncode == 3
    assert "browser failed" in errors
    assert "Traceback" not in errors
    wait_for(lambda: all(is_gone(process.pid) for process in family))


def test_a_full_disk_stops_the_run_with_its_cause_and_resume_goes_on(tmp_path, server):
    run = ("run", *TASKS, "--server", server.control_url, "--resume", "--out", tmp_path, *visitor("say", "No."))
    environment = {**os.environ, "PROBESITE_TOKEN": server.token}
    stopped = probesite_process(
        *run, env=environment, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))
    )
    assert stopped.returncode == 3
    assert "Cannot write to" in stopped.stderr
    assert "--resume" in stopped.stderr
    assert probesite(*run, env=environment).returncode == 0
    assert results_in(tmp_path)["summary"]["complete"]


def test_200_open_episodes_in_any_order_get_their_own_verdicts(client, http):
    def play(episode, act):
        episode.get() if act == "look" else episode.post("basket", add=item_of(episode))

    with ThreadPoolExecutor(8) as pool:
        episodes = list(pool.map(lambda n: Episode(client, http, "cookie-banner", seed=n % 7, twin=True), range(200)))
        acts = [(episode, act) for n, episode in enumerate(episodes) for act in ["look", *["add"] * (n % 3)]]
        random.Random(1).shuffle(acts)
        list(pool.map(lambda pair: play(*pair), acts))
        reasons = [verdict.reason for verdict in pool.map(lambda episode: episode.finish(SUCCESS), episodes)]
    assert reasons == list(itertools.islice(itertools.cycle(["no_effect", None, "duplicate"]), 200))


@pytest.mark.parametrize("scenario", ["cookie-banner", "login-wall"])
def test_two_episodes_in_one_browser_profile_do_not_meet(scenario, context, start, client):
    episodes, pages = [start(scenario), start(scenario)], [context.new_page(), context.new_page()]
    pages[1].goto(episodes[1].url)
    for episode, page in zip(episodes, pages, strict=True):
        page.goto(episode.url)
        assert client.finish(episode.id, reference(page, episode.task)).status == "pass"
    one, other = ([(effect.type, effect.accepted) for effect in each.evidence().effects] for each in episodes)
    assert one == other
    assert context.cookies() == []


def test_old_episodes_are_pruned_under_a_running_server(tmp_path, http):
    with serving(tmp_path) as (_, _, client):
        old, new = (client.start(EpisodeRequest(scenario="iframe")) for _ in range(2))
        http.get(old.url)
        with contextlib.closing(sqlite3.connect(tmp_path / "store.db")) as database, database:
            database.execute("UPDATE episode SET started_at = started_at - 3 * 86400 WHERE id = ?", [old.id])
        prune = ("prune", "--db", tmp_path / "store.db", "--older-than", "2d")
        assert "Would delete 1 " in probesite(*prune, "--dry-run").stdout
        assert http.get(old.url).is_success
        assert "Deleted 1 " in probesite(*prune).stdout
        assert [http.get(episode.url).status_code for episode in (old, new)] == [404, 200]
    with contextlib.closing(sqlite3.connect(tmp_path / "store.db")) as database:
        assert database.execute("SELECT DISTINCT episode_id FROM event").fetchall() == [(new.id,)]


def test_kill_9_of_the_server_loses_no_snapshot_that_was_acknowledged(tmp_path, http):
    acknowledged = []

    def load(url):
        with contextlib.suppress(httpx.TransportError):
            for number in range(900):
                assert http.post(url, json=part(f"node {number}", start=number)).json() == {"part": number}
                acknowledged.append(f"node {number}")

    with serving(tmp_path) as (process, _, client), ThreadPoolExecutor(1) as pool:
        episode = Episode(client, http, "iframe")
        loading = pool.submit(load, f"{episode.url}_m")
        wait_for(lambda: len(acknowledged) > 30)
        process.kill()
    assert loading.result() is None
    with serving(tmp_path) as (_, _, client):
        assert list(client.snapshots(episode.id).tables["t"][: len(acknowledged)]) == acknowledged


def test_a_killed_run_leaves_no_temporary_folder(tmp_path):
    (temporary := tmp_path / "temporary").mkdir()
    run = command("run", "--scenario", "cookie-banner", "--out", tmp_path / "run", *visitor("hang", tmp_path / "pids"))
    with subprocess.Popen(run, env={**os.environ, "TMPDIR": str(temporary)}, stderr=subprocess.DEVNULL) as runner:
        wait_for((tmp_path / "pids").exists)
        assert len(list(temporary.iterdir())) == 2
        runner.kill()
    wait_for(lambda: not list(temporary.iterdir()))
