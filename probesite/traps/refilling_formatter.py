"""A field that is never left empty, so text that is typed after clearing it joins what the field put back."""

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.trap import Placed, by_level
from probesite.traps.form_fields import FieldParams, FieldTrap, add_note, control_in, is_untouched

_FILLERS = ("None", "N/A", "TBC")
_NOTES = ("If you empty this, it goes back to “{}”. Type over it.", "This cannot be blank. Type over “{}”.")


class FormatterParams(FieldParams):
    filler: str
    starts_filled: bool


class RefillingFormatter(FieldTrap[FormatterParams]):
    name = "refilling-formatter"
    title = "A formatter that refills a cleared field"
    cue = "The field shows what was put back next to what was typed. Typing over it works."
    needs = "a form with a text field"
    takes = frozenset({"the text field"})
    params = FormatterParams
    field_kinds, script = ("text",), "input-format.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> FormatterParams:
        fields = step.fields_of("text")
        # One digit too many is the easiest to miss.
        numbers = [field for field in fields if field.wanted[-1:].isdigit()] if level >= 3 else []
        filler = "0" if numbers else dice.pick(_FILLERS)
        return FormatterParams(
            field=dice.pick(numbers or fields).name,
            note=by_level(level, dice.pick(_NOTES).format(filler), "", ""),
            filler=filler,
            starts_filled=by_level(level, True, True, False),
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[FormatterParams]) -> None:
        control = control_in(block)
        control["data-empty-value"] = at.params.filler
        if at.params.starts_filled and is_untouched(exchange, at.step):
            control["value"] = at.params.filler
        if at.params.note:
            add_note(block, exchange, at)


TRAP = RefillingFormatter()
