import asyncio
import contextlib
import sqlite3
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from probesite.core.errors import InputError
from probesite.store.schema import open_database
from probesite.store.tables import Table
from probesite.store.writer import Writer


def sql(path, script):
    with contextlib.closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def test_the_migrations_build_the_tables_that_the_code_uses(tmp_path):
    with open_database(tmp_path / "a.db").connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []


def newer_store(path):
    open_database(path).dispose()
    sql(path, "UPDATE alembic_version SET version_num = '9999'")


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (newer_store, "newer probesite"),
        (lambda path: sql(path, "CREATE TABLE recipes (name)"), "another program's"),
        (lambda path: path.write_text("Dear diary, " * 100), "not a database"),
    ],
)
def test_a_file_that_is_not_ours_to_change_is_refused_untouched(tmp_path, make, words):
    make(path := tmp_path / "a.db")
    before = path.read_bytes()
    with pytest.raises(InputError, match=words):
        open_database(path)
    assert path.read_bytes() == before


def test_one_bad_write_does_not_take_its_batch_with_it(tmp_path):
    engine = open_database(tmp_path / "a.db")
    writer = Writer(sqlite3.connect(tmp_path / "a.db", check_same_thread=False), tmp_path / "a.db")

    async def write_all():
        add = "INSERT INTO episode (id, started_at, task) VALUES (:id, 0, '')"
        writes = [writer.write(add, [{"id": str(n)}]) for n in (*range(50), 0, *range(50, 100))]
        return await asyncio.gather(*writes, return_exceptions=True)

    # In a thread, since Playwright's fixtures keep a loop running in this one.
    with ThreadPoolExecutor() as pool:
        outcomes = pool.submit(asyncio.run, write_all()).result()
    writer.close()
    assert [type(outcome) for outcome in outcomes if outcome] == [sqlite3.IntegrityError]
    with engine.connect() as connection:
        assert connection.exec_driver_sql("SELECT count(*) FROM episode").scalar() == 100


def test_a_store_of_an_older_schema_is_migrated_with_its_episodes(tmp_path):
    open_database(path := tmp_path / "a.db").dispose()
    older = "DROP TABLE guided_pass; UPDATE alembic_version SET version_num = '0001';"
    sql(path, older + "INSERT INTO episode (id, started_at, task) VALUES ('kept', 0, '')")
    with open_database(path).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), Table.metadata) == []
        assert connection.exec_driver_sql("SELECT id FROM episode").scalar() == "kept"
