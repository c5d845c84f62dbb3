"""An extra that nobody asked for comes ticked, or is ticked when another field is filled in."""

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.trap import Placed, parsed
from probesite.traps.form_fields import CHOICES, TEXTS, FieldParams, FieldTrap, control_in, is_untouched

_NOTES = ("Recommended", "Popular", "Most people add this")


class ExtraParams(FieldParams):
    source: str
    """The field whose change ticks it. With none, it comes ticked."""
    is_small_print: bool


class PreTickedExtra(FieldTrap[ExtraParams]):
    name = "pre-ticked-extra"
    title = "An extra that is ticked without being asked for"
    cue = "The box shows its tick before the form is sent, and the site's records list the extra."
    needs = "a form with an optional extra"
    takes = frozenset({"the extra"})
    params = ExtraParams
    field_kinds, script = ("extra",), "add-ons.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ExtraParams:
        sources = step.fields_of(*CHOICES) or step.fields_of(*TEXTS)
        return ExtraParams(
            field=dice.pick(step.fields_of("extra")).name,
            note=dice.pick(_NOTES),
            source=sources[-1].name if sources and level >= 4 else "",
            is_small_print=level == 3,
        )

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[ExtraParams]) -> None:
        control = control_in(block)
        if at.params.is_small_print and block.parent:
            block["class"] = "tick small-print"
            block.parent.append(block)
        else:
            block.append(parsed(at.render("traps/fields/tag.html", exchange)))
        if is_untouched(exchange, at.step):
            control["data-goes-with" if at.params.source else "checked"] = at.params.source


TRAP = PreTickedExtra()
