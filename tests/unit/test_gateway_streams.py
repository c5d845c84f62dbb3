"""The gateway's readers of streams, on pieces that break anywhere and on input that makes no sense."""

import copy
import json
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from probesite.gateway.call import Call
from probesite.gateway.masks import Masks
from probesite.gateway.prices import Prices
from probesite.gateway.recording import read_calls
from probesite.gateway.session import GatewaySession, Recording
from probesite.gateway.sse import EventReader
from tests.support import CATALOG
from tests.support.providers import REPLIES, Turn, pieces

TASK = CATALOG.scenario("reasoning-visibility").task(1)
PATHS = {"chat": "chat/completions", "responses": "responses", "anthropic": "messages", "gemini": "m:generateContent"}
NONSENSE = [None, True, -1, 1e400, 10**400, "", "x", "\ud83d", [], [[]], [{}], {}, {"type": []}]


def read(parts):
    reader = EventReader()
    return [*(event for part in parts for event in reader.feed(part)), *reader.end()]


@given(st.sampled_from(["\n", "\r\n", "\r"]), st.integers(1, 30))
def test_events_are_the_same_wherever_the_stream_breaks(line_end, size):
    stream = '\ufeffevent: a\ndata: {"é":\ndata:1}\n\n: ping\n\ndata: [DONE]'.replace("\n", line_end).encode()
    events = read(pieces(stream, size))
    assert [(event.name, event.data) for event in events if event.data] == [("a", {"é": 1}), (None, "[DONE]")]
    assert b"".join(event.raw for event in events) == stream


@given(st.lists(st.sampled_from([b"data:", b"event:", b"\r", b"\n", b"\xff", b"{", b"}", b"[" * 3000, b"\0"])))
def test_any_bytes_pass_through_whole(parts):
    assert b"".join(event.raw for event in read(parts)) == b"".join(parts)


def spoiled(value, dice):
    value = holder = copy.deepcopy([value])
    while True:
        place = dice.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not (isinstance(holder[place], dict | list) and holder[place]) or dice.random() < 0.2:
            holder[place] = copy.deepcopy(dice.choice(NONSENSE))
            return value[0]
        holder = holder[place]


@pytest.mark.parametrize(
    ("api", "dialect"),
    [(api, None) for api in PATHS] + [("chat", d) for d in ("think-tags", "whole-arguments", "split-arguments")],
)
def test_a_reply_of_any_shape_is_passed_on_counted_and_recorded(api, dialect, tmp_path):
    dice, file = random.Random(1), tmp_path / "calls.jsonl"
    whole, sent = REPLIES[api](Turn("Hm, well.", "Closing.", "click", {"label": "All"}))
    session = GatewaySession("http://g/v1", TASK, dialect, Prices.parse(["1,2"]), Recording("id", "http://s:1/", file))
    said = {"role": "assistant", "content": "<think>", "reasoning": "t", "tool_calls": [{"id": "a"}]}
    for _ in range(40):
        request = json.dumps(spoiled({"model": "m", "messages": [said]}, dice)).encode()
        assert Call(session, "POST", PATHS[api], request, []).whole(200, "", json.dumps(spoiled(whole, dice)).encode())
        call = Call(session, "POST", PATHS[api], request, [])
        events = read(f"data: {json.dumps(spoiled(each, dice))}\n\n".encode() for each in sent)
        assert [passed for event in events for passed in call.event(event)] + call.end_of_stream()
    assert json.loads(session.traffic().model_dump_json())["calls"] == len(read_calls(file)) == 80


@given(
    st.lists(st.sampled_from(["127.0.0.1:4111", "127.0.0.1%3A4111", "abcdefghjk", "abc", "/", " "])), st.integers(1, 9)
)
def test_masks_reach_across_pieces_and_keep_two_texts_apart(words, size):
    old = Masks.of_episode("abcdefghjk", "http://127.0.0.1:4111/e/abcdefghjk/", "http://127.0.0.1:1/m/k/v1")
    new = Masks.of_episode("zzzzzyyyyy", "http://127.0.0.1:52/e/zzzzzyyyyy/", "http://127.0.0.1:2/m/k/v1")
    text = "".join(words)
    events = [{"index": index, "delta": {"text": piece}} for piece in pieces(text, size) for index in (0, 1)]
    replayed = [new.restored(event) for event in old.masked_stream(events)]
    for index in (0, 1):
        got = "".join(event["delta"]["text"] for event in replayed if event["index"] == index)
        assert got == text.replace("4111", "52").replace("abcdefghjk", "zzzzzyyyyy")
