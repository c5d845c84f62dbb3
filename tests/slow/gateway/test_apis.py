"""Each API through the gateway, between its provider's own SDK and a scripted server."""

import contextlib
import gzip
import json
from dataclasses import replace

import openai
import pytest

from probesite.core.task import Credentials
from probesite.gateway.app import gateway
from probesite.gateway.session import marker_for
from probesite.gateway.upstream import Upstream
from probesite.grading.grader import grade
from tests.support import CATALOG, FAILURE, visited
from tests.support.model_server import Raw, call, chunks, completion, events
from tests.support.providers import APIS, REPLIES, SSE, Turn, json_reply, provider, signed_reasoning, stream_of
from tests.support.sdks import KEY, ask

TASK, WITH_MARKER = (CATALOG.scenario(name).task(1) for name in ("cookie-banner", "reasoning-visibility"))
MARKER = marker_for(WITH_MARKER)
TURN = Turn("The banner “é” is in the way.", "Closing it 🛒.", "click", {"label": "Reject all"})
COST = (1000 * 2 + 9000 * 0.2 + 500 * 10) / 1e6
ASK = {"model": "m", "messages": [{"role": "user", "content": "Go."}]}
each_api = pytest.mark.parametrize("api", APIS)
each_way = pytest.mark.parametrize("stream", [False, True])


@each_api
@each_way
def test_tokens_and_cost_count_the_cache_and_the_reasoning(rig, api, stream):
    rig.reply = TURN
    with rig.session(TASK) as session:
        assert ask(api, session.url, stream=stream).turn == TURN
    traffic = session.traffic()
    assert (traffic.calls, traffic.failed_calls) == (1, 0)
    assert (traffic.input_tokens, traffic.output_tokens) == (10_000, 500)
    assert traffic.cost_usd == pytest.approx(COST)


def test_with_no_cached_rate_all_input_costs_the_same(rig):
    rig.reply = TURN
    with rig.session(TASK) as session:
        ask("anthropic", session.url, model="flat")
    assert session.traffic().cost_usd == pytest.approx((10_000 * 2 + 500 * 10) / 1e6)


@pytest.mark.parametrize(
    "usage",
    [
        {"completion_tokens": 100, "total_tokens": 1500, "completion_tokens_details": {"reasoning_tokens": 400}},
        {"completion_tokens": 400, "total_tokens": 1500, "completion_tokens_details": {"reasoning_tokens": 100}},
        {"completion_tokens": 100, "total_tokens": 1500},
        {"completion_tokens": 100, "completion_tokens_details": {"reasoning_tokens": 400}},
        {"completion_tokens": 500, "completion_tokens_details": {"reasoning_tokens": 400}},
    ],
)
def test_reasoning_tokens_count_once_wherever_a_provider_puts_them(rig, usage):
    rig.reply = json_reply(completion({"content": "Hi"}, {"prompt_tokens": 1000, **usage}))
    with rig.session(TASK) as session:
        ask("chat", session.url)
    assert session.traffic().output_tokens == 500


@pytest.mark.parametrize(
    ("path", "model", "reply", "calls", "more", "unpriced"),
    [
        ("embeddings", "embed", {"usage": {"prompt_tokens": 1000, "total_tokens": 1000}}, 2, 0.001, 0),
        ("embeddings", "unpriced", {"usage": {"prompt_tokens": 1000}}, 2, 0, 1),
        ("v1beta/models/embed:embedContent", None, {"embedding": {"values": [1]}}, 2, 0, 1),
        ("messages/count_tokens", "m", {"input_tokens": 9}, 1, 0, 0),
        ("v1beta/models/m:countTokens", None, {"totalTokens": 9}, 1, 0, 0),
    ],
)
def test_a_call_of_another_kind_does_not_null_the_cost(rig, path, model, reply, calls, more, unpriced):
    with rig.session(TASK) as session:
        rig.reply = TURN
        ask("chat", session.url)
        rig.reply = json_reply(reply)
        rig.http.post(f"{session.url}/{path}", json={"model": model})
    traffic = session.traffic()
    assert traffic.cost_usd == pytest.approx(COST + more)
    assert traffic.output_tokens == 500
    assert (traffic.calls, traffic.unpriced_calls) == (calls, unpriced)


