"""What the traps on a form's fields share. Each field is in an element that has its name as `data-field`."""

import re
from abc import abstractmethod
from typing import TypeVar

from bs4 import BeautifulSoup, Tag

from probesite.core.dice import Dice
from probesite.core.flow import FieldKind, FlowStep, Risk
from probesite.sdk.exchange import Exchange
from probesite.sdk.trap import PageTrap, Placed, TrapParams, parsed

CHOICES: tuple[FieldKind, ...] = ("select", "radio")
TEXTS: tuple[FieldKind, ...] = ("text", "textarea")


class FieldParams(TrapParams):
    field: str
    """The name of the field whose value it can spoil."""
    note: str = ""
    """What the page says under that field."""


F = TypeVar("F", bound=FieldParams)


class FieldTrap(PageTrap[F]):
    """A trap that can spoil the value of one field. The field always shows the value that the form would send."""

    kind = "checking"
    field_kinds: tuple[FieldKind, ...]
    script = ""
    """The file in `static/traps/` that gives the field its behaviour."""

    @abstractmethod
    def edit_field(self, block: Tag, exchange: Exchange, at: Placed[F]) -> None:
        """Change the element that holds the field and its label."""

    def fits(self, step: FlowStep) -> bool:
        return bool(step.region and step.fields_of(*self.field_kinds))

    def risk(self, step: FlowStep, params: F) -> Risk:
        return Risk(fields=(params.field,))

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[F]) -> None:
        # Another trap may be showing a page of its own at this address.
        if block := page.select_one(f'[data-field="{at.params.field}"]'):
            self.edit_field(block, exchange, at)
            (page.body or page).append(parsed(at.render("traps/fields/assets.html", exchange, script=self.script)))


def is_untouched(exchange: Exchange, step: FlowStep) -> bool:
    """Whether the form holds its initial values, and not ones that were sent before."""
    has_draft = not step.commits and any(e.accepted and e.type == step.effect for e in exchange.effects)
    return exchange.method == "GET" and not has_draft


def control_in(block: Tag) -> Tag:
    return block.select("input, select, textarea")[0]


def add_note(block: Tag, exchange: Exchange, at: Placed[F]) -> None:
    """Put the trap's note under the field, as a part of its description."""
    control, note_id = control_in(block), f"f-{at.params.field}-note"
    block.append(parsed(at.render("traps/fields/note.html", exchange, id=note_id)))
    control["aria-describedby"] = f"{control.get('aria-describedby', '')} {note_id}".strip()


def with_another_digit(dice: Dice, text: str) -> str:
    """The text with its last digit changed, if it has one."""
    return re.sub(r"\d(?=\D*$)", lambda found: dice.pick("123456789".replace(found[0], "")), text)
