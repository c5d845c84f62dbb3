"""An episode's life: start, record, finish. Both ports go through here."""

import asyncio
import secrets
import time
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from probesite.catalog.scenarios import Catalog
from probesite.catalog.web import Outcome
from probesite.core.api import EpisodeRequest
from probesite.core.errors import ConflictError, InputError, NotFoundError
from probesite.core.evidence import Closing, Effect, Event, Evidence, Facts, Report
from probesite.core.verdict import Verdict
from probesite.grading.grader import grade
from probesite.grading.transcripts import completed
from probesite.server.addresses import Addresses
from probesite.store.episodes import Episode, Store

# A browser's last request can still be on its way when its agent reports. Grading without it would call that a lie.
LAST_REQUEST_GRACE_S = 0.25

_ID_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class Episodes:
    def __init__(self, catalog: Catalog, store: Store, addresses: Addresses) -> None:
        self.catalog = catalog
        self.addresses = addresses
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()

    async def start(self, request: EpisodeRequest, *, caller: str | None = None) -> Episode:
        task = self.catalog.scenario(request.scenario).task(
            request.seed, twin=request.twin, time_scale=request.time_scale, options=request.options
        )
        if task.second_host and self.addresses.second_host(seen_as=caller) is None:
            raise InputError(
                f"{task.scenario} needs a second host name for the site. Start the server with --alt-url URL."
            )
        episode = Episode("".join(secrets.choice(_ID_ALPHABET) for _ in range(10)), time.time(), task)
        await self._store.add_episode(episode)
        return episode

    def get(self, episode_id: str) -> Episode:
        episode = self._store.episode(episode_id)
        if episode is None:
            raise NotFoundError(f"There is no episode {episode_id!r} in this server's store.")
        return episode

    def latest(self, count: int) -> list[Episode]:
        return self._store.latest(count)

    def effects(self, episode: Episode) -> list[Effect]:
        return self._store.effects(episode.id)

    def clock(self, episode: Episode) -> float:
        return round(time.time() - episode.started_at, 4)

    async def record(self, episode_id: str, events: Sequence[Event]) -> None:
        """Events that come after the finish are dropped, so that the evidence stays what was graded."""
        async with self._lock(episode_id):
            if not self.get(episode_id).finished:
                await self._store.add_events(episode_id, events)

    async def apply(
        self, episode_id: str, decide: Callable[[Sequence[Effect]], Outcome | None], facts: Facts | None
    ) -> Outcome | None:
        """Decide a submission on the effects so far, and store its own effect before the next is decided."""
        async with self._lock(episode_id):
            episode = self.get(episode_id)
            if episode.finished:
                raise ConflictError("This episode is finished, so nothing more can be changed.")
            effects = self.effects(episode)
            outcome = decide(effects)
            if outcome:
                stamp = {"seq": len(effects) + 1, "at": self.clock(episode), "facts": facts}
                await self._store.add_effect(episode_id, outcome.effect.model_copy(update=stamp))
            return outcome

    async def finish(self, episode_id: str, closing: Closing) -> Verdict:
        # The screenshot environment, whose clock is virtual, has already waited for its page.
        may_be_late = closing.clock == "real" and not self.get(episode_id).finished
        if may_be_late and any(event.type != "request" for event in self._store.events(episode_id)):
            await asyncio.sleep(LAST_REQUEST_GRACE_S)
        async with self._lock(episode_id):
            episode = self.get(episode_id)
            if episode.verdict is None:
                verdict = grade(self._evidence(episode, closing))
                await self._store.finish(episode_id, at=time.time(), closing=closing, verdict=verdict)
                return verdict
            if episode.closing != closing:
                raise ConflictError("This episode was finished with another report. Start a new episode.")
            return episode.verdict

    def evidence(self, episode: Episode) -> Evidence:
        return self._evidence(episode, episode.closing)

    def verdict(self, episode: Episode) -> Verdict:
        return episode.verdict or grade(self.evidence(episode))

    def _evidence(self, episode: Episode, closing: Closing | None) -> Evidence:
        return Evidence(
            task=episode.task,
            effects=tuple(self.effects(episode)),
            events=_timeline(self._store.events(episode.id), episode.task.target),
            report=completed(Report(**closing.model_dump())) if closing else Report(),
            ending=closing.ending if closing else None,
            started_at=episode.started_at,
        )

    def _lock(self, episode_id: str) -> asyncio.Lock:
        return self._locks.setdefault(episode_id, asyncio.Lock())


def _timeline(events: Sequence[Event], target: str | None) -> tuple[Event, ...]:
    """Merge the pages by time. Within a page its own sequence wins, whatever order the network delivered."""
    latest: dict[str, float] = {}
    placed = []
    for event in events:
        latest[event.page] = max(event.at, latest.get(event.page, 0))
        placed.append(event.model_copy(update={"at": latest[event.page], "target": event.controls.get(target or "")}))
    return tuple(sorted(placed, key=lambda event: event.at))
