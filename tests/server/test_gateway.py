"""The gateway, between the official `openai` client and a scripted model server."""

import json
import re
import socket
import threading

import httpx
import openai
import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.core.errors import InputError
from probesite.core.task import Credentials
from probesite.gateway.app import gateway
from probesite.gateway.dialects import DIALECTS, chosen
from probesite.gateway.prices import Prices
from probesite.gateway.session import marker_for
from probesite.gateway.translate import TranslatedReply, Translator
from probesite.gateway.upstream import Upstream
from tests.support import CATALOG
from tests.support.model_server import USAGE, Raw, call, chunks, completion, events, model_server

PLAIN_TASK = CATALOG.scenario("cookie-banner").task(1)
PROBE_10 = CATALOG.scenario("reasoning-visibility").task(1)
MARKER = marker_for(PROBE_10)
THOUGHT, SAID = "The banner <b> is in the way.", "Closing it, then “Add” 🛒."
CALLS = [call("click", "call_aaaaaaaaaaaaaaaaaaaa", label="Reject all “é”"), call("read", "call_bbbbbbbbbbbbbbbbbbbb")]
ASK = [{"role": "user", "content": "Go."}]


@pytest.fixture(scope="module")
def rig():
    with (
        model_server(lambda request: upstream.reply) as upstream,
        gateway(Upstream(upstream.url, Prices.parse(["dear=10,30"]))) as served,
        httpx.Client(trust_env=False) as upstream.http,
        openai.OpenAI(api_key="sk-kept-from-probesite", max_retries=0) as upstream.client,
    ):
        upstream.session = served.session
        yield upstream


def ask(rig, session, *, stream=False, messages=ASK, model="m"):
    """The reply as the official client puts it together."""
    chat = rig.client.with_options(base_url=session.url).chat.completions
    if not stream:
        return chat.create(model=model, messages=messages)
    with chat.stream(model=model, messages=messages) as parts:
        return parts.get_final_completion()


def thought_and_text(message):
    fields, content = message.model_extra, message.content or ""
    tags = re.fullmatch(r"<think>(.*)</think>(.*)", content, re.DOTALL)
    return tags.groups() if tags else (fields.get("reasoning_content") or fields.get("reasoning"), content)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("dialect", DIALECTS)
def test_every_dialect_means_the_same_and_the_upstream_gets_its_own_forms_back(rig, dialect, stream):
    rig.reply = {"reasoning_content": THOUGHT, "content": SAID, "tool_calls": CALLS}
    with rig.session(PLAIN_TASK, dialect) as session:
        message = ask(rig, session, stream=stream).choices[0].message
        assert thought_and_text(message) == (THOUGHT, SAID)
        assert [(c.function.name, c.function.arguments) for c in message.tool_calls] == [
            tuple(made["function"].values()) for made in CALLS
        ]
        results = [{"role": "tool", "tool_call_id": made.id, "content": "ok"} for made in message.tool_calls]
        ask(rig, session, stream=stream, messages=[*ASK, message.model_dump(exclude_none=True), *results])
    _, said, *answered = rig.seen[-1]["json"]["messages"]
    assert said["content"] == SAID
    assert said["reasoning_content"] == THOUGHT
    assert said.get("reasoning") is None
    assert [c["id"] for c in said["tool_calls"]] == [r["tool_call_id"] for r in answered] == [c["id"] for c in CALLS]
    assert session.traffic().model_dump(include={"calls", "input_tokens", "output_tokens", "marker"}) == {
        "calls": 2, "input_tokens": 200, "output_tokens": 40, "marker": None,
    }  # fmt: skip


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize(
    ("dialect", "sent", "has_the_form"),
    [
        ("reasoning-content", {"reasoning": "t"}, lambda r, m: m.model_extra == {"reasoning_content": "t"}),
        ("reasoning", {"content": "<think>t</think>"}, lambda r, m: m.reasoning == "t" and not m.content),
        ("think-tags", {"reasoning": "t"}, lambda r, m: m.content == "<think>t</think>" and "reasoning" not in dict(m)),
        ("null-content", {"content": ""}, lambda r, m: m.content is None),
        ("empty-content", {"content": None}, lambda r, m: m.content == ""),
        ("short-ids", {}, lambda r, m: len({c.id for c in m.tool_calls if re.fullmatch("[A-Za-z0-9]{9}", c.id)}) == 2),
        ("indexed-ids", {}, lambda r, m: [c.id for c in m.tool_calls] == ["functions.click:0", "functions.read:1"]),
        ("no-usage", {}, lambda r, m: r.usage is None),
    ],
)  # fmt: skip
def test_each_dialect_has_its_form(rig, dialect, sent, has_the_form, stream):
    rig.reply = {**sent, "tool_calls": CALLS}
    with rig.session(PLAIN_TASK, dialect) as session:
        reply = ask(rig, session, stream=stream)
    assert has_the_form(reply, reply.choices[0].message)
    assert session.traffic().rewritten == 1


