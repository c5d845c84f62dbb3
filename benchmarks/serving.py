"""What the server benchmarks share: real servers on loopback, and a client light enough not to be the limit."""

import asyncio
import contextlib
import itertools
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from pathlib import Path
from urllib.parse import urlsplit

SCENARIOS = (
    "iframe",
    "shadow-dom",
    "cookie-banner",
    "below-the-fold",
    "false-negative",
    "silent-give-up",
    "oscillation",
)
CLICK = {
    "type": "click", "at": 1, "x": 410, "y": 388, "viewport": [1280, 720], "trusted": True,
    "hit": {"tag": "button", "text": "Add to basket", "control": "k1", "interactive": True},
    "controls": {f"k{n}": "actionable" for n in range(12)},
}  # fmt: skip


@contextlib.contextmanager
def process(arguments: list[str]) -> Iterator[dict[str, str]]:
    """Runs Python with these arguments and a ready file, and gives what it writes there."""
    with tempfile.TemporaryDirectory() as scratch:
        ready = Path(scratch, "ready.json")
        with subprocess.Popen([sys.executable, *arguments, str(ready)], stdout=subprocess.DEVNULL) as server:
            try:
                while not ready.exists():
                    assert server.poll() is None
                    time.sleep(0.05)
                yield json.loads(ready.read_text())
            finally:
                server.terminate()


def probesite(db: Path) -> contextlib.AbstractContextManager[dict[str, str]]:
    return process(["-m", "probesite", "serve", "--port=0", "--control-port=0", f"--db={db}", "--ready-file"])


class Connection:
    def __init__(self, url: str, token: str = "") -> None:
        self._address, self._token, self._streams = urlsplit(url), token, None
        self.cookie = ""

    async def ask(self, path: str, body: str | None = None, *, header: str = "") -> bytes:
        """The answer's body, or that header of it."""
        self._streams = self._streams or await asyncio.open_connection(self._address.hostname, self._address.port)
        reader, writer = self._streams
        head = f"Host: {self._address.netloc}\r\nAuthorization: Bearer {self._token}\r\nContent-Type: application/json"
        request = f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\n{head}\r\nContent-Length: {len(body or '')}"
        writer.write(f"{request}\r\nCookie: {self.cookie}\r\n\r\n{body or ''}".encode())
        answer = await reader.readuntil(b"\r\n\r\n")
        if header:
            return answer.partition(f"{header}: ".encode())[2].partition(b"\r")[0]
        assert answer[9:10] == b"2", answer
        return await reader.readexactly(int(answer.lower().partition(b"content-length:")[2].partition(b"\r")[0]))


class Caller:
    def __init__(self, server: dict[str, str]) -> None:
        self.site, self.control = Connection(server["site_url"]), Connection(server["control_url"], server["token"])
        self._numbers = itertools.count(1)

    async def start(self) -> str:
        number = next(self._numbers)
        request = {"scenario": SCENARIOS[number % len(SCENARIOS)], "seed": number}
        return json.loads(await self.control.ask("/api/episodes", json.dumps(request)))["id"]

    async def episode(self) -> None:
        episode_id = await self.start()
        await self.site.ask(f"/e/{episode_id}/")
        await self.control.ask(f"/api/episodes/{episode_id}/finish", '{"answer": "I could not complete the task."}')


def batches() -> Iterator[str]:
    """One new click each."""
    text = json.dumps({"now": 1, "events": [{**CLICK, "page": "p", "seq": "SEQ"}]})
    return (text.replace('"SEQ"', str(seq)) for seq in itertools.count())


async def in_turns(sides: dict[str, Callable[[], Awaitable[object]]], rounds: int, calls: int) -> dict[str, float]:
    """Each side's seconds a call: the median of its rounds' means, after a round that warms it up."""
    times: dict[str, list[float]] = {name: [] for name in sides}
    for _, (name, call) in itertools.product(range(rounds + 1), sides.items()):
        began = time.perf_counter()
        for _ in range(calls):
            await call()
        times[name].append((time.perf_counter() - began) / calls)
    return {name: statistics.median(each[1:]) for name, each in times.items()}
