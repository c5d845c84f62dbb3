"""Starting an episode of gauntlet-5 against starting one of cookie-banner, through the control API.

python benchmarks/gauntlet.py
"""

import asyncio
import functools
import itertools
import json
import tempfile
from pathlib import Path

from serving import Caller, in_turns, probesite

ROUNDS, CALLS = 61, 26  # twice round the flows


async def measure(server: dict[str, str]) -> None:
    caller, seeds = Caller(server), itertools.count(1)

    async def start(scenario: str) -> None:
        await caller.control.ask("/api/episodes", json.dumps({"scenario": scenario, "seed": next(seeds)}))

    sides = {name: functools.partial(start, name) for name in ("gauntlet-5", "cookie-banner")}
    hard, plain = (await in_turns(sides, ROUNDS, CALLS)).values()
    print(f"gauntlet-5 {hard * 1000:.1f} ms, cookie-banner {plain * 1000:.1f} ms: {hard / plain:.2f} times (aim: 2)")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, probesite(Path(folder, "store.db")) as server:
        asyncio.run(measure(server))
