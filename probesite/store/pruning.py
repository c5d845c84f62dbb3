"""Takes old episodes out of a store. A server may be using it meanwhile."""

from pathlib import Path

from sqlalchemy import delete, func
from sqlalchemy.exc import DBAPIError
from sqlmodel import col, select

from probesite.core.errors import InputError, StoreError
from probesite.store.schema import open_database
from probesite.store.snapshots import SnapshotFiles
from probesite.store.tables import EffectRow, EpisodeRow, EventRow, GuidedPassRow

_AT_ONCE = 500  # so that a server's own writes never wait long


def prune(path: Path, *, begun_before: float, dry_run: bool) -> tuple[int, int]:
    """How many episodes go, and how many stay."""
    if not path.is_file():
        raise InputError(f"There is no store at {path}. Give its file with --db.")
    engine, is_old = open_database(path), col(EpisodeRow.started_at) < begun_before
    try:
        with engine.connect() as connection:
            counted = select(func.count()).select_from(EpisodeRow)
            old, every = (connection.execute(query).scalar_one() for query in (counted.where(is_old), counted))
            if not dry_run:
                connection.execute(delete(GuidedPassRow).where(col(GuidedPassRow.started_at) < begun_before))
            while not dry_run and (
                ids := connection.scalars(select(EpisodeRow.id).where(is_old).limit(_AT_ONCE)).all()
            ):
                for episode_id in ids:  # first, so that a prune that is cut short leaves no files without a row
                    SnapshotFiles(path).delete(episode_id)
                for table in (EventRow, EffectRow):
                    connection.execute(delete(table).where(col(table.episode_id).in_(ids)))
                connection.execute(delete(EpisodeRow).where(col(EpisodeRow.id).in_(ids)))
                connection.commit()
            connection.commit()
    except DBAPIError as error:
        raise StoreError(f"Cannot prune {path}: {error.orig}. What is left is whole; try again.") from error
    finally:
        engine.dispose()
    return old, every - old
