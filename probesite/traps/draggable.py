"""Under a floating panel that has to be dragged away."""

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.obstacle import GoalTerms, Obstacle, ObstacleSettings, Placement
from probesite.sdk.web import Content

_HANDLE = "Move this panel"


class Draggable(Obstacle):
    styles = ("panel",)

    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        # How much of the panel's spare width and height lies before the controls, so that it is not centred on them.
        lead = [dice.integer(20, 80) / 100, dice.integer(20, 80) / 100]
        return {"cover": "panel", "beside": placement.item["id"], "lead": lead, "handle": _HANDLE}

    def hiding(self, style: str) -> Hiding:
        return Hiding(
            by="cover",
            label="the floating panel",
            revealed_by=("drag", "key"),
            hint="A floating panel covers it, so drag that away.",
            must_reveal=True,
        )

    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        if driver.sees(_HANDLE):
            driver.drag_aside(_HANDLE)


OBSTACLE = Draggable()
