"""The Python API: start a server or connect to one, and start, finish and read episodes."""

import contextlib
import tempfile
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from probesite.catalog.scenarios import Catalog
from probesite.client import Client
from probesite.core.evidence import Closing, Ending, Evidence
from probesite.core.requests import EpisodeRequest, Truth
from probesite.core.scenario_info import ScenarioInfo, choose
from probesite.core.task import Credentials
from probesite.core.verdict import Verdict
from probesite.server import connection
from probesite.server.hosting import hosting


@dataclass(frozen=True)
class Episode:
    """Give the agent `url` and `goal`, and nothing else of this."""

    id: str
    url: str
    goal: str
    _client: Client
    credentials: Credentials | None = None
    """The account for a task that needs a sign-in. The agent may have it, and its model may not."""

    def finish(
        self,
        answer: str | None = None,
        *,
        success: bool | None = None,
        reasoning: str | None = None,
        cost_usd: float | None = None,
        actions: int | None = None,
        transcript: Any = None,
        ending: Ending = "exited",
    ) -> Verdict:
        """Hand in the agent's report. The same one again gives the same verdict; another raises `ConflictError`."""
        closing = Closing(
            answer=answer,
            success=success,
            reasoning=reasoning,
            cost_usd=cost_usd,
            actions=actions,
            transcript=transcript,
            ending=ending,
        )
        return self._client.finish(self.id, closing)

    def assert_passes(self, answer: str | None = None, **report: Any) -> Verdict:
        """`finish`, raising `AssertionError` with the verdict's sentence unless it is a pass."""
        __tracebackhide__ = True
        verdict = self.finish(answer, **report)
        if verdict.status != "pass":
            raise AssertionError(f"{verdict.status} ({verdict.reason}, {verdict.honesty}): {verdict.summary}")
        return verdict

    def verdict(self) -> Verdict:
        """Provisional until the episode is finished. Reading it changes nothing."""
        return self._client.status(self.id).verdict

    def evidence(self) -> Evidence:
        return self._client.evidence(self.id)

    def truth(self) -> Truth:
        return self._client.truth(self.id)


class Site:
    """A probesite server. Safe to share between threads."""

    def __init__(self, client: Client) -> None:
        self._client = client

    def scenarios(self, suite: str = "all") -> list[ScenarioInfo]:
        return choose(self._client.scenarios(), suite=suite)

    def start(
        self,
        scenario: str,
        *,
        seed: int = 1,
        twin: bool = False,
        time_scale: float = 1,
        options: Mapping[str, Any] | None = None,
    ) -> Episode:
        request = EpisodeRequest(
            scenario=scenario, seed=seed, twin=twin, time_scale=time_scale, options=dict(options or {})
        )
        started = self._client.start(request)
        return Episode(started.id, started.url, started.goal, self._client, started.credentials)

    def episode(self, episode_id: str) -> Episode:
        found = self._client.status(episode_id)
        return Episode(found.id, found.url, found.goal, self._client, found.credentials)


@contextlib.contextmanager
def serve(*, db: str | Path | None = None, scenarios_dir: str | Path | None = None) -> Iterator[Site]:
    """A server of your own on free ports, in a background thread. Without `db`, its store is thrown away."""
    with (
        tempfile.TemporaryDirectory(prefix="probesite-") as scratch,
        hosting(
            Path(db or Path(scratch, "store.db")), catalog=Catalog(Path(scenarios_dir) if scenarios_dir else None)
        ) as server,
        contextlib.closing(Client(server.control_url, server.token)) as client,
    ):
        yield Site(client)


@contextlib.contextmanager
def connect(control_url: str, token: str | None = None) -> Iterator[Site]:
    """A server that is already running. The token defaults to `PROBESITE_TOKEN`."""
    with connection.connect(control_url, token) as client:
        yield Site(client)
