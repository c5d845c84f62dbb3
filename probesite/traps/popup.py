"""Under a popup that can be closed."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.web import Content

_REFUSALS = ("Not now", "No thanks", "Maybe later")


class Popup(Obstacle):
    styles = ("cross", "button")

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {"cover": "popup", "refusal": dice.pick(_REFUSALS) if style == "button" else None}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="cover",
            label="the popup",
            revealed_by=("click", "key"),
            hint="A popup covers it, so close that.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.read("dialog"):
            for label in ("Close", *_REFUSALS):
                driver.dismiss(label)


OBSTACLE = Popup()
