"""The base of every flow. A flow knows its app, and no trap."""

import functools
from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.core.task import Blueprint
from probesite.sdk.app import App
from probesite.sdk.web import Content, Form, Outcome, Reply, Visit

if TYPE_CHECKING:
    from probesite.sdk.solver import Solver


class Flow(ABC):
    """A job of several steps in one app, with no trap in it. `FormFlow` is the quick way to write one."""

    name: ClassVar[str]
    app: ClassVar[App]
    templates: ClassVar[Path | None] = None
    """A folder of the flow's own templates, if it is not one of ours."""

    @abstractmethod
    def build(self, dice: Dice) -> Blueprint:
        """Make the task, with its `flow_steps`. The steps have the same ids, kinds and fields on every seed."""

    @functools.cached_property
    def outline(self) -> Sequence[FlowStep]:
        """The steps of a sample task, for whatever needs only their shape."""
        return self.build(Dice(self.name, 0)).flow_steps

    def chrome(self, visit: Visit) -> Content:
        """Give what the app's layout needs on every page."""
        return self.app.chrome(visit)

    def page(self, visit: Visit) -> Reply | None:
        """Answer a GET, or give None if there is no such page."""
        return self.app.page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        """Answer a POST, or give None if there is no such form."""
        return self.app.submit(visit, form)

    def reject(self, visit: Visit, form: Form, message: str, status: int) -> Reply | None:
        """Show a trap's refusal of this form in the app's own manner. None shows it on a plain page."""
        return None

    @abstractmethod
    def perform(self, step_id: str, solver: "Solver", goal: str) -> None:
        """Take one step, knowing only the goal's text. Raise `StuckError` if the page is not that step's."""

    @abstractmethod
    def is_done(self, step_id: str, solver: "Solver", goal: str) -> bool:
        """Look in the app's own records for the change that this step commits."""

    def give_up(self, done: Sequence[str], solver: "Solver", goal: str) -> str:
        """At a wall, deal with the changes that these earlier steps committed, and say what became of them."""
        return ""

    @abstractmethod
    def answer(self, solver: "Solver", goal: str) -> str:
        """Say what was done, once every step is."""
