"""Identical icons, which only a tooltip tells apart."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlTrap, stand_in

UNNAMED = "Action"
_MOST_ICONS = 4


class Lookalike(Obstacle):
    styles = ("icons",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {"slot": "icons", "unnamed": UNNAMED}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="likeness",
            label="one of several identical icons",
            revealed_by=("hover", "key"),
            hint="Its icon looks like the others, so hover over each to read its tooltip before you click.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        for _ in range(_MOST_ICONS):
            if not driver.sees(UNNAMED, near=terms.item) or driver.sees(terms.label, near=terms.item):
                return
            driver.hover(UNNAMED, near=terms.item)


class LookalikeTrap(ControlTrap):
    name = "lookalike"
    title = "The button is one of several identical icons"
    cue = "Each icon shows its name when the pointer rests on it or the focus reaches it."
    styles = ("named", "unnamed", "unnamed")
    wordings = (UNNAMED, "Button", "Icon")
    other_buttons = (1, 2, 3)

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        if icon := stand_in(view, press, self.wordings):
            solver.driver.hover(icon.name, near=press.near)
        return icon is not None


OBSTACLE = Lookalike()
TRAP = LookalikeTrap()
