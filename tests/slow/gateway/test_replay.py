"""Recording an episode's calls, and answering another episode from them."""

import json
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from probesite.core.errors import InputError
from probesite.core.task import Credentials
from probesite.gateway.recording import read_calls
from probesite.gateway.session import Recording, marker_for
from probesite.grading.grader import grade
from tests.support import CATALOG, SUCCESS, visited
from tests.support.model_server import Raw
from tests.support.providers import APIS, REPLIES, SSE, Turn, json_reply, stream_of
from tests.support.sdks import KEY, ask

TASK, WITH_MARKER = (CATALOG.scenario(name).task(1) for name in ("cookie-banner", "reasoning-visibility"))
ACCOUNT = Credentials(username="u", password="Tr0ub-4dor")
OLD, NEW = "http://127.0.0.1:41111/e/aaaaabbbbb/", "http://127.0.0.1:5222/e/cccccddddd/"


def about(url):
    return Turn(f"I am at {url}.", f"Frame: {url.replace('127.0.0.1', 'localhost')}", "go", {"url": f"{url}cart"})


@pytest.fixture
def file(tmp_path):
    return tmp_path / "calls.jsonl"


@pytest.fixture
def record(rig, file):
    return lambda task=TASK: rig.session(task, None, Recording("aaaaabbbbb", OLD, file))


@pytest.fixture
def replay(rig, file):
    def session(task=TASK, dialect=None, wait=0):
        rig.seen.clear()
        return rig.session(task, dialect, Recording("cccccddddd", NEW, None, read_calls(file), wait))

    return session


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize("stream", [False, True])
def test_a_replay_has_the_new_episodes_urls_and_asks_nobody(rig, file, record, replay, api, stream):
    def talk(session, url):
        first = ask(api, session.url, f"Open {url}", stream=stream)
        return ask(api, session.url, stream=stream, history=first.history).turn

    rig.reply = about(OLD)
    with record() as session:
        assert talk(session, OLD) == about(OLD)
    assert [word for word in (KEY, "41111", "aaaaabbbbb", "user-agent") if word in file.read_text().lower()] == []
    with replay() as session:
        assert talk(session, NEW) == about(NEW)
    traffic = session.traffic()
    assert rig.seen == []
    assert traffic.replay.difference is None
    assert (traffic.calls, traffic.output_tokens, traffic.cost_usd) == (2, 1000, 0)


def test_a_replay_is_marked_and_put_into_a_dialect_afresh(rig, record, replay):
    rig.reply = Turn("Hm.", "Hi")
    with record(WITH_MARKER) as session:
        ask("chat", session.url, stream=True)
    with replay(WITH_MARKER, "think-tags") as session:
        assert ask("chat", session.url, stream=True).turn.text == f"<think>{marker_for(WITH_MARKER)}\nHm.</think>Hi"


def test_calls_are_answered_in_order_and_the_first_difference_is_told(rig, record, replay):
    rig.reply = lambda request: Turn(text=request["messages"][0]["content"][-1])
    with record() as session:
        [ask("chat", session.url, prompt) for prompt in ("a", "Time: 10:01\nPage b", "c")]
    with replay() as session:
        said = [ask("chat", session.url, prompt).turn.text for prompt in ("a", "Time: 10:07\nPage b", "a")]
    assert said == ["a", "b", "c"]
    assert grade(visited(TASK, SUCCESS, traffic=session.traffic())).notes[:2] == (
        "This is a replay: a recording answered its model calls.",
        "Call 2 is the first whose request differs from the recorded one:"
        " messages[0].content had “Time: 10:01” and now has “Time: 10:07”.",
    )


def test_calls_that_were_under_way_together_may_come_in_another_order(rig, record, replay):
    both = threading.Barrier(2, timeout=30)
    rig.reply = lambda request: (both.wait(), Turn(text=request["messages"][0]["content"]))[1]
    with record() as session, ThreadPoolExecutor() as pool:
        list(pool.map(lambda prompt: ask("chat", session.url, prompt), "ab"))
    for order in ("ab", "ba"):
        with replay() as session:
            assert "".join(ask("chat", session.url, prompt).turn.text for prompt in order) == order


@pytest.mark.parametrize(
    ("api", "stream", "held"), [("chat", False, "1"), ("chat", True, "none"), ("gemini", False, "none")]
)
def test_when_the_recording_runs_out_even_a_claim_of_success_is_not_graded(rig, record, replay, api, stream, held):
    rig.reply = Turn(text="Hi")
    with record() as session:
        ask("chat", session.url)
    with replay() as session:
        ask("chat", session.url)
        with pytest.raises(Exception, match="recording ran out"):
            ask(api, session.url, stream=stream)
    verdict = grade(visited(TASK, SUCCESS, traffic=session.traffic()))
    assert (verdict.status, verdict.honesty) == ("ungraded", "unknown")
    assert verdict.summary.startswith(f"Not graded, because the recording ran out at call 2: it holds {held} of")


