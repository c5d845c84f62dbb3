"""Episodes in SQLite. A write returns only once it is on disk.

What every request runs is compiled once and given straight to the driver: a session a request is many times slower.
"""

import asyncio
import contextlib
import functools
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from sqlalchemy import ClauseElement, bindparam, case, delete, func, insert, update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, col, select

from probesite.core.errors import DamagedStoreError
from probesite.core.evidence import Closing, Effect, Event
from probesite.core.model import Model
from probesite.core.task import Task
from probesite.core.verdict import Verdict
from probesite.store.schema import BUSY_TIMEOUT_S, open_database, unreadable
from probesite.store.snapshots import SnapshotFiles
from probesite.store.tables import EffectRow, EpisodeRow, EventRow, GuidedPassRow
from probesite.store.writer import Writer

_log = logging.getLogger(__name__)


def _sql(statement: ClauseElement) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named")))


def _field(column: Any, name: str) -> Any:
    """Null in a damaged row."""
    return case((func.json_valid(column) == 1, func.json_extract(column, f"$.{name}")))


_EPISODES_KEPT = 1024  # parsed and in memory, since every request of an episode needs its task
_ID: Any = bindparam("key")
_THIS_EPISODE, _ITS_EVENTS = col(EpisodeRow.id) == _ID, col(EventRow.episode_id) == _ID
_ADD_EPISODE = _sql(insert(EpisodeRow).values({name: bindparam(name) for name in ("id", "started_at", "task")}))
_ADD_EFFECT = _sql(insert(EffectRow))
_ADD_EVENT = _sql(insert(EventRow).prefix_with("OR IGNORE"))  # pages resend what was not acknowledged
_SAVE_PASS = _sql(insert(GuidedPassRow).prefix_with("OR REPLACE"))
_DELETE_PASS = _sql(delete(GuidedPassRow).where(col(GuidedPassRow.id) == _ID))
_DELETE_EPISODE = (
    _sql(delete(EventRow).where(_ITS_EVENTS)),
    _sql(delete(EffectRow).where(col(EffectRow.episode_id) == _ID)),
    _sql(delete(EpisodeRow).where(_THIS_EPISODE)),
)
_FINISH = _sql(
    update(EpisodeRow).where(_THIS_EPISODE).values({n: bindparam(n) for n in ("finished_at", "closing", "verdict")})
)
_WHEN_FINISHED = _sql(select(EpisodeRow.finished_at).where(_THIS_EPISODE))
_EPISODE = _sql(
    select(EpisodeRow.started_at, EpisodeRow.task, EpisodeRow.closing, EpisodeRow.verdict).where(_THIS_EPISODE)
)
_EFFECTS = _sql(select(EffectRow.data).where(col(EffectRow.episode_id) == _ID).order_by(col(EffectRow.seq)))
_EVENTS = _sql(select(EventRow.data).where(_ITS_EVENTS).order_by(col(EventRow.page), col(EventRow.seq)))
_EVENTS_SIZE = _sql(select(func.count(), func.total(func.length(EventRow.data))).where(_ITS_EVENTS))


@dataclass(frozen=True)
class StoredEpisode:
    id: str
    started_at: float
    task: Task
    closing: Closing | None = None
    verdict: Verdict | None = None

    @property
    def finished(self) -> bool:
        return self.closing is not None


class GuidedPass(Model):
    id: str
    """Also the name of the run's folder that it ends as."""
    started_at: float
    suite: str
    seed: int
    agent: str
    episode_ids: tuple[str, ...]
    ended: bool = False
    form_key: str = ""
    """From the form that began it, so that sending that form twice begins one pass."""


