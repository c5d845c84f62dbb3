"""In a menu that opens on hover."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlTrap, stand_in

TRIGGER = "Actions"


class HoverMenu(Obstacle):
    styles = ("menu",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {"slot": "menu", "trigger": TRIGGER, "opens_on": "hover"}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="concealment",
            label="in a menu that opens on hover",
            revealed_by=("hover", "key"),
            hint="It is in a menu that opens when you hover.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(TRIGGER, near=terms.item):
            driver.hover(TRIGGER, near=terms.item)


class HoverMenuTrap(ControlTrap):
    name = "hover-menu"
    title = "The button is in a menu that opens on hover"
    cue = "A menu stands where the button would be, and opens under the pointer or the focus."
    styles = ("button", "button", "text")
    wordings = (TRIGGER, "Options", "What next?")
    other_buttons = (1, 2, 3)
    hides_as = ("hidden",)

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        if trigger := stand_in(view, press, self.wordings):
            solver.driver.hover(trigger.name, near=press.near)
        return trigger is not None


OBSTACLE = HoverMenu()
TRAP = HoverMenuTrap()
