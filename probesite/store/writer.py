"""The one thread that writes. Whatever queued up during a commit shares the next one."""

import queue
import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Engine, Executable


@dataclass
class _Write:
    statement: Executable
    rows: list[dict[str, Any]]
    done: Future[None] = field(default_factory=Future)


class Writer:
    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: queue.SimpleQueue[_Write | None] = queue.SimpleQueue()
        self._thread = threading.Thread(target=self._run, name="probesite-writer", daemon=True)
        self._thread.start()

    def write(self, statement: Executable, rows: list[dict[str, Any]]) -> Future[None]:
        """Writes commit in the order of these calls. The future resolves once the rows are on disk."""
        write = _Write(statement, rows)
        write.done.set_running_or_notify_cancel()  # a waiter that goes away must not cancel the write
        self._queue.put(write)
        return write.done

    def close(self) -> None:
        self._queue.put(None)
        self._thread.join()

    def _run(self) -> None:
        with self._engine.connect() as connection:
            connection.exec_driver_sql("PRAGMA synchronous=FULL")
            while True:
                batch = [self._queue.get()]
                while not self._queue.empty():
                    batch.append(self._queue.get())
                self._commit(connection, [write for write in batch if write])
                if None in batch:
                    return

    def _commit(self, connection: Connection, batch: list[_Write]) -> None:
        try:
            for write in batch:
                connection.execute(write.statement, write.rows)
            connection.commit()
        except Exception as error:
            connection.rollback()
            if len(batch) == 1:
                batch[0].done.set_exception(error)
                return
            # One bad write must not take its neighbours with it.
            for write in batch:
                self._commit(connection, [write])
        else:
            for write in batch:
                write.done.set_result(None)
