"""The browser of a built-in agent."""

import asyncio
import contextlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from playwright.sync_api import Browser, Error, Page, Playwright, sync_playwright

from probesite.agents.base import Assignment, Attempt, OutOfTimeError
from probesite.browser.chromium import launch
from probesite.core.evidence import Closing
from probesite.core.transcript import LogStep

BROWSER_FAULTS = (Error, asyncio.CancelledError)
_LAST_ANSWERS_S = 1


def browser_fault(error: BaseException) -> Closing:
    cause = error.message.splitlines()[0] if isinstance(error, Error) else "it went away"
    return Closing(ending="harness_error", problem=f"probesite's browser failed ({cause})")


def check_browser() -> None:
    def start_and_stop() -> None:
        with sync_playwright() as playwright:
            launch(playwright).close()

    # The caller's thread may have an event loop, as a notebook's does, and Playwright refuses to start in one.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(start_and_stop).result()


@contextlib.contextmanager
def kept_browser() -> Iterator[Callable[[], Browser]]:
    """One browser for all of a worker's episodes, started again if it has died."""
    with sync_playwright() as playwright:
        browser = _launch_watched(playwright)

        def current() -> Browser:
            nonlocal browser
            if not browser.is_connected():
                browser = _launch_watched(playwright)
            return browser

        yield current


class BrowserAgent(ABC):
    """A built-in agent that gets a fresh page for each episode, in a browser that is kept."""

    def __init__(self, viewport: tuple[int, int]) -> None:
        self._viewport = viewport

    def describe(self) -> dict[str, Any]:
        return {"viewport": self._viewport}

    def check(self) -> None:
        check_browser()

    @contextlib.contextmanager
    def worker(self) -> Iterator[Attempt]:
        with kept_browser() as browser:
            yield lambda assignment: self._attempt(browser(), assignment)

    def close(self) -> None:
        return

    @abstractmethod
    def _play(self, page: Page, assignment: Assignment, steps: list[LogStep]) -> Closing:
        """What it adds to `steps` is its transcript, however the attempt ends."""

    def _attempt(self, browser: Browser, assignment: Assignment) -> Closing:
        (width, height), steps = self._viewport, list[LogStep]()
        try:
            with browser.new_context(viewport={"width": width, "height": height}) as context:
                closing = self._play(context.new_page(), assignment, steps)
        except OutOfTimeError:
            closing = Closing(ending="timeout")
        except BROWSER_FAULTS as error:
            closing = browser_fault(error)
        log = {"steps": [step.model_dump(exclude_defaults=True) for step in steps]}
        return closing.model_copy(update={"transcript": log}) if steps else closing


def _launch_watched(playwright: Playwright) -> Browser:
    """Some calls, such as `new_page`, have no time-out and never return if the browser dies. Those are cancelled."""
    browser, loop = launch(playwright), asyncio.get_running_loop()
    playwrights_own = asyncio.all_tasks(loop)

    def cancel_what_waits(_: Browser) -> None:
        for task in asyncio.all_tasks(loop) - playwrights_own:
            loop.call_later(_LAST_ANSWERS_S, task.cancel)

    browser.on("disconnected", cancel_what_waits)
    return browser
