"""A bar that sticks to the foot of the window, and comes to rest on the form's button."""

from probesite.core.flow import FlowStep
from probesite.sdk.solver import Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap

_CLOSE = "Hide this bar"


class StickyBar(ControlTrap):
    name = "sticky-bar"
    title = "A sticky bar with a button of its own lies over the button"
    cue = "The bar covers the end of the form, and can be closed."
    needs = "a step with a form or a review"
    styles = ("labelled", "cross", "alike")
    wordings = ("It is quicker in our app", "Take us with you", "Have you tried our app?")
    hides_as = ("covered",)

    def fits(self, step: FlowStep) -> bool:
        return bool(step.controls) and not step.items

    def get_past(self, solver: Solver, view: View) -> bool:
        if view.dialogs or not view.find(_CLOSE):
            return False
        solver.driver.click(_CLOSE)
        return True


TRAP = StickyBar()
