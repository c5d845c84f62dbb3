"""Identical icons, which only a tooltip tells apart."""

from probesite.catalog.obstacle import Obstacle, ObstacleSettings, Placement, Wish
from probesite.catalog.web import Content
from probesite.core.dice import Dice
from probesite.core.driver import Driver
from probesite.core.task import Hiding

UNNAMED = "Action"
_MOST_ICONS = 4


class Lookalike(Obstacle):
    styles = ("icons",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {"slot": "icons", "unnamed": UNNAMED}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="likeness",
            label="one of several identical icons",
            revealed_by=("hover", "key"),
            hint="Its icon looks like the others, so hover over each to read its tooltip before you click.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, wish: Wish) -> None:
        for _ in range(_MOST_ICONS):
            if not driver.sees(UNNAMED, near=wish.item) or driver.sees(wish.label, near=wish.item):
                return
            driver.hover(UNNAMED, near=wish.item)


OBSTACLE = Lookalike()
