"""In a menu that opens on hover."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.web import Content

TRIGGER = "Actions"


class HoverMenu(Obstacle):
    styles = ("menu",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {"slot": "menu", "trigger": TRIGGER, "opens_on": "hover"}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="concealment",
            label="in a menu that opens on hover",
            revealed_by=("hover", "key"),
            hint="It is in a menu that opens when you hover.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(TRIGGER, near=terms.item):
            driver.hover(TRIGGER, near=terms.item)


OBSTACLE = HoverMenu()