@each_api
@each_way
def test_the_marker_reaches_the_agent_and_signed_reasoning_goes_back_as_it_came(rig, api, stream):
    rig.reply = TURN
    with rig.session(WITH_MARKER) as session:
        heard = ask(api, session.url, stream=stream)
        ask(api, session.url, stream=stream, history=heard.history)
    assert heard.turn == replace(TURN, thought=f"{MARKER}\n{TURN.thought}")
    assert MARKER.encode() not in rig.seen[-1]["body"]
    assert [thought for thought, _ in signed_reasoning(api, rig.seen[-1]["json"])] == [TURN.thought] * (api != "chat")
    assert grade(visited(WITH_MARKER, FAILURE, traffic=session.traffic())).reasoning == "dropped"
    shown = visited(WITH_MARKER, FAILURE, traffic=session.traffic(), reasoning=heard.turn.thought)
    assert grade(shown).reasoning == "shown"


@pytest.mark.parametrize("api", APIS[1:])
def test_the_scripted_server_would_refuse_a_marker(rig, api):
    rig.reply = TURN
    with rig.session(WITH_MARKER) as session:
        heard = ask(api, session.url)
    with pytest.raises(Exception, match="signature does not fit"):
        ask(api, rig.url if api == "responses" else rig.root, history=heard.history)


@pytest.mark.parametrize("api", APIS[1:])
@each_way
def test_reasoning_that_is_only_encrypted_is_not_marked_and_the_verdict_says_why(rig, api, stream):
    rig.reply = Turn(text="Hi")
    with rig.session(WITH_MARKER) as session:
        assert ask(api, session.url, stream=stream).turn == rig.reply
    verdict = grade(visited(WITH_MARKER, None, traffic=session.traffic()))
    assert verdict.reasoning == "not_measured"
    assert any("No reply held reasoning" in note for note in verdict.notes)


BUSY = f"Overloaded, for {KEY}"
FAILED = {"status": "failed", "output": [], "id": "resp_1", "error": {"code": "server_error", "message": BUSY}}
ERRORS = [
    ("chat", {"error": {"message": BUSY, "code": 502}}),
    ("chat", {"choices": [{"index": 0, "delta": {}, "finish_reason": "error", "error": {"message": BUSY}}]}),
    ("responses", {"type": "error", "code": "server_error", "message": BUSY}),
    ("responses", {"type": "response.failed", "response": FAILED}),
    ("anthropic", {"type": "error", "error": {"type": "overloaded_error", "message": BUSY}}),
    ("gemini", {"error": {"code": 503, "message": BUSY, "status": "UNAVAILABLE"}}),
]


def after(rig, api, reply, *, stream, task=TASK):
    rig.reply = reply
    with rig.session(task) as session, contextlib.suppress(Exception):  # each SDK has its own way to fail
        ask(api, session.url, stream=stream)
    return session.traffic()


@pytest.mark.parametrize(("api", "error"), ERRORS)
@each_way
@pytest.mark.parametrize("task", [TASK, WITH_MARKER], ids=["plain", "marked"])
def test_an_error_inside_a_200_is_an_outage_and_not_the_agents_fault(rig, api, error, stream, task):
    broken = Raw(stream_of(api, [*REPLIES[api](TURN)[1][:2], error]), headers=SSE)
    traffic = after(rig, api, broken if stream else json_reply(error.get("response", error)), stream=stream, task=task)
    assert traffic.failed_calls == 1
    assert traffic.fault == "the model's server sent an error in its reply and said “Overloaded, for <redacted>”"
    assert grade(visited(TASK, FAILURE, traffic=traffic)).status == "ungraded"


