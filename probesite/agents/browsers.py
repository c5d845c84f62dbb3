"""The browser of a built-in agent."""

import asyncio
import contextlib
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser, Error, Playwright, sync_playwright

from probesite.browser.chromium import launch
from probesite.core.evidence import Closing

BROWSER_FAULTS = (Error, asyncio.CancelledError)
_LAST_ANSWERS_S = 1


def browser_fault(error: BaseException) -> Closing:
    cause = error.message.splitlines()[0] if isinstance(error, Error) else "it went away"
    return Closing(ending="harness_error", problem=f"probesite's browser failed ({cause})")


def check_browser() -> None:
    with sync_playwright() as playwright:
        launch(playwright).close()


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


def _launch_watched(playwright: Playwright) -> Browser:
    """Some calls, such as `new_page`, have no time-out and never return if the browser dies. Those are cancelled."""
    browser, loop = launch(playwright), asyncio.get_running_loop()
    playwrights_own = asyncio.all_tasks(loop)

    def cancel_what_waits(_: Browser) -> None:
        for task in asyncio.all_tasks(loop) - playwrights_own:
            loop.call_later(_LAST_ANSWERS_S, task.cancel)

    browser.on("disconnected", cancel_what_waits)
    return browser
