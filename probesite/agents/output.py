"""The files that take a command's output. They are not pipes, on which Node.js can lose what it prints last."""

import contextlib
import json
import os
import threading
import time
from pathlib import Path

from probesite.core import limits

_READ_BYTES = limits.REPORT_BYTES // 2  # from the end, where the answer is; the file keeps it all
_LEAST_PAUSE_S = 0.05


def json_text(data: bytes) -> str:
    """In any encoding that `json.loads` takes. PowerShell's `>` writes UTF-16."""
    return data.decode(json.detect_encoding(data), "replace")


def tail(path: Path) -> str:
    with path.open("rb") as file:
        file.seek(max(0, path.stat().st_size - _READ_BYTES))
        return file.read().decode("utf-8-sig", "replace")


def is_past_the_limit(*paths: Path) -> bool:
    return any(_size(path) > limits.OUTPUT_BYTES for path in paths)


class FinishedOutput:
    """Keeps files at the size that they had when their agent exited. A daemon that it left may still write to them."""

    def __init__(self) -> None:
        self._sizes: dict[Path, int] = {}
        self._closed = threading.Event()
        self._thread: threading.Thread | None = None
        self._lock = threading.Lock()

    def add(self, path: Path) -> None:
        with self._lock:
            self._sizes[path] = size = min(_size(path), limits.OUTPUT_BYTES)
            if self._thread is None:
                self._closed.clear()
                self._thread = threading.Thread(target=self._watch, name="probesite-output", daemon=True)
                self._thread.start()
        _cut(path, size)

    def close(self) -> None:
        self._closed.set()
        if thread := self._thread:
            thread.join()
        self._thread = None
        self._cut_all()

    def _watch(self) -> None:
        pause_s = _LEAST_PAUSE_S
        while not self._closed.wait(pause_s):
            began = time.thread_time()
            self._cut_all()
            pause_s = _LEAST_PAUSE_S + 50 * (time.thread_time() - began)  # a large run has many files

    def _cut_all(self) -> None:
        for path, size in self._sizes.copy().items():
            _cut(path, size)


def _cut(path: Path, size: int) -> None:
    if _size(path) > size:
        with contextlib.suppress(OSError):
            os.truncate(path, size)


def _size(path: Path) -> int:
    try:
        return path.stat().st_size
    except OSError:
        return 0
