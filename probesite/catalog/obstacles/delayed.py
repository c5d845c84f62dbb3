"""Appears, or becomes enabled, after some seconds."""

from probesite.catalog.obstacle import Obstacle, ObstacleSettings, Placement, Wish
from probesite.catalog.web import Content
from probesite.core.dice import Dice
from probesite.core.driver import Driver
from probesite.core.task import Hiding

_PROGRESS = "Loading"


class Delayed(Obstacle):
    styles = ("appears", "enables")

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        delay = settings.delay or dice.integer(3, 6)
        slot = "placeholder" if style == "appears" else "plain"
        return {"arrangement": "syncing", "slot": slot, "delay": delay, "progress": _PROGRESS}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="delay",
            label="not yet ready",
            revealed_by=("wait",),
            hint="It becomes ready after some seconds, so wait.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, wish: Wish) -> None:
        if driver.sees(_PROGRESS, role="progressbar"):
            driver.wait_for(wish.label)


OBSTACLE = Delayed()
