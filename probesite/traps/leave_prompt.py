"""A form whose guard against losing changes also goes off when the form is sent."""

from probesite.core.flow import FlowStep
from probesite.sdk.solver import Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap


class LeavePrompt(ControlTrap):
    name = "leave-prompt"
    title = "Sending the form asks whether to leave the page"
    cue = "The browser or the page asks a question, and the form is sent only on leaving."
    needs = "a step with a form to fill in"
    styles = ("browser", "explained", "discouraging")
    wordings = ("Leave this page?", "Are you sure you want to leave?", "Do you want to leave this page?")

    def fits(self, step: FlowStep) -> bool:
        return bool(step.controls) and step.kind == "fill"

    def get_past(self, solver: Solver, view: View) -> bool:
        """The browser's own prompt needs nothing here, since Playwright agrees to it."""
        if leave := view.find("Leave page"):
            solver.driver.click(leave.name)
        return leave is not None


TRAP = LeavePrompt()
