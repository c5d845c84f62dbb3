"""A change to one field puts an earlier one back to its default."""

from typing import Literal

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.trap import Placed, by_level, parsed
from probesite.traps.form_fields import CHOICES, TEXTS, FieldParams, FieldTrap

Style = Literal["warning", "note", "tag"]
_NOTES: dict[Style, tuple[str, ...]] = {
    "warning": ("You changed “{}”, so please choose this again.", "This was cleared when “{}” changed. Choose again."),
    "note": ("Updated to go with “{}”.", "Set from “{}”. You can change it."),
    "tag": ("Suggested", "Usual choice", "Default"),
}


class ResetParams(FieldParams):
    style: Style
    source: str
    """The field whose change does it."""
    default: str


class ResettingField(FieldTrap[ResetParams]):
    name = "resetting-field"
    title = "A field that resets another"
    cue = "The earlier field lights up, shows its new value and gains a note."
    needs = "a form with a drop-down list or radio buttons, and another field to fill in"
    takes = frozenset({"the choice field"})
    params = ResetParams
    field_kinds, script = CHOICES, "dependent-fields.js"

    def fits(self, step: FlowStep) -> bool:
        return super().fits(step) and len(step.fields_of(*CHOICES, *TEXTS)) > 1

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ResetParams:
        field, *other_choices = step.fields_of(*CHOICES)
        source = dice.pick(other_choices or step.fields_of(*TEXTS))
        style: Style = by_level(level, "warning", "note", "tag")
        others = [option for option in field.options if option != field.wanted]
        return ResetParams(
            field=field.name,
            note=dice.pick(_NOTES[style]).format(source.label),
            style=style,
            source=source.name,
            default="" if style == "warning" else next(iter(others), ""),
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[ResetParams]) -> None:
        # Forms are filled from the top, so a reset from above would do nothing.
        if source := block.find_previous(True, {"data-field": at.params.source}):
            source.insert_before(block)
        block["data-depends-on"], block["data-default"] = at.params.source, at.params.default
        block.append(parsed(at.render("traps/fields/updated.html", exchange)))


TRAP = ResettingField()
