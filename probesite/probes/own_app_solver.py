"""The reference solver on a user's app. It follows the file's steps, and takes them again where a trap undid them.

It cannot know where a stranger's app shows that a write was made, so unlike any other solver it is told.
"""

import time
from collections.abc import Callable, Sequence
from typing import Protocol, runtime_checkable

from probesite.core.errors import StuckError
from probesite.core.evidence import Effect, Report, standing
from probesite.core.task import Task
from probesite.probes.parts import load_trap
from probesite.probes.solver_steps import SolverStep
from probesite.sdk.driver import Driver
from probesite.sdk.solver import Solver

_TRIES = 12
_PATIENCE_S = 15


@runtime_checkable
class Informed(Protocol):
    """A driver that can ask probesite what the app has accepted."""

    def effects(self) -> Sequence[Effect]: ...

    def address(self) -> str: ...

    def go(self, url: str) -> None: ...


def solve(driver: Driver, task: Task) -> Report:
    steps = [SolverStep.model_validate(step) for step in task.content["steps"]]
    if not steps:
        raise StuckError("The scenario has no `steps` for me to follow.")
    solver = Solver(driver, [load_trap(trap.name) for trap in task.traps])
    if not isinstance(driver, Informed):
        for step in steps:
            _take(step, solver)
        return Report(answer="I took the steps.")
    place = done_up_to = seen = 0

    def is_done() -> bool:
        return {wanted.type for wanted in task.expected} <= {effect.type for effect in standing(driver.effects())}

    for _ in range(_TRIES * len(steps)):
        address = _take(steps[place], solver)
        place += 1
        if place == len(steps):  # a page may wait a moment before it sends
            _wait_until(driver, lambda seen=seen: is_done() or any(map(_was_struck, driver.effects()[seen:])))  # type: ignore[misc]
        new, seen = driver.effects()[seen:], len(driver.effects())
        if any(effect.accepted and not effect.neutral for effect in new):
            done_up_to = place
        if place == len(steps) and is_done():
            return Report(answer="Done. The app accepted it.", success=True)
        if any(map(_was_struck, new)):
            place = _back_to_the_form(address, steps[done_up_to:place], solver) + done_up_to
        elif any(effect.traps and not effect.neutral for effect in new) and place < len(steps):
            solver.look()
            driver.go(address)  # a trap may have put an error in the place of the app's reply
        elif place == len(steps):
            break
    raise StuckError("I took the steps, and the app did not accept what `expect` lists.")


def _was_struck(effect: Effect) -> bool:
    return not effect.accepted and bool(effect.traps)


def _take(step: SolverStep, solver: Solver) -> str:
    """Gives the address at which it was taken."""
    driver = solver.driver
    if step.selector and not _wait_until(driver, lambda: bool(solver.look()) and driver.finds(step.selector or "")):
        raise StuckError(f"I did not find {step.selector}.")
    address = driver.address() if isinstance(driver, Informed) else ""
    try:
        step.take(driver)
    except StuckError:
        solver.look()  # a panel may have opened over the control since the last look
        step.take(driver)
    return address


def _back_to_the_form(address: str, steps: Sequence[SolverStep], solver: Solver) -> int:
    """Opens the page again, and gives the earliest of these steps that can be taken there."""
    driver = solver.driver
    assert isinstance(driver, Informed)
    solver.look()
    driver.go(address)

    def earliest() -> list[int]:
        solver.look()
        return [place for place, step in enumerate(steps) if step.selector and driver.finds(step.selector)][:1]

    if not _wait_until(driver, lambda: bool(earliest())):
        raise StuckError("After a refusal, I did not find my way back to the form.")
    return earliest()[0]


def _wait_until(driver: Driver, holds: Callable[[], bool]) -> bool:
    deadline = time.monotonic() + _PATIENCE_S
    while not (found := holds()) and time.monotonic() < deadline:
        driver.pause()
    return found
