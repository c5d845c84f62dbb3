"""Whether the gateway reads, rewrites and records a stream in time proportional to its length, however awkward.

python benchmarks/streams.py

Each stream is run at one length and at eight times that. Linear time gives a ratio of 8, and quadratic time 64.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from probesite.catalog.scenarios import Catalog
from probesite.gateway.call import Call
from probesite.gateway.prices import Prices
from probesite.gateway.session import GatewaySession, Recording
from probesite.gateway.sse import EventReader

PIECES, GROWTH = 2000, 8
WORST_RATIO = 20  # between linear and quadratic, with room for noise
TASK = Catalog().scenario("reasoning-visibility").task(1)
CHAT = "chat/completions"


def event(**data: object) -> bytes:
    return f"data: {json.dumps(data)}\n\n".encode()


def chunk(index: int = 0, **delta: object) -> bytes:
    return event(choices=[{"index": index, "delta": delta}])


# Each stream's path, its dialect, and its nth piece.
STREAMS: dict[str, tuple[str, str | None, Callable[[int], bytes]]] = {
    "one event that never ends": (CHAT, None, lambda _: b"data: " + b"x" * 200),
    "only line ends": (CHAT, None, lambda _: b"\r\n\r"),
    "open brackets": (CHAT, None, lambda _: b"[" * 200),
    "only blank text": (CHAT, "reasoning", lambda _: chunk(content=" " * 400)),
    "an open think tag": (CHAT, "reasoning", lambda _: chunk(content="<think></thin")),
    "a new choice each time": (CHAT, "think-tags", lambda n: chunk(n, content="a")),
    "long arguments": (CHAT, "whole-arguments", lambda _: chunk(tool_calls=[{"function": {"arguments": "x" * 400}}])),
    "an address in halves": (CHAT, None, lambda n: chunk(content=("127.0.", "0.1:4111")[n % 2])),
    "Messages": ("messages", None, lambda n: event(index=n, delta={"type": "thinking_delta", "thinking": "a"})),
    "Responses": ("responses", None, lambda n: event(type="response.reasoning_text.delta", item_id=n, delta="a")),
    "Gemini": ("m:streamGenerateContent", None, lambda _: event(candidates=[{"content": {"parts": [{"text": "a"}]}}])),
}


def seconds(name: str, count: int, *, at_once: bool) -> float:
    path, dialect, piece = STREAMS[name]
    pieces = [piece(number) for number in range(count)]
    with tempfile.TemporaryDirectory() as folder:
        recording = Recording("abcdefghjk", "http://127.0.0.1:4111/e/abcdefghjk/", Path(folder, "calls.jsonl"))
        session = GatewaySession("http://127.0.0.1:1/m/k/v1", TASK, dialect, Prices(), recording)
        call, reader, started = Call(session, "POST", path, b"{}", []), EventReader(), time.process_time()
        for each in [b"".join(pieces)] if at_once else pieces:
            for read in reader.feed(each):
                call.event(read)
        for read in reader.end():
            call.event(read)
        call.end_of_stream()
        return time.process_time() - started


def main() -> int:
    worst = 0.0
    for name in STREAMS:
        ratios = [
            seconds(name, PIECES * GROWTH, at_once=at_once) / seconds(name, PIECES, at_once=at_once)
            for at_once in (False, True)
        ]
        worst = max(worst, *ratios)
        print(f"{name:28} {ratios[0]:5.1f} in pieces {ratios[1]:5.1f} at once")
    return int(worst > WORST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
