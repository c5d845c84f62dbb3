"""On a carousel with pager controls, or in a list that drifts until the pointer rests on it."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import ListApp
from probesite.sdk.obstacle import (
    GoalTerms,
    Obstacle,
    ObstacleSettings,
    Placement,
    in_a_later_group,
    near_the_top,
    shortened,
)
from probesite.sdk.web import Content

_TURN_S = 5
_DRIFT_PX = 72
_DRIFT_PX_PER_S = 40
_TICKER = "Latest"


class Moving(Obstacle):
    styles = ("carousel", "drift")

    def place(
        self, dice: Dice, app: ListApp, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        if style == "carousel":
            return in_a_later_group(dice, app, groups, settings)
        # The top of the list drifts out of its frame, and may be out of it when the list stops.
        shown = shortened(app, groups, settings)
        return Placement(shown, shown[0], dice.pick(near_the_top(app, shown[0])[_DRIFT_PX // app.row_px :]))

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        if style == "carousel":
            return {"arrangement": "carousel", "turn_s": _TURN_S / settings.speed}
        return {"arrangement": "ticker", "reach": _DRIFT_PX, "speed": _DRIFT_PX_PER_S * settings.speed, "name": _TICKER}

    def hiding(self, style: str) -> Hiding:
        if style == "carousel":
            return Hiding(
                by="concealment",
                label="on another slide of the carousel",
                revealed_by=("click", "wait", "key"),
                hint="It is on another slide of a carousel, so use the pager.",
                must_reveal=True,
            )
        return Hiding(
            by="motion",
            label="drifting",
            revealed_by=("hover", "key"),
            hint="The list drifts, and takes no clicks, until the pointer rests on it.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(_TICKER, role="marquee"):
            driver.hover(_TICKER, role="marquee")
        elif driver.sees(f"Show {terms.group}"):
            driver.click(f"Show {terms.group}")


OBSTACLE = Moving()
