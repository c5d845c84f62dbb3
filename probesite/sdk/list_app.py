"""An app whose main page lists things to act on. Any obstacle fits any such app."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from probesite.core.dice import Dice
from probesite.sdk.app import App
from probesite.sdk.goals import Goals
from probesite.sdk.web import Content


@dataclass(frozen=True)
class ItemAction:
    """Something that can be done to each item, with one click."""

    id: str
    """The type of its effect."""
    label: str
    icon: str
    done: str
    """What the item is afterwards: "Archived"."""
    goals: Goals
    """Each wording has `{item}` and `{group}`, and is no other action's, in any app."""
    reversible: bool = True


class ListApp(App, ABC):
    """Beside its layout it has two templates in `templates/apps/<name>/`.

    `board.html` is the page, and includes `traps/stage.html` where the items go. `items.html` has the macros that
    draw the app's own parts: `group`, `item`, `control`, `promotion` and `panel`.
    """

    actions: ClassVar[tuple[ItemAction, ItemAction, ItemAction, ItemAction]]
    noun: ClassVar[str]
    """One item: "message"."""
    plain_icon: ClassVar[str]
    """Says nothing of what its button does."""
    per_group: ClassVar[int]
    """How many items of a group are shown, unless the task needs a long list."""
    row_px: ClassVar[int]
    """The least height of a row of items, at any supported viewport."""
    columns: ClassVar[int] = 1
    """The most items in a row, at any supported viewport."""

    @abstractmethod
    def groups(self, dice: Dice, site: Content) -> list[Content]:
        """Four or more groups, each with a `name` and `items`, that fill 3,400 px. Each item has its own `name`."""
