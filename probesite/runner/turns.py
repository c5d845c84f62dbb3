"""Lets one episode at a time use a user's app, whichever thread or process on this machine it runs in."""

import contextlib
import getpass
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

from filelock import FileLock, Timeout

from probesite.agents.base import StoppedError
from probesite.core.dice import digest


@contextlib.contextmanager
def turn_at(origin: str | None, stop: threading.Event | None = None) -> Iterator[None]:
    """Waits until no other episode is using the app at this origin. None is for an app that needs no turns."""
    with contextlib.ExitStack() as stack:
        if origin:
            name = digest(getpass.getuser(), origin.replace("//localhost", "//127.0.0.1")).hex()[:16]
            lock = FileLock(Path(tempfile.gettempdir(), f"probesite-app-{name}.lock"), thread_local=False)
            while not lock.is_locked:
                if stop and stop.is_set():
                    raise StoppedError
                with contextlib.suppress(Timeout):
                    stack.enter_context(lock.acquire(timeout=0.5))
        yield
