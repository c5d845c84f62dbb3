"""What all the environments of a process share: one Chromium, on a thread of its own, and one of each server."""

import contextlib
import os
import threading
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from playwright.sync_api import Browser, sync_playwright

from probesite.browser.chromium import launch
from probesite.browser.jobs import Jobs, settle
from probesite.catalog.scenarios import Catalog
from probesite.client import Client
from probesite.core.errors import InputError
from probesite.server.connection import connect

T = TypeVar("T")


@dataclass
class _InUse:
    thing: Any
    stack: contextlib.ExitStack
    users: int = 0


_in_use: dict[Hashable, _InUse] = {}
_lock = threading.RLock()


@dataclass(frozen=True)
class BrowserThread:
    """Playwright keeps to one thread. Work from many threads runs on it at once, each waiting only for its own."""

    browser: Browser
    jobs: Jobs

    def run(self, work: Callable[[], T]) -> T:
        return self.jobs.submit(work).result()


def shared_browser() -> AbstractContextManager[BrowserThread]:
    return _shared("browser", _browser_thread, lambda kept: kept.browser.is_connected())


def shared_server(url: str | None, token: str | None, scenarios_dir: Path | None) -> AbstractContextManager[Client]:
    if url and scenarios_dir:
        raise InputError("A running server has its own scenarios. Give --scenarios-dir to `probesite serve`.")
    # A folder is read afresh for each environment, so that an edit to it counts.
    files = [(path, path.stat().st_mtime_ns) for path in sorted(scenarios_dir.rglob("*.yaml"))] if scenarios_dir else []
    return _shared((url, token, scenarios_dir, *files), lambda: connect(url, token, catalog=Catalog(scenarios_dir)))


@contextlib.contextmanager
def _shared(
    name: Hashable, start: Callable[[], AbstractContextManager[T]], is_alive: Callable[[T], bool] = lambda _: True
) -> Iterator[T]:
    """Starts it for its first user, and stops it after its last."""
    key = (os.getpid(), name)  # a forked process has none of its parent's threads
    with _lock:
        if key not in _in_use or not is_alive(_in_use[key].thing):
            stack = contextlib.ExitStack()
            _in_use[key] = _InUse(stack.enter_context(start()), stack)
        kept = _in_use[key]
        kept.users += 1
    try:
        yield kept.thing
    finally:
        with _lock:
            kept.users -= 1
            if not kept.users and key[0] == os.getpid():
                if _in_use.get(key) is kept:
                    del _in_use[key]
                kept.stack.close()


@contextlib.contextmanager
def _browser_thread() -> Iterator[BrowserThread]:
    started: Future[tuple[BrowserThread, Callable[[], None]]] = Future()

    def serve() -> None:
        try:
            with sync_playwright() as playwright:
                browser = launch(playwright)
                jobs = Jobs(browser)
                stop = jobs.signal()
                started.set_result((BrowserThread(browser, jobs), lambda: settle(stop)))
                jobs.wait(stop)
        except Exception as error:
            if started.done():
                raise
            started.set_exception(error)

    thread = threading.Thread(target=serve, name="probesite-env", daemon=True)
    thread.start()
    running, stop = started.result()
    try:
        yield running
    finally:
        running.jobs.submit(stop)
        thread.join()
