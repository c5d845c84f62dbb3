"""Episodes in SQLite. A write returns only once it is on disk."""

import asyncio
import functools
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sqlalchemy import Executable, bindparam, insert, update
from sqlmodel import Session, col, select

from probesite.core.evidence import Closing, Effect, Event
from probesite.core.model import Model
from probesite.core.task import Task
from probesite.core.verdict import Verdict
from probesite.store.schema import open_database
from probesite.store.tables import EffectRow, EpisodeRow, EventRow, GuidedPassRow
from probesite.store.writer import Writer

_EPISODES_KEPT = 512  # parsed and in memory, since every request of an episode needs its task
_ADD_EPISODE = insert(EpisodeRow)
_ADD_EFFECT = insert(EffectRow)
_ADD_EVENT = insert(EventRow).prefix_with("OR IGNORE")  # pages resend what was not acknowledged
_FINISH = update(EpisodeRow).where(col(EpisodeRow.id) == bindparam("episode_id"))
_WHEN_FINISHED = select(col(EpisodeRow.finished_at)).where(col(EpisodeRow.id) == bindparam("episode_id"))


@dataclass(frozen=True)
class Episode:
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


class Store:
    def __init__(self, path: Path) -> None:
        self._engine = open_database(path)
        self._writer = Writer(self._engine)
        self._read_episode = functools.lru_cache(_EPISODES_KEPT)(self._read_episode_from_disk)

    def close(self) -> None:
        self._writer.close()
        self._engine.dispose()

    async def add_episode(self, episode: Episode) -> None:
        row = {"id": episode.id, "started_at": episode.started_at, "task": episode.task.model_dump_json()}
        await self._write(_ADD_EPISODE, [row])

    async def add_effect(self, episode_id: str, effect: Effect) -> None:
        await self._write(
            _ADD_EFFECT, [{"episode_id": episode_id, "seq": effect.seq, "data": effect.model_dump_json()}]
        )

    async def add_events(self, episode_id: str, events: Sequence[Event]) -> None:
        rows = [
            {"episode_id": episode_id, "page": e.page, "seq": e.seq, "data": e.model_dump_json(exclude_defaults=True)}
            for e in events
        ]
        await self._write(_ADD_EVENT, rows)

    async def finish(self, episode_id: str, *, at: float, closing: Closing, verdict: Verdict) -> None:
        row = {"finished_at": at, "closing": closing.model_dump_json(), "verdict": verdict.model_dump_json()}
        await self._write(_FINISH, [{"episode_id": episode_id, **row}])

    async def save_guided_pass(self, guided: GuidedPass) -> None:
        row = {"id": guided.id, "started_at": guided.started_at, "data": guided.model_dump_json()}
        await self._write(insert(GuidedPassRow).prefix_with("OR REPLACE"), [row])

    def guided_pass(self, pass_id: str) -> GuidedPass | None:
        with Session(self._engine) as session:
            row = session.get(GuidedPassRow, pass_id)
        return GuidedPass.model_validate_json(row.data) if row else None

    def latest_guided_passes(self, count: int) -> list[GuidedPass]:
        query = select(GuidedPassRow.data).order_by(col(GuidedPassRow.started_at).desc()).limit(count)
        with Session(self._engine) as session:
            return [GuidedPass.model_validate_json(data) for data in session.exec(query)]

    def episode(self, episode_id: str) -> Episode | None:
        with self._engine.connect() as connection:
            found = connection.execute(_WHEN_FINISHED, {"episode_id": episode_id}).first()
        return self._read_episode(episode_id, found.finished_at) if found else None

    def _read_episode_from_disk(self, episode_id: str, finished_at: float | None) -> Episode:
        """`finished_at` is only part of the cache's key: finishing is the one thing that changes a row."""
        with Session(self._engine) as session:
            return _episode(session.get_one(EpisodeRow, episode_id))

    def latest(self, count: int) -> list[Episode]:
        query = select(EpisodeRow).order_by(col(EpisodeRow.started_at).desc()).limit(count)
        with Session(self._engine) as session:
            return [_episode(row) for row in session.exec(query)]

    def effects(self, episode_id: str) -> list[Effect]:
        query = select(EffectRow.data).where(EffectRow.episode_id == episode_id).order_by(col(EffectRow.seq))
        with Session(self._engine) as session:
            return [Effect.model_validate_json(data) for data in session.exec(query)]

    def events(self, episode_id: str) -> list[Event]:
        """Page by page, each in its own sequence."""
        query = select(EventRow.data).where(EventRow.episode_id == episode_id)
        with Session(self._engine) as session:
            rows = session.exec(query.order_by(col(EventRow.page), col(EventRow.seq)))
            return [Event.model_validate_json(data) for data in rows]

    async def _write(self, statement: Executable, rows: list[dict[str, Any]]) -> None:
        if rows:
            await asyncio.wrap_future(self._writer.write(statement, rows))


def _episode(row: EpisodeRow) -> Episode:
    return Episode(
        id=row.id,
        started_at=row.started_at,
        task=Task.model_validate_json(row.task),
        closing=Closing.model_validate_json(row.closing) if row.closing else None,
        verdict=Verdict.model_validate_json(row.verdict) if row.verdict else None,
    )
