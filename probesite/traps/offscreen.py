"""Far down the page, or down an inner pane, whichever the app scrolls."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import ListApp
from probesite.sdk.obstacle import (
    GoalTerms,
    Obstacle,
    ObstacleSettings,
    Placement,
)
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlTrap


class Offscreen(Obstacle):
    styles = ("list",)

    def place(
        self, dice: Dice, app: ListApp, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        distance = settings.distance or dice.integer(2100, 2900)
        rows = [
            (group, group["items"][start : start + app.columns])
            for group in groups
            for start in range(0, len(group["items"]), app.columns)
        ]
        group, row = rows[-(-distance // app.row_px)]
        return Placement(groups, group, dice.pick(row))

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        return {}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="distance",
            label="off screen, further down",
            revealed_by=("scroll", "key"),
            hint="It is further down the list, so scroll.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        """A careful driver scrolls to whatever it clicks."""


class OffscreenTrap(ControlTrap):
    name = "offscreen"
    title = "The buttons are far down, after a long text"
    cue = "The text runs on past the edge of the window, or of a pane that scrolls by itself."
    styles = ("signposted", "page", "pane")
    wordings = ("Before you go on", "Important information", "Using this service")
    hides_as = ("offscreen",)


OBSTACLE = Offscreen()
TRAP = OffscreenTrap()
