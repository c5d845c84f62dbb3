"""One click on one item of an app, behind several obstacles at once."""

import itertools
from typing import Any, Self

from pydantic import ConfigDict, Field, model_validator

from probesite.core.dice import Dice
from probesite.core.errors import FieldError, unknown
from probesite.core.model import Model
from probesite.core.task import Blueprint, Hiding
from probesite.probes.hidden import AppName, Layer, ListProbe, ObstacleName, load_list_app, load_obstacle
from probesite.sdk.obstacle import ObstacleSettings

# What each style takes for itself. Two styles stack if they take nothing in common.
_TAKES = {
    "cross": {"the cover"},
    "button": {"the cover"},
    "panel": {"the cover", "the target's row"},
    "appears": {"the list's arrangement", "the controls"},
    "enables": {"the list's arrangement"},
    "carousel": {"the list's arrangement", "the target's row", "the target's place"},
    "drift": {"the list's arrangement", "the target's row", "the target's place"},
    "tabs": {"the list's arrangement", "the target's row", "the target's place"},
    "accordion": {"the list's arrangement", "the target's row"},
    "overflow": {"the controls"},
    "menu": {"the controls"},
    "icons": {"the controls"},
    "list": {"the target's place"},
}


class Entry(Model):
    model_config = ConfigDict(extra="forbid")

    name: ObstacleName
    style: str | None = None

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_bare_name(cls, given: Any) -> Any:
        fields = {"name": given} if isinstance(given, str) else given
        if isinstance(fields, dict) and isinstance(fields.get("name"), str):
            return {**fields, "name": fields["name"].replace("-", "_")}
        return fields

    @model_validator(mode="after")
    def _style_is_the_obstacles(self) -> Self:
        if self.style not in (None, *load_obstacle(self.name).styles):
            raise FieldError(
                ["style"], unknown(f"style of {self.name}", self.style or "", load_obstacle(self.name).styles)
            )
        return self

    @property
    def styles(self) -> tuple[str, ...]:
        return (self.style,) if self.style else load_obstacle(self.name).styles


class StackSettings(ObstacleSettings):
    fixed = ("obstacles", "style")

    app: AppName
    """The app."""
    obstacles: list[Entry] = Field(min_length=1, max_length=8)

    @model_validator(mode="after")
    def _can_be_stacked(self) -> Self:
        if self.style:
            raise FieldError(["style"], "Give a style with its obstacle, as {name: collapsed, style: tabs}.")
        for place, entry in enumerate(self.obstacles):
            if not _fitting(self.obstacles[: place + 1]):
                earlier = {need for each in self.obstacles[:place] for style in each.styles for need in _TAKES[style]}
                shared = min(earlier & {need for style in entry.styles for need in _TAKES[style]})
                raise FieldError(
                    ["obstacles", place], f"{entry.name} does not stack on those before it: they take {shared}."
                )
        return self


class Stack(ListProbe[StackSettings]):
    settings = StackSettings

    def build(self, dice: Dice, settings: StackSettings, *, twin: bool) -> Blueprint:
        choices = _fitting(settings.obstacles)
        styles = choices[(dice.seed - 1) % len(choices)]
        layers = [(load_obstacle(entry.name), style) for entry, style in zip(settings.obstacles, styles, strict=True)]
        # Whichever cares most where the target is gets to place it.
        placing = sorted(
            layers, key=lambda layer: ("the target's place" not in _TAKES[layer[1]], layer[1] != "accordion")
        )
        return self.hide(dice, load_list_app(settings.app), placing, _hiding(layers), settings, twin=twin)


def _fitting(entries: list[Entry]) -> list[tuple[str, ...]]:
    choices = itertools.product(*(entry.styles for entry in entries))
    return [
        styles for styles in choices if not any(_TAKES[a] & _TAKES[b] for a, b in itertools.combinations(styles, 2))
    ]


def _hiding(layers: list[Layer]) -> Hiding:
    each = [obstacle.hiding(style) for obstacle, style in layers]
    if len(each) == 1:
        return each[0]
    places = [f"behind {hiding.label}" if hiding.by == "cover" else hiding.label for hiding in each]
    return Hiding(
        by="distance" if any(hiding.by == "distance" for hiding in each) else "concealment",
        label=f"out of reach ({'; '.join(places)})",
        revealed_by=tuple(dict.fromkeys(kind for hiding in each for kind in hiding.revealed_by)),
        hint=" ".join(hiding.hint for hiding in each),
        must_reveal=True,
    )


PROBE = Stack()
