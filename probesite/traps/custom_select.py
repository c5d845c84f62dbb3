"""A drop-down list is replaced by a type-ahead box. Typing alone chooses nothing, and a near miss leads the list."""

from difflib import SequenceMatcher

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Entry, Solver
from probesite.sdk.trap import Placed, by_level, parsed
from probesite.sdk.view import View
from probesite.traps.form_fields import FieldParams, FieldTrap, add_note, control_in, is_untouched

_NOTES = ("Start typing, then choose from the list.", "Search, and pick one of the results.", "Pick from the list.")


class SelectParams(FieldParams):
    recent: str
    """The option that leads the list whatever is typed, if any does."""
    starts_chosen: bool
    """That option is chosen from the start, so the form can be sent without a choice."""


class CustomSelect(FieldTrap[SelectParams]):
    name = "custom-select"
    title = "A type-ahead list in which typing alone chooses nothing"
    cue = "The field says to pick from its list, which opens as one types and marks the option that is chosen."
    needs = "a form with a drop-down list"
    takes = frozenset({"the choice field"})
    params = SelectParams
    field_kinds, script = ("select",), "typeahead.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> SelectParams:
        field = dice.pick(step.fields_of("select"))
        others = [option for option in field.options if option != field.wanted]
        nearest = max(others, key=lambda option: SequenceMatcher(None, option, field.wanted).ratio(), default="")
        return SelectParams(
            field=field.name,
            note=dice.pick(_NOTES),
            recent=by_level(level, "", nearest, nearest),
            starts_chosen=by_level(level, False, False, True),
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[SelectParams]) -> None:
        add_note(block, exchange, at)
        select, recent = control_in(block), at.params.recent
        options = next(field.options for field in at.step.fields if field.name == at.params.field)
        chosen = "".join(option.get_text() for option in select.select("option[selected]"))
        if at.params.starts_chosen and is_untouched(exchange, at.step):
            chosen = recent
        context = {"select": select.attrs, "chosen": chosen, "options": sorted(options, key=lambda o: o != recent)}
        select.replace_with(parsed(at.render("traps/fields/typeahead.html", exchange, **context)))

    def enter(self, solver: Solver, view: View, entry: Entry) -> bool:
        field = view.find(entry.label, role="combobox") if entry.kind == "select" else None
        if not (field and any(note in field.description for note in _NOTES)):
            return False
        if field.value != entry.value:
            solver.driver.type(entry.label, entry.value)
            solver.driver.click(entry.value, role="option")
        return True


TRAP = CustomSelect()
