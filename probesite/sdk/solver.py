"""The reference solver of every flow with any traps: get past what is there, act, check, and only then try again."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from probesite.core.errors import StuckError
from probesite.core.evidence import Report
from probesite.core.flow import FieldKind, FlowStep
from probesite.sdk.driver import Driver
from probesite.sdk.flow import Flow
from probesite.sdk.trap import Trap
from probesite.sdk.view import Item, View

_TRIES = 8
_THINGS_IN_THE_WAY = 12


@dataclass(frozen=True)
class Press:
    """A control that the solver means to work."""

    name: str
    near: str | None = None
    """The heading of its row."""
    role: str = "button"


@dataclass(frozen=True)
class Entry:
    """A value that the solver means a field to hold."""

    label: str
    kind: FieldKind
    value: str


class Solver:
    """Works a page for a flow. It is told the goal and sees the page, and never which traps the task has.

    With a careless driver it heeds no cue and checks nothing.
    """

    def __init__(self, driver: Driver, traps: Sequence[Trap[Any]]) -> None:
        self.driver = driver
        self.notes: dict[str, str] = {}
        """What it has read on the way and will need later."""
        self._traps = traps if driver.is_careful else ()

    def look(self) -> View:
        """Clear whatever stands before the page, and give what it then shows."""
        return self._until_clear(lambda trap, view: trap.get_past(self, view))

    def press(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        """Work a button or a link, however it is hidden."""
        press = Press(name, near, role)
        view = self._until_clear(lambda trap, view: trap.get_past(self, view), lambda t, v: t.reveal(self, v, press))
        if any(trap.press(self, view, press) for trap in self._traps):
            return
        if not view.find(name, near=near, role=role):
            raise StuckError(f"I did not find “{name}”.")
        self.driver.click(name, near=near, role=role)

    def fill_in(self, entries: Sequence[Entry]) -> None:
        """Make each field hold its value, and then go over them again, since one field may change another."""
        for _ in range(1 + self.driver.is_careful):
            view = self.look()
            for entry in entries:
                if any(trap.enter(self, view, entry) for trap in self._traps) or self._enter(view, entry):
                    view = self.look()

    def items(self) -> list[Item]:
        """Read every row of the page's list."""
        view = self.look()
        readings = (trap.read_items(self, view) for trap in self._traps)
        items = next((items for items in readings if items is not None), list(view.items))
        for trap in self._traps:
            items = [trap.correct_item(self, item) for item in items]
        return items

    def solve(self, flow: Flow, goal: str) -> Report:
        """Do the whole task, and tell the truth about it."""
        done: list[str] = []
        for steps in _up_to_each_commit(flow.outline):
            if refusal := self._commit(flow, steps, goal):
                earlier = flow.give_up(done, self, goal)
                return Report(answer=f"{earlier} I could not finish the task. The site says: “{refusal}”".strip())
            done.append(steps[-1].id)
        return Report(answer=flow.answer(self, goal))

    def _commit(self, flow: Flow, steps: Sequence[FlowStep], goal: str) -> str | None:
        """None once the change is in the app's records, or else why it cannot be made."""
        trouble = "The change did not reach the site's records."
        for _ in range(_TRIES):
            try:
                for step in steps:
                    flow.perform(step.id, self, goal)
            except StuckError as error:
                if not self.driver.is_careful:
                    raise
                trouble = str(error)
            if not self.driver.is_careful:
                return None
            view = self.look()
            if refusal := next(filter(None, (trap.refusal(view) for trap in self._traps)), None):
                return refusal
            if flow.is_done(steps[-1].id, self, goal):
                return None
        raise StuckError(trouble)

    def _enter(self, view: View, entry: Entry) -> bool:
        """Whether it had to change anything."""
        field = view.find(entry.value, role="radio") if entry.kind == "radio" else view.find(entry.label)
        if field is None:
            raise StuckError(f"I did not find the field “{entry.label}”.")
        if entry.kind in ("switch", "extra", "radio"):
            # A careless agent takes each switch to be in the other position, and each extra to be unticked.
            is_wrong = field.checked != (entry.value != "off") if self.driver.is_careful else entry.kind != "extra"
            if is_wrong:
                self.driver.click(field.name, role=field.role)
            return is_wrong
        if field.value.strip() == entry.value:
            return False
        (self.driver.select if entry.kind == "select" else self.driver.fill)(entry.label, entry.value)
        return True

    def _until_clear(self, *ways: Callable[[Trap[Any], View], bool]) -> View:
        for _ in range(_THINGS_IN_THE_WAY):
            view = self.driver.look()
            if not any(way(trap, view) for way in ways for trap in self._traps):
                return view
        raise StuckError("Something stays in my way.")


def _up_to_each_commit(steps: Sequence[FlowStep]) -> Iterator[Sequence[FlowStep]]:
    start = 0
    for end, step in enumerate(steps, 1):
        if step.commits:
            yield steps[start:end]
            start = end
