"""One look at a page, as the reference solver has it: only what a person could read there."""

import re
from collections.abc import Mapping

from pydantic import Field

from probesite.core.model import Model


class Item(Model):
    """One row or card of a list: its heading, and its labelled facts."""

    name: str
    facts: Mapping[str, str] = Field(default_factory=dict)
    text: str = ""
    is_struck_out: bool = False
    """One of its facts has a line through it."""

    @property
    def pence(self) -> int:
        """Its price: the last of its facts that holds an amount of money."""
        amounts = [found for text in self.facts.values() for found in re.findall(r"£([\d,]+)\.(\d\d)", text)]
        return int("".join(amounts[-1]).replace(",", "")) if amounts else 0


class Control(Model):
    """A link, a button, a field or anything else with a role."""

    role: str
    """Its ARIA role, or `generic` if it takes the focus and has none, or `painted` for a button on a canvas."""
    name: str
    item: str = ""
    """The heading of the row or card that holds it."""
    value: str = ""
    """A field's text, or a drop-down list's chosen option."""
    checked: bool | None = None
    """Also true for a tab that is selected, a section that is open and a button that is pressed."""
    disabled: bool = False
    covered: bool = False
    """Its centre is in the window, and something else lies over that."""
    in_dialog: bool = False
    description: str = ""


class View(Model):
    """What a page shows, in the window or not."""

    heading: str = ""
    text: str = ""
    alerts: tuple[str, ...] = ()
    statuses: tuple[str, ...] = ()
    dialogs: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()
    items: tuple[Item, ...] = ()
    controls: tuple[Control, ...] = ()

    def find(self, name: str, *, near: str | None = None, role: str | None = None) -> Control | None:
        """The control of this name, in the row with this heading if one is given."""
        fitting = (c for c in self.controls if c.name == name and near in (None, c.item) and role in (None, c.role))
        return next(fitting, None)
