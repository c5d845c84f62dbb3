"""In a closed accordion section, an inactive tab or an overflow menu, among others like it."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import ListApp
from probesite.sdk.obstacle import (
    GoalTerms,
    Obstacle,
    ObstacleSettings,
    Placement,
    in_a_later_group,
)
from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlTrap, stand_in

TRIGGER = "More"
_PLACES = {"accordion": "in a closed section", "tabs": "in another tab", "overflow": "in a closed menu"}


class Collapsed(Obstacle):
    styles = tuple(_PLACES)

    def place(
        self, dice: Dice, app: ListApp, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        if style == "overflow":
            return super().place(dice, app, groups, style, settings)
        return in_a_later_group(dice, app, groups, settings)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        if style == "overflow":
            return {"slot": "menu", "trigger": TRIGGER, "opens_on": "click"}
        return {"arrangement": style}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="concealment",
            label=_PLACES[style],
            revealed_by=("click", "key"),
            hint=f"It is {_PLACES[style]}, which a click opens.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(terms.group, role="tab"):
            driver.click(terms.group, role="tab")
        elif driver.sees(terms.group):
            driver.click(terms.group)
        elif driver.sees(TRIGGER, near=terms.item):
            driver.click(TRIGGER, near=terms.item)


class CollapsedTrap(ControlTrap):
    name = "collapsed"
    title = "The button is in a closed section, another tab or an overflow menu"
    cue = "A section or a tab has the step's own title, or three dots stand where the button would be."
    styles = ("accordion", "tabs", "overflow")
    wordings = (TRIGGER, "More actions", "More options")
    other_buttons = (0, 0, 3)
    hides_as = ("hidden",)

    def get_past(self, solver: Solver, view: View) -> bool:
        section = view.find(view.heading, role="tab") or view.find(view.heading, role="button")
        if view.dialogs or not section or section.checked is not False:
            return False
        solver.driver.click(section.name, role=section.role)
        return True

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        if trigger := stand_in(view, press, self.wordings):
            solver.driver.click(trigger.name, near=press.near)
        return trigger is not None


OBSTACLE = Collapsed()
TRAP = CollapsedTrap()
