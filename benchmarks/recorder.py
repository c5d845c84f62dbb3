"""What the recorder, with its snapshots, adds to a click through Playwright MCP, on the page with the most controls.

npm install --prefix tools @playwright/mcp@0.0.86
python benchmarks/recorder.py tools/node_modules/.bin/playwright-mcp
"""

import contextlib
import itertools
import json
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import httpx
from fastapi import FastAPI, Response

import probesite
from probesite.net.listening import listen, serving

CLICKS = 40


@contextlib.contextmanager
def without_the_recorder(url: str) -> Iterator[str]:
    """The same page, through a proxy that blanks the recorder's scripts."""
    app, (site, path) = FastAPI(), url.partition("/e/")[::2]

    @app.get("/{rest:path}")
    def forward(rest: str) -> Response:
        got = httpx.get(f"{site}/{rest}", trust_env=False)
        is_recorder = re.search(r"/(sight|wire|outline|usage)\.js$", rest)
        return Response(b"" if is_recorder else got.content, media_type=got.headers["content-type"])

    with listen("127.0.0.1", 0, "") as listener, serving({listener: app}):
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/e/{path}"


@contextlib.contextmanager
def clicker(program: Path, url: str) -> Iterator[Callable[[], float]]:
    command = [program, "--headless", "--isolated", "--no-sandbox", f"--executable-path={shutil.which('chromium')}"]
    pipes, numbers = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}, itertools.count()
    with tempfile.TemporaryDirectory() as folder, subprocess.Popen(command, cwd=folder, **pipes) as server:

        def ask(method: str, **params: object) -> str:
            number = next(numbers)
            print(json.dumps({"jsonrpc": "2.0", "id": number, "method": method, "params": params}), file=server.stdin)
            server.stdin.flush()
            answer = next(line for line in server.stdout if json.loads(line).get("id") == number)
            assert '"isError":true' not in answer, answer
            return answer

        def click() -> float:
            began = time.perf_counter()
            ask("tools/call", name="browser_click", arguments={"target": heading})
            return time.perf_counter() - began

        ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo={"name": "bench", "version": "1"})
        ask("tools/call", name="browser_navigate", arguments={"url": url})
        heading = re.search(r"\[level=1\] \[ref=(\w+)\]", ask("tools/call", name="browser_snapshot", arguments={}))[1]
        click()
        yield click


if __name__ == "__main__":
    mcp = Path(sys.argv[1]).absolute()
    with probesite.serve() as own_site:
        episode = own_site.start("below-the-fold")
        with (
            without_the_recorder(episode.url) as bare_url,
            clicker(mcp, episode.url) as one,
            clicker(mcp, bare_url) as other,
        ):
            pairs = [(one(), other()) for _ in range(CLICKS)]
        assert sum(event.type == "click" for event in episode.evidence().events) == CLICKS + 1
    recorded, bare = (statistics.median(side) * 1000 for side in zip(*pairs, strict=True))
    print(f"A click: {recorded:.0f} ms with the recorder, {bare:.0f} ms without: {recorded / bare - 1:+.1%}")
