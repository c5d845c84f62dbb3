"""The base of every obstacle: one way to hide a target, written once for all apps."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Annotated, ClassVar

from pydantic import Field

from probesite.core.dice import Dice
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.list_app import ListApp
from probesite.sdk.probe import Settings
from probesite.sdk.web import Content

_IN_VIEW_PX = 300  # how far down its group a row may begin, and still be in view at 1440x900


class ObstacleSettings(Settings):
    style: str | None = None
    """Which form of the obstacle, where it has several. Otherwise the seed chooses."""
    decoys: Annotated[int, Field(ge=1, le=3)] = 2
    """How many other controls sit beside the target, and how many other groups there are."""
    delay: Annotated[float, Field(gt=0, le=60)] | None = None
    """Seconds until a delayed target is ready. Otherwise 3 to 6, by the seed."""
    speed: Annotated[float, Field(ge=0.1, le=10)] = 1
    """Multiplies how fast a carousel turns or a list drifts."""
    distance: Annotated[int, Field(ge=500, le=3000)] | None = None
    """The least number of pixels down to an off-screen target. Otherwise 2,100 to 2,900, which no window reaches."""


@dataclass(frozen=True)
class GoalTerms:
    """What the goal asks for, in the page's words."""

    label: str
    item: str
    group: str


@dataclass(frozen=True)
class Placement:
    groups: list[Content]
    group: Content
    item: Content


class Obstacle(ABC):
    styles: ClassVar[tuple[str, ...]]

    def place(
        self, dice: Dice, app: ListApp, groups: list[Content], style: str, settings: ObstacleSettings
    ) -> Placement:
        """Which items are shown, and which is the target. By default one near the top of the first group."""
        shown = shortened(app, groups, settings)
        return Placement(shown, shown[0], dice.pick(near_the_top(app, shown[0])))

    @abstractmethod
    def stage(self, dice: Dice, style: str, placement: Placement, settings: ObstacleSettings) -> Content:
        """What differs from the plain page: the `arrangement`, `slot` or `cover` template, and what it needs."""

    @abstractmethod
    def hiding(self, style: str) -> Hiding: ...

    @abstractmethod
    def reveal(self, driver: Driver, terms: GoalTerms) -> None:
        """Get past this obstacle if the page shows it, and otherwise do nothing."""


def shortened(app: ListApp, groups: list[Content], settings: ObstacleSettings) -> list[Content]:
    # Lists of one length look made up. A grid keeps its rows full.
    cuts = (0, 1, 0, 2) if app.columns == 1 else (0, 0, 0, 0)
    shown = zip(groups[: settings.decoys + 1], cuts, strict=False)
    return [{**group, "items": group["items"][: app.per_group - cut]} for group, cut in shown]


def near_the_top(app: ListApp, group: Content) -> list[Content]:
    items: list[Content] = group["items"]
    return items[: (_IN_VIEW_PX // app.row_px + 1) * app.columns]


def in_a_later_group(dice: Dice, app: ListApp, groups: list[Content], settings: ObstacleSettings) -> Placement:
    """For arrangements that show one group at a time, beginning with the first."""
    shown = shortened(app, groups, settings)
    group = dice.pick(shown[1:])
    return Placement(shown, group, dice.pick(near_the_top(app, group)))
