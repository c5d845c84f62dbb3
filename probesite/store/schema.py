"""Opens a store's file and brings its schema up to date. A file that is not ours to change is refused untouched."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from filelock import FileLock, Timeout
from pydantic import ValidationError
from sqlalchemy import URL, Connection, Engine, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from probesite.core.errors import ConflictError, DamagedStoreError, InputError, StoreError, describe_invalid

BUSY_TIMEOUT_S = 5
_VERSION_TABLE = "alembic_version"


def open_database(path: Path) -> Engine:
    if not path.parent.is_dir():
        raise InputError(f"Cannot keep the store at {path}: there is no folder {path.parent}. Make it, or change --db.")
    engine = create_engine(URL.create("sqlite", database=str(path)), connect_args={"timeout": BUSY_TIMEOUT_S})
    try:
        with engine.connect() as connection:
            _upgrade(connection, path)
            connection.exec_driver_sql("PRAGMA journal_mode=WAL")
    except DBAPIError as error:
        engine.dispose()
        raise InputError(f"Cannot use {path} as the store: {error.orig}. Give another file with --db.") from error
    except InputError:
        engine.dispose()
        raise
    return engine


def unreadable(path: Path, error: Exception, episode_id: str | None = None) -> StoreError | DamagedStoreError:
    """The error to raise for one from SQLite, or from a row that does not parse."""
    own = getattr(error, "orig", error)
    if getattr(own, "sqlite_errorname", "").startswith(("SQLITE_BUSY", "SQLITE_LOCKED", "SQLITE_IOERR", "SQLITE_FULL")):
        return StoreError(f"The store {path} cannot be read: {own}. Free its disk, or close what holds it.")
    cause = describe_invalid(error.errors()[:1]) if isinstance(error, ValidationError) else own
    where = f" at the episode {episode_id}" if episode_id else ""
    return DamagedStoreError(f"The store {path} is damaged{where} ({cause}). sqlite3's `.recover` saves what is sound.")


@contextlib.contextmanager
def served_once(path: Path) -> Iterator[None]:
    """Keeps a second server out: each would accept its own final report. The system lets go if this one is killed."""
    lock = FileLock(f"{path.resolve()}.lock", timeout=1, thread_local=False)
    try:
        lock.acquire()
    except Timeout as error:
        raise ConflictError(f"Another server is using the store {path}. Stop it, or change --db.") from error
    except OSError as error:
        raise InputError(f"Cannot write beside the store {path}: {error.strerror}. Change --db.") from error
    try:
        yield
    finally:
        lock.release()


def _upgrade(connection: Connection, path: Path) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    tables = set(inspect(connection).get_table_names())
    if tables and not {_VERSION_TABLE, "episode"} <= tables:
        raise InputError(f"{path} is another program's database. Give a new file with --db.")
    found = MigrationContext.configure(connection).get_current_revision()
    if found is not None and found not in known:
        raise InputError(
            f"{path} has schema {found}, from a newer probesite. Upgrade probesite, or give another file with --db."
        )
    # Python's sqlite3 opens no transaction for DDL, and half a migration must not be left behind.
    connection.exec_driver_sql("BEGIN IMMEDIATE")
    command.upgrade(config, "head")
    connection.commit()
