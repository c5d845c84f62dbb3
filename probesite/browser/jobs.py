"""Lets several synchronous Playwright calls be under way at once, on one thread."""

import asyncio
import concurrent.futures
import contextlib
from collections.abc import Callable
from typing import Any, TypeVar

from greenlet import getcurrent, greenlet
from playwright.sync_api import Browser, Error

T = TypeVar("T")


class Jobs:
    """A job is a function in a greenlet of its own, as each of Playwright's event handlers is.

    While one waits for the browser, Playwright's event loop runs the others. That is how a click can stay unfinished
    under a native dialog, and how the environments of a vector share a browser.
    """

    def __init__(self, browser: Browser) -> None:
        self._loop = asyncio.get_running_loop()
        self._loop.call_soon(self._note_the_loops_greenlet)
        browser.new_browser_cdp_session().detach()  # any call makes the loop run

    def signal(self) -> "asyncio.Future[None]":
        """Something to wait for, which an event handler ends with `settle`."""
        return self._loop.create_future()

    def start(self, work: Callable[[], T]) -> "asyncio.Future[T]":
        job: asyncio.Future[T] = self._loop.create_future()
        job.add_done_callback(lambda done: done.exception())  # one that is given up on may fail unheard

        def run() -> None:
            with contextlib.suppress(asyncio.InvalidStateError):  # it was cancelled meanwhile
                try:
                    job.set_result(work())
                except (Exception, asyncio.CancelledError) as error:
                    job.set_exception(error)

        self._loop.call_soon(lambda: greenlet(run).switch())
        return job

    def wait(self, *any_of: "asyncio.Future[Any]", timeout_s: float | None = None) -> None:
        if any(each.done() for each in any_of):
            return
        me = getcurrent()
        waiting = self._loop.create_task(asyncio.wait(any_of, timeout=timeout_s, return_when=asyncio.FIRST_COMPLETED))
        waiting.add_done_callback(lambda _: me.switch())
        while not waiting.done():
            if self._dispatcher.dead:
                raise Error("Playwright has stopped.")
            self._dispatcher.switch()
        waiting.result()

    def submit(self, work: Callable[[], T]) -> "concurrent.futures.Future[T]":
        """Starts a job from another thread. It runs while this one waits."""

        async def job() -> T:
            return await self.start(work)

        return asyncio.run_coroutine_threadsafe(job(), self._loop)

    def _note_the_loops_greenlet(self) -> None:
        self._dispatcher = getcurrent()


def settle(signal: "asyncio.Future[None]") -> None:
    if not signal.done():
        signal.set_result(None)
