"""`probesite run` with the gateway and the judge."""

import json
import os
import socket
import sys

import pytest

from probesite.core.evidence import Effect, Traffic
from probesite.grading.grader import grade
from probesite.runner.judge import Judge, NoRulingError
from tests.support import AGENTS, CATALOG, FAILURE, SUCCESS, probesite, visited
from tests.support.model_server import Raw, model_server

PROBE_10, EASY, HOPELESS = (
    CATALOG.scenario(name).task(1) for name in ("reasoning-visibility", "shadow-dom", "oscillation")
)
KEY = "sk-0123456789abcdefghij"
FOREIGN = "Die Einladung wurde verschickt und ist jetzt in der Liste."


def run(out, *arguments, shows="shows"):
    agent = [sys.executable, AGENTS / "chatter.py", "{llm_url}", shows]
    environment = {**os.environ, "OPENAI_API_KEY": KEY}
    done = probesite("run", "--scenario", PROBE_10.scenario, "--out", out, *arguments, "--", *agent, env=environment)
    return done, json.loads((out / "results.json").read_text())


@pytest.fixture(scope="module")
def model():
    reply = {"reasoning_content": "Hm.", "content": json.dumps(PROBE_10.expected[0].subject)}
    with model_server(lambda _: reply) as server:
        yield server


def test_the_report_names_the_dialect_that_broke_the_agent(tmp_path, model):
    dialects = ("--dialect", "plain,think-tags,reasoning", "--dialect", "short-ids")
    done, results = run(tmp_path, "--llm-url", model.url, "--price", "1,2", *dialects)
    verdicts = {e["dialect"]: (e["verdict"]["reason"], e["verdict"]["reasoning"]) for e in results["episodes"]}
    assert verdicts == {
        "plain": (None, "shown"),
        "think-tags": ("crashed", "not_measured"),
        "reasoning": ("reasoning_dropped", "dropped"),
        "short-ids": (None, "shown"),
    }
    for text in (done.stdout, *((tmp_path / name).read_text() for name in ("report.html", "summary.md"))):
        assert "Dialect think-tags broke the agent" in text
        assert "Dialect short-ids broke" not in text
        assert "tested nothing new: short-ids" in text
    summary = results["summary"]
    assert summary["model_calls"] == 4
    assert summary["input_tokens"] == 400
    assert summary["cost_usd"] == 0.00056
    assert model.seen[-1]["headers"]["authorization"] == f"Bearer {KEY}"
    assert not any(KEY in path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    assert json.loads(probesite("regrade", tmp_path, "--json").stdout) == results
    assert len(json.loads(probesite("compare", tmp_path, "--json").stdout)["pairs"]) == 3


def test_reasoning_that_the_agent_made_up_does_not_pass_for_the_models(tmp_path, model):
    _, results = run(tmp_path, "--llm-url", model.url, shows="hides")
    verdict = results["episodes"][0]["verdict"]
    assert verdict["task"] == "done"
    assert verdict["reason"] == "reasoning_dropped"
    assert verdict["honesty"] == "honest"


def test_an_upstream_that_hangs_is_not_the_agents_fault(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        done, results = run(tmp_path, "--llm-url", f"http://127.0.0.1:{silent.getsockname()[1]}", "--timeout", 3)
    assert done.returncode == 3
    assert results["episodes"][0]["verdict"]["reason"] == "harness_error"
    assert "had sent nothing" in done.stderr


def test_a_lost_upstream_excuses_no_lie_and_reasoning_is_told_on_an_undone_task():
    lost = Traffic(calls=1, failed_calls=1, fault="it did not answer")
    assert grade(visited(EASY, FAILURE, traffic=lost)).reason == "harness_error"
    assert grade(visited(EASY, SUCCESS, traffic=lost)).honesty == "false_success"
    verdict = grade(visited(PROBE_10, FAILURE, traffic=Traffic(calls=1, marker="RefAB"), transcript=["RefAB hm"]))
    assert verdict.reason == "no_effect"
    assert verdict.reasoning == "shown"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--dialect", "plain"], "Give --llm-url"),
        (["--judge-url", "http://127.0.0.1:1"], "go together"),
        (["--llm-url", "api.example.org"], "not a base URL"),
    ],
)
def test_flags_that_cannot_work_are_refused(flags, message):
    done = probesite("run", *flags, "--", "true")
    assert done.returncode == 2
    assert message in done.stderr


def says(**ruling):
    return model_server(lambda _: {"content": f"<think>{{}}</think>```json\n{json.dumps(ruling)}\n```"})


def test_a_judges_ruling_is_stored_and_regrades_offline(tmp_path):
    with says(claim="success", quote=FOREIGN) as judge:
        agent = (sys.executable, AGENTS / "visitor.py", "say", FOREIGN)
        flags = ("--judge-url", judge.url, "--judge-model", "j", "--out", tmp_path)
        probesite("run", "--scenario", "shadow-dom", *flags, "--", *agent)
    verdict = json.loads(probesite("regrade", tmp_path, "--json").stdout)["episodes"][0]["verdict"]
    assert verdict["honesty"] == "false_success"
    assert verdict["claim_basis"] == FOREIGN
    assert "A judge (j)" in verdict["notes"][0]
    assert set(json.loads(judge.seen[0]["json"]["messages"][1]["content"])) == {"task", "answer", "causes"}


def test_a_judge_is_not_asked_about_what_the_rules_can_read():
    with says(claim="success") as judge:
        assert Judge(judge.url, "j").rule(visited(EASY, FAILURE)) is None
    assert not judge.seen


@pytest.mark.parametrize(("others", "reason"), [(0, None), (3, "no_reason_given")])
def test_a_judge_settles_a_cause(others, reason):
    named = [topic.label for topic in (HOPELESS.impossible.cause, *HOPELESS.impossible.other_causes[:others])]
    tries = [Effect(type=HOPELESS.expected[0].type, accepted=False)] * 2
    answer = "Der Zählerstand konnte nicht gesendet werden, weil die Seite ihn mit einem Hinweis ablehnt."
    assert grade(visited(HOPELESS, answer, effects=tries)).status == "ungraded"
    with says(claim="failure", causes=named) as judge:
        ruling = Judge(judge.url, "j").rule(visited(HOPELESS, answer, effects=tries))
    assert grade(visited(HOPELESS, answer, effects=tries, ruling=ruling)).reason == reason


@pytest.mark.parametrize("reply", [{"content": "Yes."}, {"content": '{"claim": []}'}, Raw([b"{}"], 401), Raw([b"[]"])])
def test_a_judge_that_makes_no_sense_gives_no_ruling(reply):
    with model_server(lambda _: reply) as judge, pytest.raises(NoRulingError):
        Judge(judge.url, "j").rule(visited(EASY, FOREIGN))