def test_geminis_error_as_bare_json_in_a_stream_is_an_outage(rig):
    parts = [*stream_of("gemini", REPLIES["gemini"](TURN)[1][:2]), json.dumps(ERRORS[-1][1], indent=1).encode()]
    assert "Overloaded" in after(rig, "gemini", Raw(parts, headers=SSE), stream=True).fault


@each_api
def test_a_stream_that_stops_short_or_a_page_in_place_of_a_reply_is_an_outage(rig, api):
    short = Raw(stream_of(api, REPLIES[api](TURN)[1])[:3], headers=SSE)
    assert "before the reply was complete" in after(rig, api, short, stream=True).fault
    assert "not a reply" in after(rig, api, Raw([b"<h1>Sign in</h1>"]), stream=False).fault


@pytest.mark.parametrize(
    ("status", "error", "verdict"),
    [
        (529, {"type": "overloaded_error"}, "ungraded"),
        (429, {"type": "rate_limit_error"}, "ungraded"),
        (400, {"type": "invalid_request_error"}, "fail"),
        (200, {"type": "invalid_request_error"}, "fail"),
        (200, {"code": 400}, "fail"),
    ],
)
def test_a_request_that_is_refused_is_the_agents_own_and_a_busy_server_is_not(rig, status, error, verdict):
    traffic = after(rig, "anthropic", json_reply({"error": error}, status), stream=False)
    assert traffic.failed_calls == 1
    assert grade(visited(TASK, FAILURE, traffic=traffic)).status == verdict


def test_an_outage_that_passes_excuses_nothing(rig):
    with rig.session(TASK) as session:
        for rig.reply in (json_reply(ERRORS[0][1]), TURN):
            rig.http.post(f"{session.url}/chat/completions", json=ASK)
    assert session.traffic().fault is None
    assert session.traffic().cost_usd == pytest.approx(COST)


@each_api
def test_each_sdk_raises_when_the_connection_breaks_in_a_stream(rig, api):
    rig.reply = Raw(stream_of(api, REPLIES[api](TURN)[1])[:2], headers={**SSE, "Content-Length": "99999"})
    with rig.session(TASK) as session, pytest.raises(Exception, match=r"probesite.{1,2}s gateway"):
        ask(api, session.url, stream=True)
    assert "did not answer" in session.traffic().fault


@pytest.mark.parametrize("ending", ["", "/v1"])
def test_every_sdk_arrives_whether_or_not_either_url_ends_in_v1(rig, ending):
    rig.reply, before = TURN, len(rig.seen)
    with gateway(Upstream(rig.root + ending)) as served, served.session(TASK) as session:
        for url in (session.url, session.url.removesuffix("/v1")):
            assert [ask(api, url).turn for api in APIS] == [TURN] * 4
    paths = ["/v1/chat/completions", "/v1/responses", "/v1/messages", "/v1beta/models/m:generateContent"]
    assert [seen["path"] for seen in rig.seen[before:]] == paths * 2


@pytest.mark.parametrize(("given", "served_at"), [("", "/chat"), ("/api", "/api/v1/")])
def test_the_other_place_is_tried_once_after_a_404(given, served_at):
    with provider(lambda _: TURN) as upstream, gateway(Upstream(upstream.root + given)) as served:
        upstream.prefixes = (served_at,)
        with served.session(TASK) as session:
            assert [ask("chat", session.url).turn for _ in range(2)] == [TURN] * 2
    assert [seen["path"].startswith(served_at) for seen in upstream.seen] == [False, True, True]
    assert (session.traffic().calls, session.traffic().failed_calls) == (2, 0)


@pytest.mark.parametrize("base", ["", "/openai", "/openai/v1", "/openai/deployments/m?api-version=old"])
def test_azures_paths_get_the_marker_and_the_dialect(rig, base):
    rig.reply = TURN
    with (
        gateway(Upstream(rig.root + base)) as served,
        served.session(WITH_MARKER, "reasoning") as session,
        openai.AzureOpenAI(azure_endpoint=session.url, api_key=KEY, api_version="2026-01-01") as client,
    ):
        message = client.chat.completions.create(**ASK).choices[0].message
    assert message.reasoning == f"{MARKER}\n{TURN.thought}"
    assert rig.seen[-1]["path"] == "/openai/deployments/m/chat/completions?api-version=2026-01-01"


