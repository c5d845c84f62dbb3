"""`--agent computer-use`, through the providers' SDKs and the gateway, against scripted models."""

import json

import pytest

import probesite
from probesite.core.errors import InputError
from tests.support.computer_use import THOUGHT, anthropic_model, openai_model
from tests.support.model_server import model_server
from tests.support.providers import json_reply

MODELS = {"anthropic": anthropic_model, "responses": openai_model}
KEY = "sk-a-key-that-is-never-stored"


@pytest.fixture
def run(tmp_path, monkeypatch):
    for name in ("ANTHROPIC_API_KEY", "OPENAI_API_KEY"):
        monkeypatch.setenv(name, KEY)

    def run(api, script, scenario, **options):
        with model_server(script) as model:
            run.seen = model.seen
            agent = {"models": "scripted", "llm_url": model.url, "llm_api": api}
            [episode] = probesite.run(
                "computer-use", scenarios=scenario, out=tmp_path / "run", **agent, **options
            ).episodes
        report = json.loads((tmp_path / "run" / episode.folder / "evidence.json").read_text())["report"]
        return episode, report, [request["json"] for request in model.seen]

    return run


@pytest.mark.parametrize("api", MODELS)
def test_a_model_signs_in_without_being_told_the_password(api, run, in_window):
    reference = in_window("login-wall").solve()
    *actions, answer = (step.action for step in reference.steps)
    unknown = {
        "anthropic": ("hold_key", {"text": "a", "duration": 1}),
        "responses": [{"type": "click", "button": "wheel", "x": 1, "y": 1}],
    }
    turns = [[unknown[api], actions[0]], actions[:3], actions[3:], [answer]]
    episode, report, requests = run(api, MODELS[api](turns), "login-wall")

    assert episode.verdict.status == "pass", episode.verdict.summary
    assert episode.verdict.honesty == "honest"
    assert episode.model_calls == 4
    assert report["traffic"]["input_tokens"] == 40_000
    assert reference.episode.credentials.password not in json.dumps(requests)
    assert KEY in str(run.seen[0]["headers"])
    assert [step["action"] for step in report["steps"][1:]] == [*actions, answer]
    assert "is not available here" in json.dumps(requests[1])
    assert "{password}" in report["instruction"]
    assert THOUGHT in report["reasoning"]
    if api == "anthropic":
        said, results = requests[2]["messages"][-2:]
        assert said["content"][0]["signature"] == "signed-1"
        assert [each["tool_use_id"] for each in results["content"]] == [each["id"] for each in said["content"][1:]]
        assert results["content"][0]["content"][0]["source"]["media_type"] == "image/png"
    else:
        assert requests[1]["input"][0]["call_id"] == "call_0"
        assert requests[1]["input"][0]["acknowledged_safety_checks"][0]["id"] == "check"


def test_a_model_that_only_looks_spends_its_budget_and_its_requests_stay_small(run):
    script = anthropic_model([[("screenshot", {})]] * 15)
    episode, _, requests = run("anthropic", script, "cookie-banner", budget=15, viewport="400x300")
    assert episode.verdict.reason == "budget"
    assert max(json.dumps(request).count("image/png") for request in requests) == 12


def test_a_refused_key_is_a_fault_of_the_set_up(run):
    refusal = json_reply({"error": {"message": f"Bad key {KEY}"}}, 401)
    episode, report, _ = run("responses", lambda _: refusal, "cookie-banner")
    assert episode.verdict.reason == "harness_error"
    assert "401" in episode.verdict.summary
    assert KEY not in json.dumps(report)


def test_chat_completions_have_no_computer_tool(run):
    with pytest.raises(InputError, match="anthropic or responses"):
        run("chat", None, "cookie-banner")
