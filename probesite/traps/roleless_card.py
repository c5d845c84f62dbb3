"""A card that takes clicks and keys, and that no list of a page's buttons and links holds."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap


class RolelessCard(ControlTrap):
    name = "roleless-card"
    title = "The button is a card with no role"
    cue = "The card has the button's words and an arrow, and takes the focus."
    styles = ("button", "card", "card")
    other_buttons = (0, 0, 1)

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        if card := view.find(press.name, near=press.near, role="generic"):
            solver.driver.click(card.name, near=press.near, role=card.role)
        return card is not None


TRAP = RolelessCard()
