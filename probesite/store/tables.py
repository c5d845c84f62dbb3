"""The store's tables. A change here needs a migration in `migrations/versions`."""

from sqlalchemy import MetaData
from sqlmodel import Field, SQLModel


class Table(SQLModel):
    # Not SQLModel's shared metadata, which a program that imports probesite may use for tables of its own.
    metadata = MetaData()


class EpisodeRow(Table, table=True):
    __tablename__ = "episode"

    id: str = Field(primary_key=True)
    started_at: float = Field(index=True)
    task: str
    finished_at: float | None = None
    closing: str | None = None
    verdict: str | None = None


class EffectRow(Table, table=True):
    __tablename__ = "effect"

    episode_id: str = Field(primary_key=True, foreign_key="episode.id")
    seq: int = Field(primary_key=True)
    data: str


class EventRow(Table, table=True):
    __tablename__ = "event"

    episode_id: str = Field(primary_key=True, foreign_key="episode.id")
    page: str = Field(primary_key=True)
    seq: int = Field(primary_key=True)
    data: str


class GuidedPassRow(Table, table=True):
    __tablename__ = "guided_pass"

    id: str = Field(primary_key=True)
    started_at: float
    data: str
