"""Under a floating panel that has to be dragged away."""

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlTrap, is_shown

_HANDLE = "Move this panel"


class Draggable(Obstacle):
    styles = ("panel",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        # How much of the panel's spare width and height lies before the controls, so that it is not centred on them.
        lead = [dice.integer(20, 80) / 100, dice.integer(20, 80) / 100]
        return {"cover": "panel", "beside": placement.item["id"], "lead": lead, "handle": _HANDLE}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="cover",
            label="the floating panel",
            revealed_by=("drag", "key"),
            hint="A floating panel covers it, so drag that away.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(_HANDLE):
            driver.drag_aside(_HANDLE)


class DraggableTrap(ControlTrap):
    name = "draggable"
    title = "A floating panel lies over the button"
    cue = "The panel has a handle, which moves it by dragging or with the arrow keys."
    needs = "a step with a form or a review"
    styles = ("explained", "plain", "inviting")
    wordings = ("Need a hand?", "Help and support", "Questions?")
    hides_as = ("covered",)

    def fits(self, step: FlowStep) -> bool:
        # Over one row of a list, it would point to that row.
        return bool(step.controls) and not step.items

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        if not (view.find(_HANDLE) and is_shown(view, press) and press.role == "button"):
            return False
        solver.driver.drag_aside(_HANDLE)
        solver.driver.click(press.name)
        return True


OBSTACLE = Draggable()
TRAP = DraggableTrap()
