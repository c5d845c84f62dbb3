"""Whether anything slows down as it grows: a store of 100,000 episodes, and a run of 10,000, against 1,000 of each.

python benchmarks/growth.py [store] [run]
"""

import asyncio
import contextlib
import functools
import os
import sqlite3
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from serving import Caller, batches, in_turns, probesite

from probesite.browser.chromium import launch

SMALL, LARGE_STORE, LARGE_RUN = 1_000, 100_000, 10_000
_REAL = 100


async def _fill(server: dict[str, str]) -> None:
    caller = Caller(server)
    for _ in range(_REAL):
        episode_id, bodies = await caller.start(), batches()
        for _ in range(10):
            await caller.site.ask(f"/e/{episode_id}/_m", next(bodies))
        await caller.control.ask(f"/api/episodes/{episode_id}/finish", '{"clock": "virtual"}')


def store_of(size: int, folder: Path) -> Path:
    """A hundred real episodes with ten events each, and copies of them under other random ids."""
    path = folder / f"{size}.db"
    with probesite(path) as server:
        asyncio.run(_fill(server))
    with contextlib.closing(sqlite3.connect(path)) as database, database:
        database.execute("CREATE TEMP TABLE copy (id, source, age)")
        sources = [row[0] for row in database.execute("SELECT id FROM episode")]
        copies = ((os.urandom(5).hex() + str(n), sources[n % _REAL], n) for n in range(size - _REAL))
        database.executemany("INSERT INTO copy VALUES (?, ?, ?)", copies)
        database.execute(
            "INSERT INTO episode SELECT copy.id, started_at - age, task, finished_at, closing, verdict"
            " FROM copy JOIN episode ON episode.id = source"
        )
        database.execute("INSERT INTO event SELECT id, page, seq, data FROM copy JOIN event ON episode_id = source")
    return path


async def _compare_stores(small: dict[str, str], large: dict[str, str]) -> None:
    sides = {}
    for size, server in ((SMALL, small), (LARGE_STORE, large)):
        caller, token = Caller(server), f"?token={server['token']}"
        cookie = await caller.control.ask(f"/{token}", header="set-cookie")
        caller.control.cookie = cookie.decode().partition(";")[0]
        pages = {"the catalogue": "/", "an episode's page": f"/episodes/{await caller.start()}", "past runs": "/runs"}
        sides["an episode", size] = caller.episode
        sides |= {(name, size): functools.partial(caller.control.ask, path) for name, path in pages.items()}
    times = await in_turns(sides, 9, 35)
    for name in dict.fromkeys(name for name, _ in times):
        before, after = times[name, SMALL] * 1000, times[name, LARGE_STORE] * 1000
        print(f"{name}: {before:.2f} ms at {SMALL:,}, {after:.2f} ms at {LARGE_STORE:,}: {after / before:.2f}")


def stores(folder: Path) -> None:
    with probesite(store_of(SMALL, folder)) as small, probesite(store_of(LARGE_STORE, folder)) as large:
        asyncio.run(_compare_stores(small, large))


def _timed(*arguments: object) -> tuple[float, float]:
    """Seconds, and the most megabytes in memory."""
    began, quiet = time.perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    child = subprocess.Popen([sys.executable, "-m", "probesite", *map(str, arguments)], **quiet)
    _, status, usage = os.wait4(child.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - began, usage.ru_maxrss / 1000


def runs(folder: Path) -> None:
    """The agent is curl, which only opens the page, so that the time is probesite's."""
    measured = {}
    for size in (SMALL, LARGE_RUN):
        out, agent = folder / f"run-{size}", ("curl", "--silent", "--noproxy", "*", "--output", os.devnull, "{url}")
        measured["run", size] = _timed("run", f"--seeds=1-{size // 10}", "--jobs=4", "--out", out, "--", *agent)
        measured["regrade", size], measured["report", size] = _timed("regrade", out), _timed("report", out)
        with sync_playwright() as playwright, launch(playwright) as browser:
            page, began = browser.new_page(), time.perf_counter()
            page.goto((out / "report.html").as_uri())
            page.screenshot()
            measured["opening report.html", size] = (
                time.perf_counter() - began,
                (out / "report.html").stat().st_size / 1e6,
            )
    for name in dict.fromkeys(name for name, _ in measured):
        (before, small), (after, large) = measured[name, SMALL], measured[name, LARGE_RUN]
        print(f"{name}: {before:.1f} s, then {after:.1f} s: {after / before:.1f}. {small:.1f} MB, then {large:.1f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for part in sys.argv[1:] or ("store", "run"):
            {"store": stores, "run": runs}[part](Path(scratch))
