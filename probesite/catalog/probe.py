"""The base of every probe."""

from abc import ABC, abstractmethod
from typing import ClassVar, Generic, TypeVar

from pydantic import ConfigDict

from probesite.catalog.app import App
from probesite.catalog.web import Content, Form, Outcome, Reply, Visit
from probesite.core.dice import Dice
from probesite.core.driver import Driver
from probesite.core.evidence import Report
from probesite.core.model import Model
from probesite.core.task import Blueprint


class Settings(Model):
    """What a scenario file or `--set` may choose."""

    model_config = ConfigDict(extra="forbid")


S = TypeVar("S", bound=Settings)


class Probe(ABC, Generic[S]):
    """One kind of trap: it builds a task, answers the task's requests, and knows the steps that solve it."""

    app: ClassVar[App]
    settings: type[S]

    @abstractmethod
    def build(self, dice: Dice, settings: S, *, twin: bool) -> Blueprint:
        """A task and its twin get the same dice, and should differ only in the trap."""

    def chrome(self, visit: Visit) -> Content:
        return self.app.chrome(visit)

    def page(self, visit: Visit) -> Reply | None:
        return self.app.page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        return self.app.submit(visit, form)

    @abstractmethod
    def solve(self, driver: Driver, goal: str) -> Report:
        """Do the task from its first page, knowing only the goal's text, and say how it went."""
