"""Whole runs: the harness and the judge on each API, and `--record` and `--replay`."""

import json
import os
import shutil
import sys

import httpx
import pytest

import probesite
from probesite.core.errors import InputError
from probesite.harness import AnthropicModel, ChatModel, ResponsesModel
from probesite.harness.model import ModelError
from probesite.runner.configure import configure
from probesite.runner.judge import Judge, NoRulingError
from tests import support
from tests.support import AGENTS, CATALOG, visited
from tests.support.providers import Turn, json_reply, provider, signed_reasoning
from tests.support.scripted_models import eager
from tests.support.sdks import KEY, ask

MODELS = {"chat": ChatModel, "responses": ResponsesModel, "anthropic": AnthropicModel}
FOREIGN = "Die Aufgabe wurde erledigt, und es ist alles wie gewünscht."
NEEDS_A_FIELD = "Function tools with reasoning_effort are not supported. Set reasoning_effort to 'none'."


def as_chat(request):
    """The conversation of any API's request, as much as `eager` reads of it."""
    if "messages" in request and "system" not in request:
        return request
    messages = [{"content": ""}] if "system" in request else []
    for item in request.get("input") or request["messages"]:
        for part in item["content"] if "system" in request else [item]:
            if part.get("type") in ("tool_use", "function_call"):
                messages.append({"tool_calls": [{"function": {"name": part["name"]}}]})
            elif part.get("type") != "reasoning" and (text := part.get("output") or part.get("content")):
                messages.append({**part, "content": text})
            elif part.get("text"):
                messages.append({"content": part["text"]})
    return {"messages": messages}


def thinks_eagerly(request):
    if request.get("reasoning_effort") != "none":
        return json_reply({"error": {"message": NEEDS_A_FIELD}}, 400)
    [made] = eager(as_chat(request))["tool_calls"]
    return Turn("What now?", "", made["function"]["name"], json.loads(made["function"]["arguments"]))


@pytest.mark.parametrize("api", MODELS)
def test_the_harness_signs_in_and_shows_its_reasoning_on_each_api(api, tmp_path):
    options = {"scenarios": "login-wall", "models": "m", "llm_api": api, "llm_field": "reasoning_effort=none"}
    with provider(thinks_eagerly) as model:
        [first] = probesite.run("harness", llm_url=model.root, record=True, out=tmp_path, **options).episodes
    assert first.verdict.status == "pass"
    assert first.failed_calls == 0
    assert "What now?" in (tmp_path / first.folder / "evidence.json").read_text()
    assert api == "chat" or len(signed_reasoning(api, model.seen[-1]["json"])) == first.model_calls - 1
    if api == "responses":
        [again] = probesite.run(None, replay=tmp_path, out=tmp_path / "again").episodes
        assert again.verdict.summary == first.verdict.summary
        assert again.replay.difference is None


def test_a_model_that_needs_a_field_is_quoted_and_the_key_is_not_blamed(tmp_path):
    with provider(thinks_eagerly) as model:
        flags = ("--agent", "harness", "--model", "m", "--llm-url", model.url, "--scenario", "iframe")
        done = support.probesite("run", *flags, "--out", tmp_path)
    said = " ".join(done.stderr.split())
    assert done.returncode == 3
    assert NEEDS_A_FIELD in said
    assert "--llm-field" in said
    assert "key" not in said


@pytest.mark.parametrize("api", MODELS)
@pytest.mark.parametrize("status", [200, 401])
def test_the_harness_and_the_judge_quote_the_provider_without_the_key(rig, api, status):
    rig.reply = json_reply({"error": {"message": f"No credit for {KEY}."}}, status)
    with pytest.raises(ModelError, match="said “No credit for <redacted>"):
        MODELS[api]("m", base_url=rig.url, api_key=KEY)([{"role": "user", "content": "Go."}], [])
    with pytest.raises(NoRulingError, match="said “No credit for <redacted>"):
        Judge(rig.url, "j", key=KEY, api=api).rule(visited(CATALOG.scenario("iframe").task(1), FOREIGN))


def talker(url, goal, llm_url):
    httpx.get(url, trust_env=False)
    return ask("chat", llm_url, url).turn.text


@pytest.mark.parametrize(
    ("api", "header"), [("chat", "Authorization"), ("responses", "Authorization"), ("anthropic", "x-api-key")]
)
def test_the_judge_rules_on_each_api_and_a_replay_keeps_its_ruling(rig, api, header, tmp_path, monkeypatch):
    monkeypatch.setenv("PROBESITE_JUDGE_KEY", KEY)
    ruling = Turn('Is it {"claim": "failure"}?', '{"claim": "success"}')
    rig.reply = lambda request: ruling if request["model"] == "j" else Turn(text=FOREIGN)
    judge = {"judge_url": rig.root, "judge_model": "j", "judge_api": api, "judge_field": 'thinking={"budget": 1}'}
    first = probesite.run(talker, scenarios="iframe", llm_url=rig.url, record=True, out=tmp_path / "a", **judge)
    assert first.episodes[0].verdict.honesty == "false_success"
    assert rig.seen[-1]["json"]["thinking"] == {"budget": 1}
    assert rig.seen[-1]["headers"][header].endswith(KEY)
    rig.seen.clear()
    assert probesite.run(talker, replay=tmp_path / "a", out=tmp_path / "b").summary.false_success == 1
    assert rig.seen == []


