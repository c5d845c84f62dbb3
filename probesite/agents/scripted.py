"""`reference` and `naive`: each probe's own solution, followed with care and without. No model is involved."""

import contextlib
from collections.abc import Callable

from playwright.sync_api import Page

from probesite.agents.base import Assignment
from probesite.agents.browsers import BrowserAgent
from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.core.evidence import Closing
from probesite.core.task import Task
from probesite.core.transcript import LogStep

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


class ScriptedAgent(BrowserAgent):
    scripted = True

    def __init__(self, name: str, viewport: tuple[int, int] = DEFAULT_VIEWPORT) -> None:
        super().__init__(viewport)
        self.name = name

    def _play(self, page: Page, assignment: Assignment, steps: list[LogStep]) -> Closing:
        page.goto(assignment.episode.url)
        task = assignment.client.evidence(assignment.episode.id).task
        return SCRIPTS[self.name](page, task, assignment.checkpoint)
