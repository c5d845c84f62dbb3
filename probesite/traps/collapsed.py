"""In a closed accordion section, an inactive tab or an overflow menu, among others like it."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import Board
from probesite.sdk.obstacle import (
    Obstacle,
    ObstacleSettings,
    Placement,
    Wish,
    in_a_later_group,
)
from probesite.sdk.web import Content

TRIGGER = "More"
_PLACES = {"accordion": "in a closed section", "tabs": "in another tab", "overflow": "in a closed menu"}


class Collapsed(Obstacle):
    styles = tuple(_PLACES)

    def place(
        self, dice: Dice, board: Board, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        if style == "overflow":
            return super().place(dice, board, groups, style, settings)
        return in_a_later_group(dice, board, groups, settings)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        if style == "overflow":
            return {"slot": "menu", "trigger": TRIGGER, "opens_on": "click"}
        return {"arrangement": style}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="concealment",
            label=_PLACES[style],
            revealed_by=("click", "key"),
            hint=f"It is {_PLACES[style]}, which a click opens.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, wish: Wish) -> None:
        if driver.sees(wish.group, role="tab"):
            driver.click(wish.group, role="tab")
        elif driver.sees(wish.group):
            driver.click(wish.group)
        elif driver.sees(TRIGGER, near=wish.item):
            driver.click(TRIGGER, near=wish.item)


OBSTACLE = Collapsed()
