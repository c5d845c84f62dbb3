"""The Responses API over a WebSocket, between the `openai` client and a scripted server."""

import contextlib
import json
import threading

import openai
import pytest
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect
from websockets.sync.server import serve

from probesite.gateway.app import gateway
from probesite.gateway.prices import Prices
from probesite.gateway.recording import read_calls
from probesite.gateway.session import Recording, marker_for
from probesite.gateway.upstream import Upstream
from tests.support import CATALOG
from tests.support.providers import Turn, refusal_of, responses
from tests.support.sdks import KEY, heard_responses

TASK = CATALOG.scenario("reasoning-visibility").task(1)
OLD, NEW = "http://127.0.0.1:41111/e/aaaaabbbbb/", "http://127.0.0.1:5222/e/cccccddddd/"


@pytest.fixture(scope="module")
def served():
    def admit(connection, request):
        is_known = request.headers["Authorization"] == f"Bearer {KEY}" and request.path == "/v1/responses"
        return None if is_known else connection.respond(401, '{"error": {"message": "Unknown key."}}')

    def answer(connection):
        for request in map(json.loads, connection):
            assert refusal_of("responses", request) is None
            sent = responses(Turn("Hm.", f"Opening {OLD}"))[1]
            for event in sent if request["model"] == "m" else sent[:2]:
                connection.send(json.dumps(event))
            if request["model"] == "busy":
                connection.send(json.dumps({"type": "error", "status": 503, "error": {"message": "Busy."}}))
            if request["model"] == "closes":
                return

    with serve(answer, "127.0.0.1", 0, process_request=admit, max_size=None) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.socket.getsockname()[1]}/v1"
        with gateway(Upstream(url, Prices.parse(["1,1"]), timeout_s=2)) as opened:
            yield opened


@contextlib.contextmanager
def socket_to(session):
    with openai.OpenAI(base_url=session.url, api_key=KEY) as client, client.responses.connect() as connection:
        yield connection


def events_for(connection, items=(), model="m"):
    connection.response.create(model=model, input=list(items))
    events = [connection.recv()]
    while events[-1].type not in ("response.completed", "error"):
        events.append(connection.recv())
    return events


def talk(session, prompt="Go."):
    with socket_to(session) as connection:
        items = [{"role": "user", "content": prompt}]
        first = heard_responses(items, None, events_for(connection, items))
        return heard_responses([], None, events_for(connection, first.history)).turn


def test_each_response_on_a_socket_is_counted_and_marked(served):
    with served.session(TASK) as session:
        assert talk(session, "a screenshot " * 100_000).thought == f"{marker_for(TASK)}\nHm."
    traffic = session.traffic()
    assert (traffic.calls, traffic.failed_calls) == (2, 0)
    assert traffic.cost_usd == pytest.approx(2 * 10_500 / 1e6)


@pytest.mark.parametrize(("model", "cause"), [("busy", "Busy."), ("closes", "closed its"), ("hangs", "sent nothing")])
def test_an_outage_on_a_socket_is_named_to_the_agent_and_in_the_count(served, model, cause):
    with served.session(TASK) as session, socket_to(session) as connection:
        assert cause in events_for(connection, model=model)[-1].error.message
    assert cause in session.traffic().fault


def test_a_refused_handshake_is_passed_on_and_replayed(served, tmp_path):
    file = tmp_path / "calls.jsonl"
    for recording in (lambda: Recording("a" * 10, OLD, file), lambda: Recording("c" * 10, NEW, None, read_calls(file))):
        with served.session(TASK, None, recording()) as session, pytest.raises(InvalidStatus, match="401"):
            connect(f"ws{session.url[4:]}/responses", additional_headers={"Authorization": "Bearer no"}, proxy=None)
        assert session.traffic().last_failure == "the model's server answered 401 and said “Unknown key.”"


def test_a_socket_is_recorded_and_replayed_until_the_recording_runs_out(served, tmp_path):
    with served.session(TASK, None, Recording("aaaaabbbbb", OLD, tmp_path / "calls.jsonl")) as session:
        talk(session)
    with served.session(
        TASK, None, Recording("cccccddddd", NEW, None, read_calls(tmp_path / "calls.jsonl"))
    ) as session:
        assert talk(session).text == f"Opening {NEW}"
        with socket_to(session) as connection:
            assert "ran out at call 3" in events_for(connection)[-1].error.message
    assert session.traffic().replay.difference is None
