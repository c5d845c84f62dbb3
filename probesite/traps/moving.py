"""On a carousel with pager controls, or in a list that drifts until the pointer rests on it."""

from bs4 import BeautifulSoup

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.core.task import Hiding
from probesite.sdk.driver import Driver
from probesite.sdk.exchange import Exchange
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
from probesite.sdk.solver import Press, Solver
from probesite.sdk.trap import Placed
from probesite.sdk.view import Item, View
from probesite.sdk.web import Content
from probesite.traps.reaching import ControlParams, ControlTrap, find_any, is_shown

_TURN_S = 5
_DRIFT_PX = 72
_DRIFT_PX_PER_S = 40
_TICKER = "Latest"
_SLIDES = 3
_NEXT = "Next slide"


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


class MovingTrap(ControlTrap):
    name = "moving"
    title = "The list drifts, or is a carousel that turns by itself"
    cue = "A drifting list says so, and stops under the pointer or the focus. A carousel has a pager, which stops it."
    needs = "a step that chooses from a list"
    # A carousel shows only some of the prices at a time.
    takes = frozenset({"the controls", "the list", "the prices"})
    styles = ("slow", "quick", "carousel")
    wordings = (_TICKER, "Live list", "Just updated")
    waits_s = (0, 0, 3 * _TURN_S)
    hides_as = ("moving", "hidden")

    def fits(self, step: FlowStep) -> bool:
        return bool(step.controls and step.items)

    def risk(self, step: FlowStep, params: ControlParams) -> Risk:
        if params.style != "carousel" or not step.choice:
            return super().risk(step, params)
        options, target = step.choice.options, step.choice.target
        slides = {option.name: _slide(place, len(options)) for place, option in enumerate(options)}
        return Risk(hides_as=self.hides_as, subjects=tuple(n for n in slides if slides[n] != slides[target.name]))

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[ControlParams]) -> None:
        super().edit(page, exchange, at)
        if slides := page.select(".slides > [id]"):
            rows, region = page.select(at.step.items), slides[0].select(at.step.region)[0]
            look = {"class": " ".join(region.get_attribute_list("class"))}
            lists = [region, *(page.new_tag(region.name, attrs=look) for _ in slides[1:])]
            for slide, own in zip(slides, lists, strict=True):
                slide.append(own)
            for place, row in enumerate(rows):
                lists[_slide(place, len(rows))].append(row)

    def get_past(self, solver: Solver, view: View) -> bool:
        ticker = find_any(view, self.wordings, role="marquee")
        if view.dialogs or not ticker or "Auto-scrolling" not in view.text:
            return False
        solver.driver.hover(ticker.name, role=ticker.role)
        return True

    def read_items(self, solver: Solver, view: View) -> list[Item] | None:
        items: list[Item] = []
        for dot in (control for control in view.controls if control.name.startswith("Show slide ")):
            solver.driver.click(dot.name)
            items += solver.look().items
        return items or None

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        if press.near is None or is_shown(view, press) or not view.find(_NEXT):
            return False
        solver.driver.click(_NEXT)
        return True


def _slide(place: int, rows: int) -> int:
    return place * _SLIDES // rows


OBSTACLE = Moving()
TRAP = MovingTrap()
