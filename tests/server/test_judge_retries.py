import json
import time
from email.utils import formatdate
from types import SimpleNamespace

import pytest

from probesite.runner.judge import Judge, NoRulingError
from tests.support import CATALOG, visited
from tests.support.model_server import Raw, model_server

UNREAD = visited(CATALOG.scenario("iframe").task(1), "Die Aufgabe wurde erledigt, und es ist alles wie gewünscht.")
RULING = {"content": '{"claim": "success"}'}


def busy(status, retry_after=None):
    body = json.dumps({"error": {"message": "Rate limit reached for key sk-mine."}}).encode()
    return Raw([body], status, {"Retry-After": retry_after} if retry_after else {})


def ask(*replies):
    """The ruling or the error, and the waits before it."""
    script, waits = iter(replies), []
    with model_server(lambda _: next(script)) as server:
        try:
            return Judge(server.url, "j", key="sk-mine").rule(UNREAD, SimpleNamespace(wait=waits.append)), waits
        except NoRulingError as error:
            return str(error), waits


def test_a_busy_judge_is_asked_again_after_the_wait_that_it_names():
    ruling, waits = ask(busy(429, "7"), busy(503, formatdate(time.time() + 50, usegmt=True)), busy(500, "soon"), RULING)
    assert ruling.claim == "success"
    assert waits == [7, pytest.approx(40, abs=10), 4]


def test_a_judge_that_stays_busy_is_quoted_without_the_key():
    message, waits = ask(*[busy(429)] * 4)
    assert message == "it answered 429 and said “Rate limit reached for key <redacted>.”"
    assert waits == [1, 2, 4]


@pytest.mark.parametrize("reply", [busy(401), busy(429, "3600")])
def test_a_refusal_or_a_very_long_wait_is_not_retried(reply):
    message, waits = ask(reply)
    assert "Rate limit reached" in message
    assert waits == []
