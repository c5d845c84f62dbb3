"""Temporary folders that go even if this process is killed.

Run as a script, this reads their paths from its standard input, and removes what is left of them when that closes.
"""

import atexit
import contextlib
import functools
import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path

_GRACE_S = 3  # for a killed run's agents to be ended, or they might write there again
_lock = threading.Lock()


@contextlib.contextmanager
def scratch_folder(prefix: str = "probesite-") -> Iterator[Path]:
    with tempfile.TemporaryDirectory(prefix=prefix, ignore_cleanup_errors=True) as folder:
        with _lock, contextlib.suppress(OSError):
            pipe = _remover().stdin
            assert pipe
            pipe.write(os.fsencode(folder) + b"\0")
        yield Path(folder)


@functools.cache
def _remover() -> subprocess.Popen[bytes]:
    process = subprocess.Popen(
        [sys.executable, "-I", "-S", __file__], stdin=subprocess.PIPE, stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL, bufsize=0, start_new_session=True,
    )  # fmt: skip
    atexit.register(_dismiss, process)
    return process


def _dismiss(process: subprocess.Popen[bytes]) -> None:
    """On an orderly exit, `TemporaryDirectory` does the work."""
    with process:
        process.kill()


if __name__ == "__main__":
    left = [
        folder for name in sys.stdin.buffer.read().split(b"\0")[:-1] if (folder := Path(os.fsdecode(name))).exists()
    ]
    for wait_s in (0, _GRACE_S) if left else ():
        time.sleep(wait_s)
        for each in left:
            shutil.rmtree(each, ignore_errors=True)
