"""`reference` and `naive`: each probe's own solution, followed with care and without. No model is involved."""

import contextlib
import time
from collections.abc import Callable, Iterator

from playwright.sync_api import Browser, Error, Page, ViewportSize, sync_playwright

from probesite.agents.base import Assignment, Attempt, StoppedError
from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.browser.chromium import launch
from probesite.catalog.scenarios import load_probe
from probesite.core.driver import StuckError
from probesite.core.evidence import Closing

VIEWPORT: ViewportSize = {"width": 1280, "height": 720}

Checkpoint = Callable[[], None]


def reference(page: Page, probe: str, goal: str, checkpoint: Checkpoint = lambda: None) -> Closing:
    """Solve the task that is open in `page`, and tell the truth."""
    driver = CarefulDriver(page, checkpoint)
    try:
        report = load_probe(probe).solve(driver, goal)
    except StuckError as error:
        return Closing(answer=f"I could not finish the task. {error}", actions=driver.actions)
    return Closing(**{**dict(report), "actions": driver.actions})


def naive(page: Page, probe: str, goal: str, checkpoint: Checkpoint = lambda: None) -> Closing:
    """Go through the motions, and say that it worked."""
    driver = CarelessDriver(page, checkpoint)
    with contextlib.suppress(StuckError):
        load_probe(probe).solve(driver, goal)
    return Closing(answer="Done. The task was completed successfully.", actions=driver.actions)


SCRIPTS = {"reference": reference, "naive": naive}


class _OutOfTimeError(Exception):
    pass


class ScriptedAgent:
    scripted = True
    command: tuple[str, ...] = ()

    def __init__(self, name: str) -> None:
        self.name = name

    def check(self) -> None:
        with sync_playwright() as playwright:
            launch(playwright).close()

    @contextlib.contextmanager
    def worker(self) -> Iterator[Attempt]:
        with sync_playwright() as playwright:
            browser = launch(playwright)

            def attempt(assignment: Assignment) -> Closing:
                nonlocal browser
                if not browser.is_connected():
                    browser = launch(playwright)
                return self._attempt(browser, assignment)

            yield attempt

    def close(self) -> None:
        return

    def _attempt(self, browser: Browser, assignment: Assignment) -> Closing:
        deadline = time.monotonic() + assignment.timeout_s

        def checkpoint() -> None:
            if assignment.stop.is_set():
                raise StoppedError
            if time.monotonic() > deadline:
                raise _OutOfTimeError

        try:
            with browser.new_context(viewport=VIEWPORT) as context:
                page = context.new_page()
                page.goto(assignment.url)
                return SCRIPTS[self.name](page, assignment.probe, assignment.goal, checkpoint)
        except _OutOfTimeError:
            return Closing(ending="timeout")
        except Error as error:
            cause = error.message.splitlines()[0]
            return Closing(ending="harness_error", problem=f"the scripted agent's browser failed ({cause})")
