"""Durable event ingest against an empty FastAPI route, and an episode against durable event writes.

python benchmarks/ingest.py [FOLDER]     where the store goes; a real disk, not memory
"""

import asyncio
import json
import statistics
import sys
import tempfile
import threading
import time
from pathlib import Path

from serving import Caller, Connection, batches, in_turns, probesite, process

CLIENTS, ROUNDS, ROUND_S = 64, 5, 2


def serve_an_empty_route(ready: Path) -> None:
    from fastapi import FastAPI

    from probesite.net.listening import listen, serving
    from probesite.store.run_folder import write_whole

    app = FastAPI()

    @app.post("/")
    async def empty() -> dict[str, bool]:
        return {"ok": True}

    with listen("127.0.0.1", 0, "") as listener, serving({listener: app}):
        write_whole(ready, json.dumps({"url": f"http://127.0.0.1:{listener.getsockname()[1]}"}))
        threading.Event().wait()


async def rate(url: str, paths: list[str]) -> float:
    async def client(path: str) -> int:
        connection, bodies, count = Connection(url), batches(), 0
        while time.perf_counter() < began + ROUND_S:
            await connection.ask(path, next(bodies))
            count += 1
        return count

    began = time.perf_counter()
    return sum(await asyncio.gather(*map(client, paths))) / (time.perf_counter() - began)


async def measure(server: dict[str, str], empty_url: str) -> None:
    caller, rounds = Caller(server), []
    for _ in range(ROUNDS):
        paths = [f"/e/{await caller.start()}/_m" for _ in range(CLIENTS)]
        rounds.append((await rate(server["site_url"], paths), await rate(empty_url, ["/"] * CLIENTS)))
    ours, empty = (statistics.median(side) for side in zip(*rounds, strict=True))
    print(f"{CLIENTS} clients: {ours:,.0f} durable events a second, {empty:,.0f} empty calls: {ours / empty:.2f}")

    path, bodies = f"/e/{await caller.start()}/_m", batches()
    times = await in_turns({"event": lambda: caller.site.ask(path, next(bodies)), "episode": caller.episode}, 9, 70)
    event, episode = times["event"] * 1000, times["episode"] * 1000
    print(f"One client: an episode {episode:.2f} ms, a durable event {event:.2f} ms: {episode / event:.1f}")


if __name__ == "__main__":
    if sys.argv[1:2] == ["--empty"]:
        serve_an_empty_route(Path(sys.argv[2]))
    with (
        tempfile.TemporaryDirectory(dir=(sys.argv[1:] or [None])[0]) as scratch,
        probesite(Path(scratch, "store.db")) as probesite_server,
        process([__file__, "--empty"]) as empty_server,
    ):
        asyncio.run(measure(probesite_server, empty_server["url"]))
