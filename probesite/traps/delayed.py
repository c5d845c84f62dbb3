"""Appears, or becomes enabled, after some seconds."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.solver import Solver
from probesite.sdk.view import View
from probesite.sdk.web import Content
from probesite.traps import collapsed, hover_menu, lookalike
from probesite.traps.reaching import ControlTrap, wait_out

_PROGRESS = "Loading"
_STAND_INS = (collapsed.TRIGGER, hover_menu.TRIGGER, lookalike.UNNAMED)


class Delayed(Obstacle):
    styles = ("appears", "enables")

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        delay = settings.delay or dice.integer(3, 6)
        slot = "placeholder" if style == "appears" else "plain"
        return {"arrangement": "syncing", "slot": slot, "delay": delay, "progress": _PROGRESS}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="delay",
            label="not yet ready",
            revealed_by=("wait",),
            hint="It becomes ready after some seconds, so wait.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(_PROGRESS, role="progressbar"):
            # Under another obstacle, what becomes ready is the menu or the icon that stands for the target.
            driver.wait_for(next((name for name in _STAND_INS if driver.sees(name, near=terms.item)), terms.label))


class DelayedTrap(ControlTrap):
    name = "delayed"
    title = "The buttons are not ready for some seconds"
    cue = "A line with a spinner says that the page is still loading."
    styles = ("greyed", "blank", "unmarked")
    wordings = ("Getting things ready", "Loading the latest details", "Connecting")
    waits_s = (3, 6, 12)

    def get_past(self, solver: Solver, view: View) -> bool:
        return wait_out(solver, view, self.wordings)


OBSTACLE = Delayed()
TRAP = DelayedTrap()
