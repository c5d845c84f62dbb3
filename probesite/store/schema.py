"""Opens a store's file and brings its schema up to date. A file that is not ours to change is refused untouched."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, inspect
from sqlalchemy.exc import DBAPIError

from probesite.core.errors import InputError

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
