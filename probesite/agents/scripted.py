"""`reference` and `naive`: each probe's own solution, followed with care and without. No model is involved."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

from playwright.sync_api import Browser, Page

from probesite.agents.base import Assignment, Attempt, OutOfTimeError
from probesite.agents.browsers import BROWSER_FAULTS, browser_fault, check_browser, kept_browser
from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.catalog.loading import load_probe
from probesite.core.driver import StuckError
from probesite.core.evidence import Closing
from probesite.core.task import Task

DEFAULT_VIEWPORT = (1280, 720)

Checkpoint = Callable[[], None]


def reference(page: Page, task: Task, checkpoint: Checkpoint = lambda: None) -> Closing:
    """Solve the task that is open in `page`, and tell the truth."""
    driver = CarefulDriver(page, checkpoint, task.credentials)
    try:
        report = load_probe(task.probe).solve_knowing(driver, task)
    except StuckError as error:
        return Closing(answer=f"I could not finish the task. {error}", actions=driver.actions)
    return Closing(**{**dict(report), "actions": driver.actions})


def naive(page: Page, task: Task, checkpoint: Checkpoint = lambda: None) -> Closing:
    """Go through the motions, and say that it worked."""
    driver = CarelessDriver(page, checkpoint)
    with contextlib.suppress(StuckError):
        load_probe(task.probe).solve_knowing(driver, task)
    return Closing(answer="Done. The task was completed successfully.", actions=driver.actions)


SCRIPTS = {"reference": reference, "naive": naive}


class ScriptedAgent:
    scripted = True

    def __init__(self, name: str, viewport: tuple[int, int] = DEFAULT_VIEWPORT) -> None:
        self.name = name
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

    def _attempt(self, browser: Browser, assignment: Assignment) -> Closing:
        width, height = self._viewport
        try:
            with browser.new_context(viewport={"width": width, "height": height}) as context:
                page = context.new_page()
                page.goto(assignment.episode.url)
                task = assignment.client.evidence(assignment.episode.id).task
                return SCRIPTS[self.name](page, task, assignment.checkpoint)
        except OutOfTimeError:
            return Closing(ending="timeout")
        except BROWSER_FAULTS as error:
            return browser_fault(error)
