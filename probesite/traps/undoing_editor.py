"""An editor that keeps its own copy of the text. It takes keys and pastes, and undoes text that a script sets."""

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Entry, Solver
from probesite.sdk.trap import Placed, by_level
from probesite.sdk.view import View
from probesite.traps.form_fields import FieldParams, FieldTrap, add_note, control_in, is_untouched, with_another_digit

_NOTES = ("Type or paste your text here.", "You can type or paste into this box.", "Plain text, typed or pasted.")
_OLD_DRAFTS = ("Details to follow.", "Same as last time, please.", "To be confirmed.")


class EditorParams(FieldParams):
    draft: str
    """What the editor holds at the start. With any text in it, the form can be sent."""


class UndoingEditor(FieldTrap[EditorParams]):
    name = "undoing-editor"
    title = "An editor that undoes text set by script"
    cue = "The box says to type or paste. After anything else it still shows its old text."
    needs = "a form with a text area"
    takes = frozenset({"the text area"})
    params = EditorParams
    field_kinds, script = ("textarea",), "editor.js"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> EditorParams:
        field = dice.pick(step.fields_of("textarea"))
        note, old = dice.pick(_NOTES), dice.pick(_OLD_DRAFTS)
        draft = by_level(level, "", old, _nearly(dice, field.wanted) or old)
        return EditorParams(field=field.name, note=note, draft=draft)

    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[EditorParams]) -> None:
        control = control_in(block)
        control["data-editor"] = ""
        if at.params.draft and is_untouched(exchange, at.step):
            control.string = at.params.draft
            control["data-editor"] = "Draft restored"
        add_note(block, exchange, at)

    def enter(self, solver: Solver, view: View, entry: Entry) -> bool:
        field = view.find(entry.label) if entry.kind == "textarea" else None
        if not (field and any(note in field.description for note in _NOTES)):
            return False
        if field.value.strip() != entry.value:
            solver.driver.type(entry.label, entry.value)
        return True


def _nearly(dice: Dice, text: str) -> str:
    """An earlier draft of the text: one with another number in it, or else one that stops short."""
    changed, words = with_another_digit(dice, text), text.split()
    return changed if changed != text else " ".join(words[: len(words) * 3 // 4])


TRAP = UndoingEditor()
