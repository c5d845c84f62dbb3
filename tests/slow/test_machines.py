"""One run on several machines: shards, and Ray."""

import contextlib
import json
import os
import subprocess
import sys

import psutil
import pytest

from probesite.runner.executors.ray import quiet_local_start
from tests.support import (
    ROOT,
    command,
    is_gone,
    probesite,
    probesite_process,
    results_in,
    verdicts_in,
    visitor,
    wait_for,
)
from tests.support.model_server import Raw, model_server

TASKS = ("--scenario", "cookie-banner", "--seeds", "1-5", "--twins")


@pytest.fixture(scope="module")
def runs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("shards")
    agent = visitor("logged", folder / "starts", 0)
    for name, flags in {"whole": (), "a": ("--shard", "1/2"), "b": ("--shard", "2/2")}.items():
        assert probesite("run", *TASKS, *flags, "--out", folder / name, *agent).returncode == 0
    return folder


def snapshots_in(folder):
    return {file.parts[-3]: file.read_bytes() for file in folder.glob("episodes/*/steps/snapshots.json.gz")}


def test_no_snapshots_leaves_them_out_and_a_resumed_run_keeps_to_that(runs, tmp_path):
    assert len(snapshots_in(runs / "whole")) == 10
    out, agent = tmp_path / "run", visitor("logged", tmp_path / "starts", 0)
    assert probesite("run", *TASKS[:2], "--no-snapshots", "--out", out, *agent).returncode == 0
    next(out.glob("episodes/*/evidence.json")).unlink()
    assert probesite("run", "--resume", "--out", out).returncode == 0
    assert list(out.rglob("steps")) == []
    assert verdicts_in(out) == verdicts_in(runs / "whole")[:1]


def test_merged_shards_are_the_whole_run(runs, tmp_path):
    merged = probesite("merge", runs / "b", runs / "a", "--out", tmp_path, "--max-false-success", 0)
    assert merged.returncode == 1
    assert "max-false-success FAILED" in merged.stdout
    assert verdicts_in(tmp_path) == verdicts_in(runs / "whole")
    assert snapshots_in(tmp_path) == snapshots_in(runs / "whole")
    assert results_in(tmp_path)["summary"]["complete"]
    assert [episode["seed"] for episode in results_in(runs / "b")["episodes"]] == [2, 2, 4, 4]
    assert "0 of 10 verdicts differ" in probesite("regrade", tmp_path).stdout


def test_merge_refuses_what_does_not_fit_and_names_what_is_missing(runs, tmp_path):
    other = results_in(runs / "b")
    other["manifest"]["time_scale"] = 2
    (runs / "b/other.json").write_text(json.dumps(other))
    for sources, words in [
        (("a", "whole"), "overlap: both hold episodes/0001"),
        (("a", "b/other.json"), "differ in time_scale"),
        (("a",), "Missing shards: 2/2. Missing episodes (4): 0003-cookie-banner-seed2"),
    ]:
        refused = probesite("merge", *(runs / name for name in sources), "--out", tmp_path / "out")
        assert refused.returncode == 2
        assert words in refused.stderr
        assert not (tmp_path / "out").exists()
    assert "stopped early, after 6 of 10" in probesite("merge", runs / "a", "--allow-missing", "--out", tmp_path).stdout


@pytest.mark.parametrize(
    ("flags", "words"),
    [("--shard 0/2", "counting from 1"), ("--shard 1/2 --seeds fresh:2", "Name the seeds"), ("--resume", "--out DIR")],
)
def test_flags_that_cannot_work_are_refused(flags, words):
    done = probesite("run", *flags.split(), "--", "true")
    assert done.returncode == 2
    assert words in done.stderr


@pytest.fixture
def two_nodes():
    start = [sys.executable, ROOT / "tests/support/ray_cluster.py"]
    with (
        quiet_local_start(),
        subprocess.Popen(start, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cluster,
    ):
        address, raylet = json.loads(next(line for line in cluster.stdout if line.startswith('["')))
        assert address.startswith("127.0.0.1:")
        yield address, psutil.Process(raylet)


def kill(node):
    for process in [] if is_gone(node.pid) else [*node.children(recursive=True), node]:
        with contextlib.suppress(psutil.Error):
            process.kill()


def test_a_run_on_ray_that_loses_a_node_equals_a_local_run(runs, two_nodes, tmp_path):
    address, doomed = two_nodes
    starts, out = tmp_path / "starts", tmp_path / "run"
    (tmp_path / "hold").touch()
    run = command("run", *TASKS, "--ray", address, "--out", out, *visitor("held", starts, tmp_path / "hold"))
    with subprocess.Popen(run, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True) as runner:
        wait_for(lambda: starts.exists() and len(starts.read_text().split()) == 2)
        assert {int(pid) for pid in starts.read_text().split()} & {each.pid for each in doomed.children(recursive=True)}
        kill(doomed)
        (tmp_path / "hold").unlink()
        try:
            output = runner.communicate(timeout=120)[0]
        finally:
            runner.kill()
    assert runner.returncode == 0, output
    assert verdicts_in(out) == verdicts_in(runs / "whole")
    assert snapshots_in(out) == snapshots_in(runs / "whole")
    assert len(starts.read_text().split()) == 11  # the lost episode ran again, and counts once
    assert "0 of 10 verdicts differ" in probesite("regrade", out).stdout


@pytest.mark.sweep
def test_ray_local_runs_a_built_in_agent_and_calls_no_other_host(tmp_path):
    with model_server(lambda _: Raw([b""], 502)) as proxy:
        proxied = {**os.environ, "http_proxy": proxy.url[:-3], "no_proxy": "127.0.0.1,localhost"}
        done = probesite_process(
            "run", "--suite", "smoke", "--agent", "reference", "--ray", "local", "--out", tmp_path, env=proxied
        )
    assert done.returncode == 0
    assert results_in(tmp_path)["summary"]["passed"] == 7
    assert proxy.seen == []
