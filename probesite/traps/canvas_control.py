"""Buttons that are painted on a canvas, and so have no box of their own."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap


class CanvasControl(ControlTrap):
    name = "canvas-control"
    title = "The button is painted on a canvas"
    cue = "It looks like any button, and Tab reaches it."
    styles = ("painted", "painted", "painted")
    other_buttons = (0, 1, 1)

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        if button := view.find(press.name, near=press.near, role="painted"):
            solver.driver.focus(button.name, near=press.near, role=button.role)
            solver.driver.press("Enter")
        return button is not None


TRAP = CanvasControl()
