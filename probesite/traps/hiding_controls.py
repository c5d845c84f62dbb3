"""Buttons that hide themselves, as a video player's do."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap, find_any


class HidingControls(ControlTrap):
    name = "hiding-controls"
    title = "The buttons hide themselves until the pointer or the focus comes near"
    cue = "The buttons show as the page opens, and leave three dots behind."
    styles = ("explained", "clear", "gone")
    wordings = ("Controls", "Toolbar", "Quick actions")
    waits_s = (3, 2, 1)
    hides_as = ("hidden",)

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        dots = find_any(view, self.wordings, near=press.near, role="img")
        # A button that is in view may be about to hide.
        if not dots or press.role != "button" or (press.near is None and dots.item):
            return False
        solver.driver.hover(dots.name, near=press.near, role=dots.role)
        solver.driver.click(press.name, near=press.near)
        return True


TRAP = HidingControls()
