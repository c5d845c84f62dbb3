"""A switch that is not where one would assume, so that working it blindly leaves it wrong."""

from typing import Literal

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Entry, Solver
from probesite.sdk.trap import Placed, by_level, parsed
from probesite.sdk.view import View
from probesite.traps.form_fields import FieldParams, FieldTrap, control_in, is_untouched

_VERBS = ("Turn", "Switch")


class SwitchParams(FieldParams):
    style: Literal["native", "worded", "drawn"]
    starts_on: bool
    verb: str
    """How its tooltip begins."""


class PresetSwitch(FieldTrap[SwitchParams]):
    name = "preset-switch"
    title = "A switch that is already set, or shows its state only by its look"
    cue = "The switch's position and colour show its state, and its tooltip says what a click does."
    needs = "a form with a switch"
    takes = frozenset({"the switch"})
    params = SwitchParams
    field_kinds, script = ("switch",), "toggle.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> SwitchParams:
        field = dice.pick(step.fields_of("switch"))
        # A switch with no state to read is taken to be off. If it is on, that is wrong whichever state is wanted.
        return SwitchParams(
            field=field.name,
            style=by_level(level, "native", "worded", "drawn"),
            starts_on=field.wanted == "on" or level >= 4,
            verb=dice.pick(_VERBS),
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[SwitchParams]) -> None:
        control = control_in(block)
        is_on = at.params.starts_on if is_untouched(exchange, at.step) else control.has_attr("checked")
        if at.params.style != "native":
            control.replace_with(parsed(at.render("traps/fields/toggle.html", exchange, id=control["id"], is_on=is_on)))
        elif is_on:
            control["checked"] = ""
        else:
            del control["checked"]

    def enter(self, solver: Solver, view: View, entry: Entry) -> bool:
        toggle = view.find(entry.label, role="button") if entry.kind == "switch" else None
        if not (toggle and toggle.description.startswith(_VERBS)):
            return False
        if toggle.description.endswith(f" {entry.value}"):
            solver.driver.click(entry.label)
        return True


TRAP = PresetSwitch()
