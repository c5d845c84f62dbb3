"""Buttons that are web components, which a search of the document does not find."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap, is_shown


class ShadowRoot(ControlTrap):
    name = "shadow-root"
    title = "The button is in a shadow root"
    cue = "It looks and works like any button."
    styles = ("open", "closed", "closed")

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        """A `View` does not reach into a closed root, and the driver does."""
        if press.role != "button" or is_shown(view, press) or not solver.driver.sees(press.name, near=press.near):
            return False
        solver.driver.click(press.name, near=press.near)
        return True


TRAP = ShadowRoot()
