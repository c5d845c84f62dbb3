"""`probesite shrink`, and what reports say of traps, with an agent that falls for a dropped write and nothing else."""

import json
import sys

import pytest

from tests.support import AGENTS, probesite, results_in

PAYER = ["--", sys.executable, AGENTS / "payer.py"]


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("shrink")
    (home / "mine").mkdir()
    (home / "mine/bill.yaml").write_text("flow: pay-a-bill\ntraps: [consent-banner, dropped-write]")
    probesite("run", "--scenarios-dir", "mine", "--scenario", "bill", "--seeds", "4", "--out", "run", *PAYER, cwd=home)
    return home


def test_a_failure_shrinks_to_a_file_that_repeats_it(home):
    done = probesite("shrink", "run", "--json", "--tries", "2", cwd=home)
    (task,) = json.loads(done.stdout)["tasks"]
    assert task["from"] == ["consent-banner@bill", "dropped-write@pay"]
    assert task["minimal"] == ["dropped-write@pay"]
    assert task["runs"] == 4
    assert task["sentence"] == "Fails with only dropped-write at pay (2 of 2); passes without it (2 of 2)."
    assert done.stderr.startswith("Shrinking 1 failed task. That takes at most 8 runs.")

    folder, _, name = task["file"].removesuffix(".yaml").rpartition("/")
    probesite("run", "--scenarios-dir", folder, "--scenario", name, "--out", "again", *PAYER, cwd=home)
    (before,), (again,) = (results_in(home / run)["episodes"] for run in ("run", "again"))
    assert again["goal"] == before["goal"]
    assert again["verdict"]["summary"] == before["verdict"]["summary"]


def test_an_agent_that_cannot_start_is_not_taken_for_a_failure(home):
    done = probesite("shrink", "run", "--", sys.executable, "-c", "raise SystemExit('no key')", cwd=home)
    assert done.returncode != 0
    assert "The agent failed as it started" in done.stderr


def test_a_task_that_is_not_in_the_run_is_refused(home):
    assert "Did you mean 'bill:4'?" in probesite("shrink", "run", "--task", "bill:5", cwd=home).stderr


def test_the_reports_list_the_traps_worst_first(home):
    traps = results_in(home / "run")["summary"]["traps"]
    assert [(trap["name"], trap["met"], trap["failed"]) for trap in traps] == [
        ("dropped-write", 1, 1),
        ("consent-banner", 1, 0),
    ]
    assert "| dropped-write | 1 of 1 | 0 | 1 | 0.0% | 0.0 to 79.3 |" in (home / "run/summary.md").read_text()
    assert "Traps, worst first" in (home / "run/report.html").read_text()
    assert "<failure" in (home / "run/junit.xml").read_text()  # two steps of three are no pass


def test_two_runs_that_pass_everything_are_compared_by_what_they_spent(home):
    for out in ("a", "b"):
        chosen = ["--scenarios-dir", "mine", "--scenario", "bill", "--only-trap", "consent-banner"]
        probesite("run", *chosen, "--out", out, *PAYER, cwd=home)
    (pair,) = json.loads(probesite("compare", "a", "b", "--json", cwd=home).stdout)["pairs"]
    assert pair["sentence"].startswith("a and b both passed the one task graded in both: cost a task $0.25 against")
    assert "median actions 4 against 4" in pair["sentence"]


def test_only_trap_is_checked_before_anything_runs(home):
    done = probesite("run", "--scenarios-dir", "mine", "--scenario", "bill", "--only-trap", "x", *PAYER, cwd=home)
    assert done.returncode == 2
    assert "Its traps are: consent-banner@bill, dropped-write@pay." in done.stderr
    assert not (home / "probesite-runs").exists()