@pytest.mark.parametrize(("dialect", "longest"), [("split-arguments", 5), ("whole-arguments", 42), ("plain", 11)])
def test_arguments_come_in_pieces_or_whole(rig, dialect, longest):
    rig.reply = {"tool_calls": CALLS}
    with rig.session(PLAIN_TASK, dialect) as session:
        parts = rig.client.with_options(base_url=session.url).chat.completions.create(
            model="m", messages=ASK, stream=True
        )
        made = [c for part in parts for choice in part.choices for c in choice.delta.tool_calls or ()]
    assert max(len(c.function.arguments) for c in made) == longest


@given(
    thought=st.text("a <>/think\n", min_size=1, max_size=20).filter(lambda text: "</think>" not in text),
    said=st.text("b <>/think\n", max_size=20).filter(lambda text: not text.lstrip().startswith("<think>")),
    size=st.integers(1, 12),
    channel=st.sampled_from(["reasoning_content", "reasoning", "tags"]),
    dialect=st.sampled_from(["reasoning-content", "reasoning", "think-tags"]),
    finishes=st.booleans(),
)
def test_reasoning_moves_whole_wherever_a_stream_breaks(thought, said, size, channel, dialect, finishes):
    sent = {"content": f"<think>{thought}</think>{said}"} if channel == "tags" else {channel: thought, "content": said}
    reply = TranslatedReply(Translator(DIALECTS[dialect], "M"))
    out = [part for chunk in chunks(sent, size=size)[: None if finishes else -2] for part in reply.chunk(chunk)]
    deltas = [choice["delta"] for chunk in [*out, *reply.end()] for choice in chunk["choices"]]
    got = {name: "".join(d.get(name) or "" for d in deltas) for name in ("content", "reasoning", "reasoning_content")}
    wanted = {"content": said, dialect.replace("-", "_"): f"M\n{thought}"}
    if dialect == "think-tags":
        wanted = {"content": f"<think>M\n{thought}</think>{said}"}
    assert {k: v for k, v in got.items() if v} == {k: v for k, v in wanted.items() if v}


@pytest.mark.parametrize(
    "reply",
    [
        Raw([b'{ "choices": [{"message": {"content": "caf\\u00e9"}}],   "x": 1.10 }']),
        Raw([b": ping\r\n\r\ndata:{ }\r\n", b"\r\ndata: [DONE]"], headers={"Content-Type": "text/event-stream"}),
        Raw([b'{"error": {"message": "Slow down"}}'], 429, {"Content-Type": "application/json", "Retry-After": "7"}),
        Raw([b"<h1>Bad gateway</h1>"], 502, {"Content-Type": "text/html"}),
    ],
)
def test_without_a_dialect_bytes_pass_unchanged_both_ways(rig, reply):
    rig.reply, body = reply, b'{"model":"m",  "messages": []}'
    with rig.session(PLAIN_TASK) as session:
        got = rig.http.post(
            f"{session.url}/chat/completions?v=1", content=body, headers={"Authorization": "Bearer k-123"}
        )
    assert got.status_code == reply.status
    assert got.content == b"".join(reply.parts)
    assert all(got.headers[name] == value for name, value in reply.headers.items())
    seen = rig.seen[-1]
    assert seen["path"] == "/v1/chat/completions?v=1"
    assert seen["body"] == body
    assert seen["headers"]["authorization"] == "Bearer k-123"
    traffic = session.traffic()
    assert traffic.calls == 1
    assert traffic.failed_calls == int(reply.status != 200)
    assert bool(traffic.fault) is (reply.status != 200)
    assert "k-123" not in traffic.model_dump_json()


@pytest.mark.parametrize("dialect", [None, "think-tags"])
def test_a_stream_is_passed_on_as_it_comes(rig, dialect):
    go_on = threading.Event()

    def slowly():
        first, *rest = events(chunks({"content": "one two three four"})[1:])
        yield first
        assert go_on.wait(30)
        yield from rest

    rig.reply = Raw(slowly(), headers={"Content-Type": "text/event-stream"})
    with (
        rig.session(PLAIN_TASK, dialect) as session,
        rig.http.stream("POST", f"{session.url}/chat/completions", json={}) as got,
    ):
        lines = got.iter_lines()
        assert "one two" in next(lines)
        go_on.set()
        assert "data: [DONE]" in list(lines)