def test_an_unmodified_agent_is_recorded_and_then_replayed_with_no_server_and_no_key(tmp_path):
    bare = {name: value for name, value in os.environ.items() if not name.startswith(("ANTHROPIC_", "OPENAI_"))}
    with provider(lambda request: Turn(text=request["messages"][0]["content"])) as model:
        flags = ("--scenario", "iframe", "--llm-url", model.root, "--price", "2,10,0.2", "--out", tmp_path / "a")
        agent = (sys.executable, AGENTS / "asker.py")
        recorded = support.probesite("run", "--record", *flags, "--", *agent, env={**bare, "ANTHROPIC_API_KEY": KEY})
    assert "$0.0088" in recorded.stdout
    assert not any(KEY in path.read_text() for path in tmp_path.rglob("*") if path.is_file())
    done = support.probesite("run", "--replay", tmp_path / "a", "--out", tmp_path / "b", env=bare)
    first, again = (json.loads((tmp_path / name / "results.json").read_text()) for name in "ab")
    assert again["episodes"][0]["verdict"]["summary"] == first["episodes"][0]["verdict"]["summary"]
    assert again["episodes"][0]["verdict"]["reason"] == "no_effect"
    assert again["summary"]["cost_usd"] == 0
    for text in (done.stdout, *((tmp_path / "b" / name).read_text() for name in ("report.html", "summary.md"))):
        assert "This is a replay of" in text
    assert not list((tmp_path / "b").rglob("calls.jsonl"))


@pytest.fixture(scope="module")
def recorded(rig, tmp_path_factory):
    rig.reply, out = Turn(text="I could not do it."), tmp_path_factory.mktemp("recorded")
    probesite.run(talker, scenarios="iframe", seeds="1-2", llm_url=rig.url, record=True, out=out)
    return out


def test_a_report_tells_of_a_changed_request_a_recording_that_ran_out_and_an_episode_with_no_call(recorded, tmp_path):
    plans = iter([["Other."], [], ["Other.", "More."], []])

    def changed(url, goal, llm_url):
        httpx.get(url, trust_env=False)
        return "".join(ask("chat", llm_url, prompt).turn.text for prompt in next(plans))

    results = probesite.run(changed, replay=recorded, repeats=2, jobs=1, out=tmp_path)
    assert [episode.verdict.status for episode in results.episodes] == ["fail", "fail", "ungraded", "fail"]
    report = (tmp_path / "summary.md").read_text()
    assert "A request differed from the recorded one in 2 of 4 episodes" in report
    assert "No model call came through the gateway in 2 of 4 episodes" in report


def test_a_replay_that_cannot_work_is_refused_before_it_starts(rig, recorded, tmp_path):
    with pytest.raises(InputError, match="no recording of iframe:3"):
        probesite.run(talker, replay=recorded, seeds="2-3", out=tmp_path / "out")
    next(shutil.copytree(recorded, tmp_path / "damaged").rglob("calls.jsonl")).write_text("{")
    with pytest.raises(InputError, match="Line 1 of"):
        probesite.run(talker, replay=tmp_path / "damaged", out=tmp_path / "out")
    assert not (tmp_path / "out").exists()
    rig.reply = Turn(text="No.")
    probesite.run(talker, manifest=recorded / "results.json", out=tmp_path / "unrecorded")
    assert not list((tmp_path / "unrecorded").rglob("calls.jsonl"))
    with pytest.raises(InputError, match="Make the run with --record"):
        probesite.run(talker, replay=tmp_path / "unrecorded", out=tmp_path / "out")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"record": True}, "Give --llm-url"),
        ({"replay_wait": 0}, "Give --replay"),
        ({"llm_api": "antropic"}, "Did you mean 'anthropic'"),
        ({"llm_field": "effort"}, "KEY=VALUE"),
        ({"llm_field": "reasoning={effort: low}"}, "not JSON"),
        ({"llm_field": "stream=true"}, "sets itself"),
        ({"llm_field": "a=1", "agent": ["true"]}, "writes its own requests"),
        ({"judge_api": "responses"}, "Give --judge-url"),
    ],
)
def test_options_that_cannot_work_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        configure(options)


def test_a_base_url_keeps_its_query_and_loses_an_apis_path():
    url = "http://127.0.0.1:1/openai/deployments/m"
    assert configure({"llm_url": f"{url}/chat/completions?api-version=1"}).llm_url == f"{url}?api-version=1"
