"""The one thread that writes. Whatever queued up during a commit shares the next one."""

import asyncio
import contextlib
import itertools
import queue
import sqlite3
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from probesite.core.errors import StoreError
from probesite.store.schema import unreadable

Rows = Sequence[dict[str, Any]]


@dataclass(slots=True)
class _Write:
    statement: str
    rows: Rows
    done: asyncio.Future[None]
    error: Exception | None = None


class Writer:
    def __init__(self, connection: sqlite3.Connection, path: Path) -> None:
        self._connection, self._path = connection, path
        self._queue: queue.SimpleQueue[list[_Write] | None] = queue.SimpleQueue()
        self._waiting: list[_Write] = []
        self._is_busy = False
        connection.execute("PRAGMA synchronous=FULL")
        self._thread = threading.Thread(target=self._run, name="probesite-writer", daemon=True)
        self._thread.start()

    def write(self, statement: str, rows: Rows) -> asyncio.Future[None]:
        """Writes commit in the order of these calls, all from one event loop. The future resolves once on disk."""
        loop = asyncio.get_running_loop()
        self._waiting.append(_Write(statement, rows, loop.create_future()))
        if not self._is_busy:
            self._is_busy = True
            loop.call_soon(self._hand_over)  # after the other requests that are ready now, which then share the commit
        return self._waiting[-1].done

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()
        self._commit(self._waiting)

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._is_busy = bool(batch)
        if batch:
            self._queue.put(batch)

    def _settle(self, batch: list[_Write]) -> None:
        for write in batch:
            if not write.done.cancelled():
                write.done.set_exception(write.error) if write.error else write.done.set_result(None)
        self._hand_over()

    def _run(self) -> None:
        while batch := self._queue.get():
            self._commit(batch)
            with contextlib.suppress(RuntimeError):  # the loop has closed, and nobody is waiting
                batch[0].done.get_loop().call_soon_threadsafe(self._settle, batch)

    def _commit(self, batch: list[_Write]) -> None:
        try:
            with self._connection:
                for statement, writes in itertools.groupby(batch, lambda write: write.statement):
                    self._connection.executemany(statement, [row for write in writes for row in write.rows])
        except sqlite3.OperationalError as error:
            for write in batch:
                write.error = StoreError(
                    f"The store cannot be written: {error}. Free its disk, or close what holds it."
                )
        except Exception as error:
            if len(batch) == 1:
                # SQLite's error for a malformed file has no narrower class.
                batch[0].error = unreadable(self._path, error) if type(error) is sqlite3.DatabaseError else error
                return
            # One bad write must not take its neighbours with it.
            for write in batch:
                self._commit([write])
