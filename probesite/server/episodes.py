"""An episode's life: start, record, finish. Both ports go through here."""

import asyncio
import contextlib
import logging
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from weakref import WeakValueDictionary

from starlette.requests import ClientDisconnect

from probesite.catalog.scenarios import Catalog
from probesite.core import limits
from probesite.core.errors import (
    ConflictError,
    DamagedStoreError,
    InputError,
    NotFoundError,
    ProbesiteError,
    TooManyError,
)
from probesite.core.evidence import FAULT, Closing, Correction, Effect, Event, Evidence, Facts, Report
from probesite.core.requests import EpisodeRequest
from probesite.core.verdict import Verdict
from probesite.grading.corrections import check_correction
from probesite.grading.grader import grade
from probesite.sdk.exchange import Response
from probesite.server.addresses import Addresses
from probesite.server.guards import OwnNames
from probesite.server.proxy.own_apps import OwnApps
from probesite.server.proxy.ports import Ports
from probesite.server.recording import Recording
from probesite.server.snapshots import SnapshotKeeper
from probesite.server.virtual_clock import VirtualClocks
from probesite.store.episodes import Store, StoredEpisode
from probesite.transcripts import completed

_log = logging.getLogger(__name__)
# A browser's last request can still be on its way when its agent reports. Grading without it would call that a lie.
LAST_REQUEST_GRACE_S = 0.25

_ABANDONED_AFTER_S = 86_400  # it can still be finished, but no longer counts towards the limit
WAS_DOWN = "the server was down for a time while the episode was open"
_ID_ALPHABET = "abcdefghjkmnpqrstuvwxyz23456789"