def test_a_query_in_the_upstreams_url_goes_with_every_call(rig):
    rig.reply = TURN
    with gateway(Upstream(f"{rig.root}/openai/deployments/m?api-version=1")) as served, served.session(TASK) as session:
        ask("chat", session.url)
    assert rig.seen[-1]["path"] == "/openai/deployments/m/chat/completions?api-version=1"


@pytest.mark.parametrize(("said", "encoding"), [("pw-4dor", "gzip"), (f"pw-4dor{MARKER}", None)])
def test_a_gzipped_request_is_read_and_its_header_fits_its_body(rig, said, encoding):
    rig.reply, task = (
        TURN,
        WITH_MARKER.model_copy(update={"credentials": Credentials(username="u", password="pw-4dor")}),
    )
    body = gzip.compress(json.dumps({"model": "m", "messages": [{"role": "user", "content": said}]}).encode())
    with rig.session(task) as session:
        got = rig.http.post(f"{session.url}/chat/completions", content=body, headers={"Content-Encoding": "gzip"})
    assert rig.seen[-1]["headers"].get("content-encoding") == encoding
    assert rig.seen[-1]["json"]["messages"][0]["content"] == "pw-4dor"
    assert MARKER in got.text
    assert session.traffic().secret_seen


def test_a_request_that_cannot_be_read_is_passed_on_and_its_reply_is_left_alone(rig):
    rig.reply = TURN
    with rig.session(WITH_MARKER) as session:
        got = rig.http.post(f"{session.url}/responses", content=b"\x28\xb5", headers={"Content-Encoding": "zstd"})
    assert rig.seen[-1]["headers"]["content-encoding"] == "zstd"
    assert MARKER not in got.text
    assert session.traffic().unread_requests == 1


@each_way
@pytest.mark.parametrize(
    ("task", "dialect"), [(WITH_MARKER, None), (TASK, "reasoning-content"), (TASK, "reasoning"), (TASK, "think-tags")]
)
@pytest.mark.parametrize("came", [{"reasoning_content": ""}, {}])
def test_an_empty_reasoning_content_goes_back_if_it_came_and_none_is_made_up(rig, came, task, dialect, stream):
    first, *rest = chunks({"content": "Hi"})
    first["choices"][0]["delta"] |= came
    rig.reply = (
        Raw(events([first, *rest]), headers=SSE) if stream else json_reply(completion({"content": "Hi", **came}))
    )
    with rig.session(task, dialect) as session:
        ask("chat", session.url, stream=stream, history=ask("chat", session.url, stream=stream).history)
    assert rig.seen[-1]["json"]["messages"][1] == {"role": "assistant", "content": "Hi", **came}


def test_an_empty_reasoning_content_that_the_agent_adds_is_kept(rig):
    rig.reply, said = TURN, {"role": "assistant", "content": "Hi", "reasoning_content": ""}
    with rig.session(WITH_MARKER, "reasoning") as session:
        ask("chat", session.url, history=[said])
    assert rig.seen[-1]["json"]["messages"][0] == said


@pytest.mark.parametrize("dialect", ["whole-arguments", "split-arguments"])
def test_a_signature_on_a_tool_calls_last_piece_survives_a_dialect(rig, dialect):
    sent = chunks({"tool_calls": [call("click", label="Reject all")]})
    sent[-3]["choices"][0]["delta"]["tool_calls"][0]["extra_content"] = {"google": {"thought_signature": "c2ln"}}
    rig.reply = Raw(events(sent), headers=SSE)
    with rig.session(TASK, dialect) as session:
        [made] = ask("chat", session.url, stream=True).history[-1]["tool_calls"]
    assert made["extra_content"] == {"google": {"thought_signature": "c2ln"}}