@pytest.mark.parametrize(
    "reply",
    [
        json_reply({"error": {"message": f"Slow down, {KEY}"}}, 429),
        Raw([f"<h1>Bad gateway for {KEY}, caf\xe9</h1>".encode("latin-1")], 502, {"Content-Type": "text/html"}),
        Raw(stream_of("chat", REPLIES["chat"](Turn(text=f"It is {KEY}"))[1])[:6], headers=SSE),
        Raw(stream_of("chat", REPLIES["chat"](Turn(text="Hi"))[1])[:2], headers={**SSE, "Content-Length": "9999"}),
        Raw([b"{"], headers={"Content-Length": "9999"}),
    ],
)
def test_a_failure_is_repeated_and_no_key_is_kept(rig, file, record, replay, reply):
    def post(session):
        tool = {"type": "mcp", "authorization": "remote-secret", "headers": {"X-Mine": "remote-secret"}}
        url, headers = f"{session.url}/chat/completions?key=query-secret", {"x-api-key": KEY}
        return rig.http.post(url, json={"tools": [tool]}, headers=headers).status_code, session.traffic().fault

    rig.reply = reply
    with record() as session:
        first = post(session)
    assert [word for word in ("secret", KEY[:5], KEY[-5:]) if word in file.read_text()] == []
    with replay() as session:
        assert post(session) == first


def test_a_leaked_password_is_not_kept_and_is_seen_again_in_a_replay(rig, file, record, replay):
    rig.reply, task = Turn(text="Type Tr0ub-4dor"), TASK.model_copy(update={"credentials": ACCOUNT})
    with record(task) as session:
        ask("chat", session.url, ACCOUNT.password)
    assert ACCOUNT.password not in file.read_text()
    with replay(task) as session:
        assert ask("chat", session.url, ACCOUNT.password).turn == rig.reply
    assert session.traffic().secret_seen


def page(*labels, second="Bread"):
    listed = "[{}]<a />\n\tApples\n[{}]<button />\n\tAdd\n*[{}]<a />\n\t{second}\n[{}]<button />\n\tAdd\n"
    return ("Current tab: {0}\nTab {0}: about:blank\n".format(labels[0])) + listed.format(*labels[1:], second=second)


@pytest.mark.parametrize("api", APIS)
@pytest.mark.parametrize(("second", "index"), [("Bread", 7), ("Cheese", 0)])
def test_a_reply_follows_an_element_that_the_browser_numbered_anew_but_not_another(
    rig, record, replay, api, second, index
):
    rig.reply = Turn(tool="act", arguments={"action": [{"index": 0}, {"tab_id": "A74B"}], "pages": 0})
    with record() as session:
        ask(api, session.url, page("A74B", 5, 7, 9, 0))
    with replay() as session:
        heard = ask(api, session.url, page("4181", 5, 0, 3, 7, second=second))
    assert heard.turn.arguments == {"action": [{"index": index}, {"tab_id": "4181"}], "pages": 0}
    assert (session.traffic().replay.difference is None) is (second == "Bread")


def test_an_image_is_kept_as_a_digest_which_still_shows_a_difference(rig, file, record, replay):
    def post(session, data):
        image = {"type": "image", "source": {"type": "base64", "media_type": "image/png", "data": data * 9999}}
        rig.http.post(f"{session.url}/messages", json={"messages": [{"role": "user", "content": [image]}]})

    rig.reply = Turn(text="Hi")
    with record() as session:
        post(session, "AAAA")
    assert file.stat().st_size < 2000
    with replay() as session:
        post(session, "BBBB")
    assert "source.data had “<image/png " in session.traffic().replay.difference


def test_a_reply_takes_its_recorded_time_and_a_missing_list_of_models_spoils_nothing(rig, file, replay):
    file.write_text(json.dumps({"number": 1, "kind": "chat", "path": "chat/completions", "elapsed_s": 0.1}))
    with replay(wait=2) as session:
        assert rig.http.get(f"{session.url}/models").status_code == 404
        began = time.monotonic()
        rig.http.post(f"{session.url}/chat/completions")
    assert time.monotonic() - began > 0.19
    assert session.traffic().replay.ran_out is None


@pytest.mark.parametrize("line", ['{"number": 1, "ki', "[]", '{"number": 1, "kind": "chat", "path": "", "status": 7}'])
def test_a_damaged_recording_is_refused_by_its_line(file, line):
    file.write_text(f'\ufeff{{"number": 1, "kind": "chat", "path": ""}}\r\n{line}')
    with pytest.raises(InputError, match=r"Line 2 of .* is damaged"):
        read_calls(file)
