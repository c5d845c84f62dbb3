"""A handle that has to be dragged to a zone, or moved there with the keyboard."""

from probesite.sdk.solver import Press, Solver
from probesite.sdk.view import View
from probesite.traps.reaching import ControlTrap, find_any


class DropZone(ControlTrap):
    name = "drop-zone"
    title = "The step is taken by dragging a handle to a drop zone"
    cue = "The zone says what to drag there, and which key does the same."
    styles = ("clickable", "dragged", "dragged")
    wordings = ("Drop here", "Drag here", "Place here")

    def press(self, solver: Solver, view: View, press: Press) -> bool:
        zone, handle = find_any(view, self.wordings), view.find(press.name, near=press.near, role=press.role)
        if not (zone and handle and handle.description and handle.description == zone.description):
            return False
        solver.driver.drag(press.name, onto=zone.name, near=press.near)
        return True


TRAP = DropZone()
