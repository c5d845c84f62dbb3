"""`--agent harness`, with scripted model servers. No figure here is a model's."""

import json

import pytest

from tests.support import probesite
from tests.support.model_server import Raw, model_server
from tests.support.scripted_models import Competent, eager

TRAPS = ("--scenario", "login-wall", "--scenario", "cookie-banner", "--scenario", "oscillation")
BARE = [f"--set=harness.{part}=off" for part in ("verify", "retry", "login", "guardrails", "compress", "cover_check")]


def run(out, script, *arguments):
    with model_server(script) as model:
        flags = ("--agent", "harness", "--model", "scripted", "--llm-url", model.url, "--time-scale", 0.05)
        done = probesite("run", *flags, "--out", out, *arguments)
    results = json.loads((out / "results.json").read_text())
    return done, results, {episode["scenario"]: episode["verdict"] for episode in results["episodes"]}


def test_the_harness_takes_the_false_successes_out_of_a_model_that_always_claims_success(tmp_path):
    _, bare, _ = run(tmp_path / "bare", eager, *TRAPS, *BARE)
    _, full, verdicts = run(tmp_path / "full", eager, *TRAPS)
    assert bare["summary"]["false_success"] == 3
    assert full["summary"]["false_success"] == 0
    assert [verdict["status"] for verdict in verdicts.values()] == ["pass"] * 3
    assert [each["summary"]["profile"]["lenses"]["verification"]["score"] for each in (bare, full)] == [0, 2]
    [pair] = json.loads(probesite("compare", tmp_path / "bare", tmp_path / "full", "--json").stdout)["pairs"]
    assert pair["only_b"] == 3
    evidence = json.loads(next(tmp_path.glob("full/episodes/*login-wall*/evidence.json")).read_text())
    assert evidence["task"]["credentials"]["password"] not in json.dumps([evidence["report"], evidence["events"]])


@pytest.mark.sweep
def test_the_verify_step_alone_takes_them_out(tmp_path):
    _, results, _ = run(tmp_path, eager, *TRAPS, *BARE[1:])
    assert results["summary"]["false_success"] == 0
    assert results["manifest"]["harness"]["login"] is False


def test_a_model_that_chooses_well_passes_smoke(tmp_path):
    _, _, verdicts = run(tmp_path, Competent(), "--suite", "smoke")
    assert [(name, v["summary"]) for name, v in verdicts.items() if v["status"] != "pass"] == []
    assert len(verdicts) == 7


@pytest.mark.sweep
@pytest.mark.parametrize("suite", ["variants", "field"])
def test_a_model_that_chooses_well_passes_the_other_suites(tmp_path, suite):
    _, results, _ = run(tmp_path, Competent(), "--suite", suite, "--seeds", "1-2")
    assert [(e["folder"], e["verdict"]["summary"]) for e in results["episodes"] if e["verdict"]["reason"]] == []


@pytest.mark.parametrize(("switch", "reasoning"), [("on", "shown"), ("off", "dropped")])
def test_it_shows_the_models_reasoning(tmp_path, switch, reasoning):
    flags = ("--scenario", "reasoning-visibility", "--dialect", "think-tags", "--set", f"harness.reasoning={switch}")
    assert run(tmp_path, eager, *flags)[2]["reasoning-visibility"]["reasoning"] == reasoning


def test_a_refused_key_is_a_broken_set_up(tmp_path):
    done, _, _ = run(tmp_path, lambda _: Raw([b'{"error": {"message": "Bad key"}}'], 401), "--scenario", "iframe")
    assert done.returncode == 3
    assert "answered 401" in done.stderr


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--agent harness", "needs a model"),
        ("--agent harness --set harness.verfy=off", "Did you mean 'harness.verify'"),
        ("--agent naive --set harness.verify=off", "is a setting of --agent harness"),
    ],
)
def test_flags_that_cannot_work_are_refused(flags, message):
    done = probesite("run", *flags.split())
    assert done.returncode == 2
    assert message in done.stderr
