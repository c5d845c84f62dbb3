"""The browser of a built-in agent."""

import contextlib
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser, Error, sync_playwright

from probesite.browser.chromium import launch
from probesite.core.evidence import Closing


def browser_fault(error: Error) -> Closing:
    return Closing(ending="harness_error", problem=f"probesite's browser failed ({error.message.splitlines()[0]})")


def check_browser() -> None:
    with sync_playwright() as playwright:
        launch(playwright).close()


@contextlib.contextmanager
def kept_browser() -> Iterator[Callable[[], Browser]]:
    """One browser for all of a worker's episodes, started again if it has died."""
    with sync_playwright() as playwright:
        browser = launch(playwright)

        def current() -> Browser:
            nonlocal browser
            if not browser.is_connected():
                browser = launch(playwright)
            return browser

        yield current