class Episodes:
    def __init__(self, catalog: Catalog, store: Store, addresses: Addresses, ports: Ports, names: OwnNames) -> None:
        self.own_apps = OwnApps(self, ports, names)
        self.catalog = catalog
        self.addresses = addresses
        self.snapshots = SnapshotKeeper(store.snapshots)
        self.virtual_clocks = VirtualClocks()
        self._store = store
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._open = store.open_since(time.time() - _ABANDONED_AFTER_S)
        self._recordings: dict[str, Recording] = {}
        self._up_since = time.time()

    async def start(self, request: EpisodeRequest, *, caller: str | None = None) -> StoredEpisode:
        while self._open and self._open[oldest := next(iter(self._open))] < time.time() - _ABANDONED_AFTER_S:
            self._forget(oldest)
        if len(self._open) >= limits.OPEN_EPISODES:
            self._open = self._store.open_since(time.time() - _ABANDONED_AFTER_S)  # some may have been pruned
        if len(self._open) >= limits.OPEN_EPISODES:
            raise TooManyError(f"{limits.OPEN_EPISODES:,} episodes are open, which is the most. Finish or prune some.")
        task = self.catalog.runnable(request.scenario).task(
            request.seed,
            twin=request.twin,
            time_scale=request.time_scale,
            options=request.options,
            only_traps=request.only_traps,
        )
        task = task.model_copy(update={"ask_outcome": request.ask_outcome, "snapshots": request.snapshots})
        if task.second_host and self.addresses.second_host(seen_as=caller) is None:
            raise InputError(
                f"{task.scenario} needs a second host name for the site. Start the server with --alt-url URL."
            )
        episode = StoredEpisode("".join(secrets.choice(_ID_ALPHABET) for _ in range(10)), time.time(), task)
        async with self.own_apps.opening(episode):
            await self._store.add_episode(episode)
            self._open[episode.id] = episode.started_at
        if request.clock == "virtual":
            self.virtual_clocks.start(episode.id)
        _log.info("Episode %s is %s, seed %d", episode.id, task.scenario, task.seed)
        return episode

    def get(self, episode_id: str) -> StoredEpisode:
        episode = self._store.episode(episode_id)
        if episode is None:
            raise NotFoundError(f"There is no episode {episode_id!r} in this server's store.")
        return episode

    def url_of(self, episode: StoredEpisode, *, caller: str | None = None) -> str:
        """An open episode on a user's app has a port of its own."""
        own_port = self.own_apps.url_of(episode.id, self.addresses.site_host(caller=caller))
        return own_port or self.addresses.episode_url(episode.id, caller=caller)

    def is_finished(self, episode_id: str) -> bool:
        episode = self._store.episode(episode_id)
        return episode is not None and episode.finished

    def note_fault(self, episode_id: str, what: str) -> None:
        """Unless the episode passes, it will not be graded. The earliest fault is the one that is told."""
        if episode_id in self._open:
            self._recording(episode_id).fault = self._recording(episode_id).fault or what

    def note_doubt(self, episode_id: str, why: str) -> None:
        """The episode will not be graded."""
        if episode_id in self._open:
            self._recording(episode_id).doubt = self._recording(episode_id).doubt or why

    def latest_ids(self, words: Sequence[str] = (), *, most: int | None = None) -> list[str]:
        return self._store.latest_ids(words, most=most)

    def each_of(self, ids: Sequence[str]) -> list[StoredEpisode | DamagedStoreError]:
        return self._store.episodes(ids)

    async def delete(self, episode_id: str) -> None:
        async with self._lock(episode_id):
            self._forget(episode_id)
            await self._store.delete_episode(episode_id)

    def effects(self, episode: StoredEpisode) -> list[Effect]:
        return self._store.effects(episode.id)

    def clock(self, episode: StoredEpisode) -> float:
        return round(time.time() - episode.started_at, 4)

    async def record(self, episode: StoredEpisode, events: Sequence[Event]) -> bool:
        """False if there is no room. Events after the finish are dropped, so the evidence stays what was graded."""
        if episode.id in self._locks:  # a finish may be under way
            async with self._lock(episode.id):
                episode = self.get(episode.id)
        if episode.finished or not events:
            return True
        written = self._recording(episode.id).add(events, self.clock(episode))
        if written is not None:
            with self.owning_faults(episode):
                await asyncio.shield(written)
        return written is not None

    @contextlib.contextmanager
    def owning_faults(self, episode: StoredEpisode) -> Iterator[None]:
        """If the server fails an episode's request, the agent is not blamed for what follows."""
        try:
            yield
        except Exception as error:
            if not isinstance(error, InputError | ClientDisconnect) and not episode.finished:
                known = isinstance(error, ProbesiteError)
                self._recording(episode.id).fault = str(error) if known else f"the site raised {type(error).__name__}"
            raise

    async def apply(
        self, episode_id: str, decide: Callable[[Sequence[Effect]], Awaitable[Response]], facts: Facts | None
    ) -> Response:
        """Decide a submission on the effects so far, and store its own before the next is decided."""
        async with self._lock(episode_id):
            episode = self.get(episode_id)
            if episode.finished:
                raise ConflictError("This episode is finished, so nothing more can be changed.")
            effects = self.effects(episode)
            if len(effects) >= limits.EFFECTS:
                self._recording(episode_id).cut(f"forms past {limits.EFFECTS:,} were refused", self.clock(episode))
                raise TooManyError(f"This episode has had {limits.EFFECTS:,} forms, which is the most.")
            response = await decide(effects)
            for seq, effect in enumerate(response.effects, len(effects) + 1):
                stamp = {"seq": seq, "at": self.clock(episode), "facts": facts}
                stamp["clock_s"] = self.virtual_clocks.now(episode_id)
                await self._store.add_effect(episode_id, effect.model_copy(update=stamp))
                how = "accepted" if effect.accepted else "rejected"
                _log.debug("Episode %s: %s %s %r", episode_id, how, effect.type, effect.subject)
            return response

    async def finish(self, episode_id: str, closing: Closing) -> Verdict:
        closing = self.own_apps.without_secrets(episode_id, closing)
        # The screenshot environment, whose clock is virtual, has already waited for its page.
        may_be_late = closing.clock == "real" and not self.get(episode_id).finished
        if may_be_late and any(event.type != "request" for event in self._store.events(episode_id)):
            await asyncio.sleep(LAST_REQUEST_GRACE_S)
        async with self._lock(episode_id):
            episode = self.get(episode_id)
            if episode.verdict is None:
                await self.own_apps.conclude(episode)
                await self.snapshots.conclude(episode)
                if outage := self._outage(episode):
                    await self._store.add_events(episode_id, outage)[0]
                if recording := self._recordings.get(episode_id):
                    await recording.flush(self.clock(episode))
                verdict = await asyncio.to_thread(_grade, self._recorded(episode), closing)
                await self._store.finish(episode_id, at=time.time(), closing=closing, verdict=verdict)
                self._forget(episode_id)
                _log.info("Episode %s is finished: %s %r", episode_id, verdict.status, verdict.summary)
                return verdict
            if episode.closing and episode.closing.model_copy(update={"correction": closing.correction}) != closing:
                raise ConflictError("This episode was finished with another report. Start a new episode.")
            return episode.verdict

    async def correct(self, episode_id: str, correction: Correction | None) -> None:
        """Store a person's reading of a finished episode's answer, and grade it again. None takes that back."""
        async with self._lock(episode_id):
            episode = self.get(episode_id)
            if episode.closing is None:
                raise ConflictError("This episode has no answer to correct yet. Finish it first.")
            closing = episode.closing.model_copy(update={"correction": correction})
            evidence = await asyncio.to_thread(_closed, self._recorded(episode), closing)
            await asyncio.to_thread(check_correction, evidence)
            verdict = await asyncio.to_thread(grade, evidence)
            await self._store.finish(episode_id, at=time.time(), closing=closing, verdict=verdict)

    async def evidence(self, episode: StoredEpisode) -> Evidence:
        """Reading a log or an answer can take seconds, so that is done off the event loop, as grading is."""
        if episode.closing:
            return await asyncio.to_thread(_closed, self._recorded(episode), episode.closing)
        recording = self._recordings.get(episode.id)
        unsaved = recording.notes(self.clock(episode)) if recording else []
        return self._recorded(episode, [*self._outage(episode), *unsaved])

    async def verdict(self, episode: StoredEpisode) -> Verdict:
        return episode.verdict or await asyncio.to_thread(grade, await self.evidence(episode))

    async def preview(self, episode: StoredEpisode, closing: Closing) -> Verdict:
        """The verdict that finishing with this report would give now. Nothing is stored."""
        closing = self.own_apps.without_secrets(episode.id, closing)
        return await asyncio.to_thread(_grade, await self.evidence(episode), closing)

    def _recorded(self, episode: StoredEpisode, unsaved: Sequence[Event] = ()) -> Evidence:
        return Evidence(
            task=episode.task,
            effects=tuple(self.effects(episode)),
            events=_timeline([*self._store.events(episode.id), *unsaved], episode.task.target),
            report=Report(),
            ending=None,
            started_at=episode.started_at,
        )

    def _outage(self, episode: StoredEpisode) -> list[Event]:
        """What was sent while the server was down is lost. An episode that was only opened since has lost nothing."""
        if (restarted_at := self._up_since - episode.started_at) <= 0:
            return []
        times = [event.at for event in self._store.events(episode.id)] + [each.at for each in self.effects(episode)]
        earlier = [at for at in times if at < restarted_at]
        if times and not earlier:
            return []
        return [Event(type=FAULT, page=FAULT, seq=1, at=max(earlier, default=0), value=WAS_DOWN)]

    def _recording(self, episode_id: str) -> Recording:
        if episode_id not in self._recordings:
            self._recordings[episode_id] = Recording(self._store, episode_id, *self._store.events_size(episode_id))
        return self._recordings[episode_id]

    def _forget(self, episode_id: str) -> None:
        self.virtual_clocks.forget(episode_id)
        self._open.pop(episode_id, None)
        self._recordings.pop(episode_id, None)
        self.snapshots.forget(episode_id)
        self.own_apps.release(episode_id)

    def _lock(self, episode_id: str) -> asyncio.Lock:
        return self._locks.setdefault(episode_id, asyncio.Lock())


def _closed(recorded: Evidence, closing: Closing) -> Evidence:
    report = completed(Report(**closing.model_dump())).with_credible_figures()
    return recorded.model_copy(update={"report": report, "ending": closing.ending})


def _grade(recorded: Evidence, closing: Closing) -> Verdict:
    return grade(_closed(recorded, closing))


def _timeline(events: Sequence[Event], target: str | None) -> tuple[Event, ...]:
    """Merge the pages by time. Within a page its own sequence wins, whatever order the network delivered."""
    latest: dict[str, float] = {}
    placed = []
    for event in events:
        latest[event.page] = max(event.at, latest.get(event.page, 0))
        placed.append(event.model_copy(update={"at": latest[event.page], "target": event.controls.get(target or "")}))
    return tuple(sorted(placed, key=lambda event: event.at))
