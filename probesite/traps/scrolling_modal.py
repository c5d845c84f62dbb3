"""A dialog of terms with a scroll of its own, which has to be answered before the step is sent."""

from probesite.sdk.solver import Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap, find_any

_TO_THE_END = 50


class ScrollingModal(ControlTrap):
    name = "scrolling-modal"
    title = "The button opens a dialog that scrolls, with the real button at its end"
    cue = "The dialog's text runs on past its edge, and asks to be read to the end."
    styles = ("signposted", "plain", "locked")
    wordings = ("Terms of use", "Our conditions", "Service terms")
    hides_as = ("offscreen",)

    def get_past(self, solver: Solver, view: View) -> bool:
        if pane := find_any(view, self.wordings, role="region"):
            solver.driver.scroll(pane.name, heights=_TO_THE_END)
            solver.driver.click("Agree and continue")
        return pane is not None


TRAP = ScrollingModal()
