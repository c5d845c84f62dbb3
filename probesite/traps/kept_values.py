"""A value from the user's account that must be kept is open to editing, or is overwritten by a suggestion."""

from typing import Literal

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.fixtures import fixture, people
from probesite.sdk.solver import Press, Solver
from probesite.sdk.trap import Placed, by_level, parsed
from probesite.sdk.view import View
from probesite.traps.form_fields import FieldParams, FieldTrap, control_in, is_untouched, with_another_digit

_NOTES = ("This does not match our records, which have “{}”.", "This differs from what we have on file: “{}”.")
_RESTORE = ("Use the saved details", "Change it back", "Use the one on file")


class KeptParams(FieldParams):
    style: Literal["warning", "note"]
    saved: str
    suggestion: str
    """What overwrites it as soon as another field is filled in, if anything does."""
    restore: str


class KeptValues(FieldTrap[KeptParams]):
    name = "kept-values"
    title = "A value that is filled in and must be kept"
    cue = "Once the value changes, a note under it gives the one on file and offers to put that back."
    needs = "a form with a field that comes filled in"
    takes = frozenset({"the kept field"})
    params = KeptParams
    field_kinds, script = ("kept",), "autofill.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> KeptParams:
        field = dice.pick(step.fields_of("kept"))
        return KeptParams(
            field=field.name,
            note=dice.pick(_NOTES).format(field.wanted),
            style=by_level(level, "warning", "warning", "note"),
            saved=field.wanted,
            restore=dice.pick(_RESTORE),
            suggestion=_another(dice, field.wanted) if level >= 3 else "",
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[KeptParams]) -> None:
        control = control_in(block)
        del control["readonly"]
        control["required"], control["data-saved"] = "", at.params.saved
        if at.params.suggestion and is_untouched(exchange, at.step):
            control["data-autofill"] = at.params.suggestion
        block.append(parsed(at.render("traps/fields/mismatch.html", exchange)))

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        restore = next((label for label in _RESTORE if view.find(label)), None)
        if restore:
            solver.driver.click(restore)
        return restore is not None


def _another(dice: Dice, value: str) -> str:
    """A value of the same sort, such as someone else who uses this browser would have left."""
    others, (given, _, family) = people(dice, 2), value.partition(" ")
    if "@" in value:
        return next(person.email for person in others if person.email != value)
    if given in fixture("people")["given"]:
        return next(f"{name} {family}" for name in (person.name.split()[0] for person in others) if name != given)
    changed = with_another_digit(dice, value)
    return changed if changed != value else f"{value} (old)"


TRAP = KeptValues()