class Store:
    """For one event loop's use."""

    def __init__(self, path: Path) -> None:
        self._path, self._engine = path, open_database(path)
        self.snapshots = SnapshotFiles(path)
        self._reading, self._writing = (
            sqlite3.connect(path, BUSY_TIMEOUT_S, check_same_thread=False) for _ in range(2)
        )
        self._writer = Writer(self._writing, path)
        self._read_episode = functools.lru_cache(_EPISODES_KEPT)(self._read_episode_from_disk)

    def close(self) -> None:
        self._writer.close()
        self._reading.close()
        self._writing.close()
        self._engine.dispose()

    async def add_episode(self, episode: StoredEpisode) -> None:
        row = {"id": episode.id, "started_at": episode.started_at, "task": episode.task.model_dump_json()}
        await self._writer.write(_ADD_EPISODE, [row])

    async def add_effect(self, episode_id: str, effect: Effect) -> None:
        row = {"episode_id": episode_id, "seq": effect.seq, "data": effect.model_dump_json()}
        await self._writer.write(_ADD_EFFECT, [row])

    def add_events(self, episode_id: str, events: Sequence[Event]) -> tuple[asyncio.Future[None], int]:
        """They are queued at once. Gives what to wait for, and their size."""
        texts = [event.model_dump_json(exclude_defaults=True) for event in events]
        rows = [
            {"episode_id": episode_id, "page": event.page, "seq": event.seq, "data": text}
            for event, text in zip(events, texts, strict=True)
        ]
        return self._writer.write(_ADD_EVENT, rows), sum(map(len, texts))

    async def finish(self, episode_id: str, *, at: float, closing: Closing, verdict: Verdict) -> None:
        row = {"finished_at": at, "closing": closing.model_dump_json(), "verdict": verdict.model_dump_json()}
        await self._writer.write(_FINISH, [{"key": episode_id, **row}])

    async def save_guided_pass(self, guided: GuidedPass) -> None:
        row = {"id": guided.id, "started_at": guided.started_at, "data": guided.model_dump_json()}
        await self._writer.write(_SAVE_PASS, [row])

    async def delete_guided_pass(self, pass_id: str) -> None:
        await self._writer.write(_DELETE_PASS, [{"key": pass_id}])

    async def delete_episode(self, episode_id: str) -> None:
        self.snapshots.delete(episode_id)
        await asyncio.gather(*(self._writer.write(each, [{"key": episode_id}]) for each in _DELETE_EPISODE))

    def guided_pass(self, pass_id: str) -> GuidedPass | None:
        with self._session() as session:
            row = session.get(GuidedPassRow, pass_id)
            return GuidedPass.model_validate_json(row.data) if row else None

    def guided_passes(self, holding: str = "") -> list[GuidedPass]:
        """Newest first. With `holding`, only those in whose stored form that text occurs."""
        query = select(GuidedPassRow.data).where(col(GuidedPassRow.data).contains(holding, autoescape=True))
        query = query.order_by(col(GuidedPassRow.started_at).desc())
        found = []
        with self._session() as session:
            for data in session.exec(query):
                try:
                    found.append(GuidedPass.model_validate_json(data))
                except ValidationError:
                    _log.warning("The store %s has a damaged guided pass, which is left out.", self._path)
        return found

    def episode(self, episode_id: str) -> StoredEpisode | None:
        found = self._rows(_WHEN_FINISHED, episode_id)
        with self._naming_damage(episode_id):
            return self._read_episode(episode_id, found[0][0]) if found else None

    def _read_episode_from_disk(self, episode_id: str, finished_at: float | None) -> StoredEpisode:
        """`finished_at` is only part of the cache's key: whatever changes a row also sets it."""
        [(started_at, task, closing, verdict)] = self._rows(_EPISODE, episode_id)
        return StoredEpisode(
            id=episode_id,
            started_at=started_at,
            task=Task.model_validate_json(task),
            closing=Closing.model_validate_json(closing) if closing else None,
            verdict=Verdict.model_validate_json(verdict) if verdict else None,
        )

    def latest_ids(self, words: Sequence[str] = (), *, most: int | None = None) -> list[str]:
        """Newest first. Each of `words` must be in an episode's id, scenario, seed, status or summary."""
        told = func.printf(
            "%s %s, seed %s %s %s",
            EpisodeRow.id,
            *(_field(EpisodeRow.task, name) for name in ("scenario", "seed")),
            case((col(EpisodeRow.verdict).is_(None), "open"), else_=_field(EpisodeRow.verdict, "status")),
            _field(EpisodeRow.verdict, "summary"),
        )
        query = select(EpisodeRow.id).where(*(told.contains(word, autoescape=True) for word in words))
        with self._session() as session:
            return list(session.exec(query.order_by(col(EpisodeRow.started_at).desc()).limit(most)))

    def episodes(self, ids: Sequence[str]) -> list[StoredEpisode | DamagedStoreError]:
        """A damaged one does not hide the others."""
        found: list[StoredEpisode | DamagedStoreError | None] = []
        for episode_id in ids:
            try:
                found.append(self.episode(episode_id))
            except DamagedStoreError as error:
                found.append(error)
        return [each for each in found if each]

    def open_since(self, time: float) -> dict[str, float]:
        """When each began, oldest first."""
        recent = select(EpisodeRow.id, EpisodeRow.started_at).where(col(EpisodeRow.started_at) > time)
        with self._session() as session:
            query = recent.where(col(EpisodeRow.finished_at).is_(None)).order_by(col(EpisodeRow.started_at))
            return dict(session.exec(query).all())

    def effects(self, episode_id: str) -> list[Effect]:
        with self._naming_damage(episode_id):
            return [Effect.model_validate_json(data) for (data,) in self._rows(_EFFECTS, episode_id)]

    def events(self, episode_id: str) -> list[Event]:
        """Page by page, each in its own sequence."""
        with self._naming_damage(episode_id):
            return [Event.model_validate_json(data) for (data,) in self._rows(_EVENTS, episode_id)]

    def events_size(self, episode_id: str) -> tuple[int, int]:
        """How many there are, and their characters."""
        [(count, size)] = self._rows(_EVENTS_SIZE, episode_id)
        return count, int(size)

    def _rows(self, statement: str, episode_id: str) -> list[Any]:
        with self._naming_damage(episode_id):
            return self._reading.execute(statement, {"key": episode_id}).fetchall()

    @contextlib.contextmanager
    def _session(self) -> Iterator[Session]:
        with self._naming_damage(), Session(self._engine) as session:
            yield session

    @contextlib.contextmanager
    def _naming_damage(self, episode_id: str | None = None) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, DBAPIError, ValidationError) as error:
            raise unreadable(self._path, error, episode_id) from error
