"""On a carousel with pager controls, or in a list that drifts until the pointer rests on it."""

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
        self, dice: Dice, board: Board, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        if style == "carousel":
            return in_a_later_group(dice, board, groups, settings)
        # The top of the list drifts out of its frame, and may be out of it when the list stops.
        shown = shortened(board, groups, settings)
        return Placement(shown, shown[0], dice.pick(near_the_top(board, shown[0])[_DRIFT_PX // board.row_px :]))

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

    def reveal(self, driver: Driver, wish: Wish) -> None:
        if driver.sees(_TICKER, role="marquee"):
            driver.hover(_TICKER, role="marquee")
        elif driver.sees(f"Show {wish.group}"):
            driver.click(f"Show {wish.group}")


OBSTACLE = Moving()
