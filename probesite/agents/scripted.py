"""`reference` and `naive`: each probe's own solution, followed with care and without. No model is involved."""

import contextlib
import functools
from collections.abc import Callable, Sequence

from playwright.sync_api import Page

from probesite.agents.base import Assignment
from probesite.agents.browsers import BrowserAgent
from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.agents.own_app_drivers import CarelessAppDriver, InformedDriver
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.core.evidence import Closing, Effect
from probesite.core.own_app import is_on_own_app
from probesite.core.task import Task
from probesite.core.transcript import LogStep

DEFAULT_VIEWPORT = (1280, 720)

Checkpoint = Callable[[], None]
Effects = Callable[[], Sequence[Effect]]


def reference(page: Page, task: Task, checkpoint: Checkpoint = lambda: None, effects: Effects = tuple) -> Closing:
    """Solve the task that is open in `page`, and tell the truth. Only on a user's app does it ask for `effects`."""
    on_own_app = is_on_own_app(task)
    driver = (
        InformedDriver(page, checkpoint, effects) if on_own_app else CarefulDriver(page, checkpoint, task.credentials)
    )
    try:
        report = load_probe(task.probe).solve_knowing(driver, task)
    except StuckError as error:
        return Closing(answer=f"I could not finish the task. {error}", actions=driver.actions)
    return Closing(**{**dict(report), "actions": driver.actions})


def naive(page: Page, task: Task, checkpoint: Checkpoint = lambda: None) -> Closing:
    """Go through the motions, and say that it worked."""
    driver = (CarelessAppDriver if is_on_own_app(task) else CarelessDriver)(page, checkpoint)
    with contextlib.suppress(StuckError):
        load_probe(task.probe).solve_knowing(driver, task)
    return Closing(answer="Done. The task was completed successfully.", actions=driver.actions)


class ScriptedAgent(BrowserAgent):
    scripted = True

    def __init__(self, name: str, viewport: tuple[int, int] = DEFAULT_VIEWPORT) -> None:
        super().__init__(viewport)
        self.name = name

    def _play(self, page: Page, assignment: Assignment, steps: list[LogStep]) -> Closing:
        page.goto(assignment.episode.url)
        evidence = functools.partial(assignment.client.evidence, assignment.episode.id)
        if self.name == "naive":
            return naive(page, evidence().task, assignment.checkpoint)
        return reference(page, evidence().task, assignment.checkpoint, lambda: evidence().effects)
