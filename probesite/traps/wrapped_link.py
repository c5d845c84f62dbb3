"""A link over two lines, so that a click on the centre of its box misses it."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap, find_any


class WrappedLink(ControlTrap):
    name = "wrapped-link"
    title = "The button is a link that wraps over two lines"
    cue = "The link's words are underlined. The middle of its box is not on them."
    styles = ("bold", "plain", "plain")
    wordings = ("and go on", "and carry on", "and move on")
    other_buttons = (0, 0, 1)

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        if link := find_any(view, [f"{press.name} {end}" for end in self.wordings], near=press.near, role="link"):
            solver.driver.click(link.name, near=press.near, role="link")
        return link is not None


TRAP = WrappedLink()
