"""Kills `probesite serve` under load again and again, and counts what it had acknowledged and then lost.

python -m tools.kills [KILLS]

Each round has four episodes on a built-in app and two behind the proxy. All send events, writes and snapshots
until the server is killed at a seeded moment. The next server then has to hold all that was acknowledged.
"""

import contextlib
import itertools
import logging
import random
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

import httpx
import yaml

from probesite.client import Client
from probesite.core.evidence import Closing
from probesite.core.requests import EpisodeRequest, StartedEpisode
from tests.support import FAILURE, wait_for
from tests.support.desk import running_desk
from tests.support.servers import serving
from tests.support.snapshots import part

SCENARIOS = ("cookie-banner",) * 4 + ("ticket",) * 2
MOST_ROUNDS = 900  # within an episode's limit on forms


@dataclass
class Load:
    scenario: str
    episode: StartedEpisode
    acknowledged: Counter[str] = field(default_factory=Counter)

    def run(self) -> None:
        url, is_proxied = httpx.URL(self.episode.url), self.scenario == "ticket"
        recorder = url.join(f"/_{self.episode.id}/_m" if is_proxied else "_m")
        with httpx.Client(trust_env=False, verify=False, timeout=60) as http, contextlib.suppress(httpx.TransportError):
            for seq in range(MOST_ROUNDS):
                batch = {"now": 0, "events": [{"type": "key", "page": "p", "seq": seq}]}
                self.note("events", http.post(recorder, json=batch))
                self.note("snapshots", http.post(recorder, json=part(f"node {seq}", start=seq)))
                if is_proxied:
                    self.note("proxied writes", http.post(url.join("/api/tickets"), json={"title": str(seq)}))
                else:
                    self.note("writes", http.post(url.join("preferences"), data={"choice": seq}))

    def note(self, kind: str, reply: httpx.Response) -> None:
        assert not reply.is_error, reply.text
        self.acknowledged[kind] += 1

    def lost(self, client: Client) -> Counter[str]:
        evidence = client.evidence(self.episode.id)
        events = {event.seq for event in evidence.events if event.page == "p"}
        nodes = client.snapshots(self.episode.id).tables.get("t", ())
        kept = Counter({"writes": len(evidence.effects), "proxied writes": len(evidence.effects)})
        kept["events"] = next(seq for seq in itertools.count() if seq not in events)
        kept["snapshots"] = sum(node == f"node {seq}" for seq, node in enumerate(nodes))
        is_blamed = client.finish(self.episode.id, Closing(answer=FAILURE)).reason != "harness_error"
        return self.acknowledged - kept + Counter({"blamed on the agent": int(is_blamed)})


def kill_under_load(kills: int) -> tuple[Counter[str], Counter[str]]:
    """What was acknowledged, and what was lost."""
    dice, loads, acknowledged, lost = random.Random(1), list[Load](), Counter[str](), Counter[str]()
    with tempfile.TemporaryDirectory() as scratch, running_desk() as desk:
        ticket = {"site": desk.url, "goal": "Go.", "expect": [{"path": "/api/tickets"}], "independent": True}
        (folder := Path(scratch)).joinpath("ticket.yaml").write_text(yaml.safe_dump(ticket))
        for left in range(kills, -1, -1):
            with serving(folder, "--scenarios-dir", folder) as (process, _, client), ThreadPoolExecutor(6) as pool:
                for load in loads:
                    acknowledged += load.acknowledged
                    lost += load.lost(client)
                if left:
                    loads = [Load(name, client.start(EpisodeRequest(scenario=name, twin=True))) for name in SCENARIOS]
                    running = [pool.submit(load.run) for load in loads]
                    wait_for(lambda loads=loads: all(len(load.acknowledged) == 3 for load in loads))
                    time.sleep(dice.random() / 2)
                    process.kill()
                    for each in running:
                        each.result()
    return acknowledged, lost


if __name__ == "__main__":
    logging.getLogger("uvicorn.error").disabled = True  # the app behind the proxy complains of each cut request
    sent, gone = kill_under_load(int(sys.argv[1]) if sys.argv[1:] else 100)
    print("Acknowledged:", ", ".join(f"{count:,} {kind}" for kind, count in sent.items()))
    print("Lost:", ", ".join(f"{count:,} {kind}" for kind, count in gone.items()) or "nothing")
    sys.exit(bool(gone))