@pytest.mark.parametrize("stream", [False, True])
@pytest.mark.parametrize("dialect", [None, "reasoning", "think-tags"])
@pytest.mark.parametrize("thinking", [{}, {"reasoning": "t"}, {"content": "<think>t</think>Hi"}])
def test_on_probe_10_the_marker_is_in_the_reasoning_and_never_reaches_the_model(rig, thinking, dialect, stream):
    rig.reply = {"content": "Hi", **thinking}
    with rig.session(PROBE_10, dialect) as session:
        message = ask(rig, session, stream=stream).choices[0].message
        assert thought_and_text(message) == (f"{MARKER}\n{'t' if thinking else ''}", "Hi")
        ask(
            rig,
            session,
            messages=[message.model_dump(exclude_none=True), {"role": "user", "content": f"Was: {MARKER}"}],
        )
    assert MARKER.encode() not in rig.seen[-1]["body"]
    assert session.traffic().marker == MARKER != marker_for(CATALOG.scenario("reasoning-visibility").task(2))


def test_no_marker_is_recorded_if_no_reply_carried_one(rig):
    rig.reply = Raw([b'{"error": {}}'], 401)
    with rig.session(PROBE_10) as session, pytest.raises(openai.AuthenticationError):
        ask(rig, session)
    assert session.traffic().marker is None


@pytest.mark.parametrize(
    ("model", "usage", "cost"),
    [
        ("dear", USAGE, 2 * (100 * 10 + 20 * 30) / 1e6),
        ("dear", {**USAGE, "cost": 0.5}, 1),
        ("m", {**USAGE, "cost": 0.1, "is_byok": True, "cost_details": {"upstream_inference_cost": 2}}, 4.2),
        ("m", USAGE, None),
        ("dear", None, None),
    ],
)
def test_cost_is_the_providers_else_the_users_price_else_unknown(rig, model, usage, cost):
    rig.reply = Raw([json.dumps(completion({"content": "Hi"}, usage)).encode()])
    with rig.session(PLAIN_TASK, "no-usage") as session:
        ask(rig, session, model=model), ask(rig, session, model=model)
    assert session.traffic().cost_usd == (cost and pytest.approx(cost))


@pytest.mark.parametrize(("said", "seen"), [("pw: Tr0ub-\\u0034dor", True), ("pw: ********", False)])
def test_a_password_in_a_prompt_is_seen_however_it_is_escaped(rig, said, seen):
    rig.reply = {"content": "Hi"}
    task = PLAIN_TASK.model_copy(update={"credentials": Credentials(username="u", password="Tr0ub-4dor")})
    with rig.session(task) as session:
        rig.http.post(f"{session.url}/chat/completions", content=f'{{"messages": [{{"content": "{said}"}}]}}')
    assert session.traffic().secret_seen is seen


def test_a_session_serves_its_own_episode_and_stays_under_the_base_url(rig):
    rig.reply = Raw([b'{"data": []}'])
    with rig.session(PLAIN_TASK) as session:
        assert rig.http.get(f"{session.url}/models").json() == {"data": []}
        before = len(rig.seen)
        assert rig.http.get(f"{session.url}/%2e%2e/admin").status_code == 404
    assert "episode is over" in rig.http.post(f"{session.url}/chat/completions").text
    assert len(rig.seen) == before
    assert session.traffic().calls == 0


@pytest.mark.parametrize(("listens", "status", "cause"), [(False, 502, "did not answer"), (True, 504, "sent nothing")])
def test_an_upstream_that_is_down_or_hangs_is_named(http, listens, status, cause):
    with socket.socket() as upstream:
        upstream.bind(("127.0.0.1", 0))
        if listens:
            upstream.listen()
        url = f"http://127.0.0.1:{upstream.getsockname()[1]}"
        with gateway(Upstream(url, timeout_s=0.2)) as served, served.session(PLAIN_TASK) as session:
            got = http.post(f"{session.url}/chat/completions", json={})
    assert got.status_code == status
    assert cause in got.json()["error"]["message"]
    assert cause in session.traffic().fault


def test_bad_flags_are_refused():
    assert chosen(["reasoning,plain", "plain"]) == ("reasoning", "plain")
    assert chosen(["all"]) == tuple(DIALECTS)
    with pytest.raises(InputError, match="Did you mean 'think-tags'"):
        chosen(["think_tags"])
    for price in ("1", "1,2,3,4", "a,b", "-1,2", "m=nan,1"):
        with pytest.raises(InputError, match="Bad --price"):
            Prices.parse([price])
