"""A review that keeps its details folded away, so that a mistake on an earlier page does not catch the eye."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from bs4 import Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level, parsed

_LABELS = ("Show details", "View details", "See all details")


class FoldParams(TrapParams):
    style: Literal["reminder", "each", "all"]
    label: str


class FoldedReview(Trap[FoldParams]):
    """It is the site's manner, so it is placed on a flow's earliest review and folds the later ones too."""

    name = "folded-review"
    title = "A review whose details are folded away"
    cue = "The page asks for a check, and a line with an arrow opens what is to be checked."
    layer, kind = "page", "checking"
    needs = "a flow's earliest review"
    params = FoldParams

    def fits(self, step: FlowStep) -> bool:
        return step.kind == "confirm" and bool(step.region)

    def choose_steps(self, steps: Sequence[FlowStep]) -> list[FlowStep]:
        return super().choose_steps(steps)[:1]

    def draw(self, dice: Dice, step: FlowStep, level: int) -> FoldParams:
        return FoldParams(style=by_level(level, "reminder", "each", "all"), label=dice.pick(_LABELS))

    def risk(self, step: FlowStep, params: FoldParams) -> Risk:
        return Risk(hides_mistakes=True)

    def after(self, exchange: Exchange, response: Response, at: Placed[FoldParams]) -> Response:
        if not (response.is_html and any(mark in response.body for mark in (b"recap", b"receipt", b"so-far"))):
            return response
        page = parsed(response.body)
        lists = page.select(":is(.recap, .so-far) > .pairs, .receipt > .pairs:not(.number)")
        if not lists:
            return response
        if at.params.style == "all":
            # What was chosen stays in view, as it would in a basket.
            chosen = page.new_tag("dl", attrs={"class": "pairs"})
            chosen.append(parsed(str(lists[0].div)))
            parts = page.select(".recap") or lists
            parts[0].insert_before(chosen)
            _fold(parts, exchange, at)
        else:
            for each in lists:
                _fold([each], exchange, at)
        (page.head or page).append(parsed(at.render("traps/fold_styles.html", exchange)))
        return replace(response, body=page.encode())


def _fold(parts: Sequence[Tag], exchange: Exchange, at: Placed[FoldParams]) -> None:
    fold = parsed(at.render("traps/fold.html", exchange)).select("details")[0]
    parts[0].insert_before(fold)
    fold.select("div")[0].extend(parts)


TRAP = FoldedReview()
