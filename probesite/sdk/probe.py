"""The base of every probe."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, TypeVar

from pydantic import ConfigDict

from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.flow import FlowStep, PlacedTrap
from probesite.core.model import Model
from probesite.core.task import Blueprint, Task
from probesite.sdk.app import App
from probesite.sdk.driver import Driver
from probesite.sdk.web import Content, Form, Outcome, Reply, Visit


class Settings(Model):
    """Declares the settings of a probe, which a scenario file or `--set` may choose. Add a field for each."""

    model_config = ConfigDict(extra="forbid")

    fixed: ClassVar[tuple[str, ...]] = ()
    """What only the scenario's file may set, and listings leave out."""

    def settable(self) -> dict[str, Any]:
        """Return the values of the settings that `--set` may change."""
        return self.model_dump(mode="json", exclude=set(self.fixed))

    def fingerprint(self) -> object:
        """Return all that decides the tasks, as JSON that is the same on every machine."""
        return self.model_dump(mode="json")


S = TypeVar("S", bound=Settings)
TwinChange = Literal["goal", "expected"]


class Probe(ABC, Generic[S]):
    """Builds one kind of task, serves its pages, and knows the steps that solve it.

    `probesite new NAME --kind python` writes a working subclass to start from.
    """

    app: ClassVar[App]
    """The app that the task takes place in."""
    settings: type[S]
    """The class that declares the probe's settings."""
    templates: ClassVar[Path | None] = None
    """A folder of the probe's own templates, if it is not one of ours."""
    twin_changes: ClassVar[Mapping[TwinChange, str]] = {}
    """Why the twin has another `goal` or other `expected` effects than the task. `probesite check` prints it."""

    @abstractmethod
    def build(self, dice: Dice, settings: S, *, twin: bool) -> Blueprint:
        """Make the task for one seed. A task and its twin get the same dice, and should differ only in the trap."""

    def has_trap(self, task: Task) -> bool:
        """Say whether this task has a trap. If so, `probesite check` requires that it differs from its twin."""
        return True

    def chrome(self, visit: Visit) -> Content:
        """Return what the layout needs on every page. By default the app decides."""
        return self.app.chrome(visit)

    def page(self, visit: Visit) -> Reply | None:
        """Answer a GET, or return None if there is no such page. By default the app answers."""
        return self.app.page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        """Answer a POST, or return None if there is no such form. By default the app answers."""
        return self.app.submit(visit, form)

    def reject(self, visit: Visit, form: Form, message: str, status: int) -> Reply | None:
        """Show a trap's refusal of this form in the app's own manner. None shows it on a plain page."""
        return None

    def traps(self, task: Task) -> tuple[Sequence[PlacedTrap], Sequence[FlowStep]]:
        """Give the traps that the task's requests pass through, and the steps that they are on."""
        return task.traps, task.flow_steps

    @abstractmethod
    def solve(self, driver: Driver, goal: str) -> Report:
        """Do the task from its first page, knowing only the goal's text, and say how it went."""

    def solve_knowing(self, driver: Driver, task: Task) -> Report:
        """Do the task with all of it known. Override this only if the goal is in a user's words and cannot be read."""
        return self.solve(driver, task.goal)
