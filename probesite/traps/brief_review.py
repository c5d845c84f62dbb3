"""A review that does not show its details, so that a mistake on an earlier page does not catch the eye."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level, parsed

_LABELS = ("Show details", "View details", "See all details")


class FoldParams(TrapParams):
    style: Literal["reminder", "folded", "left out"]
    label: str


class BriefReview(Trap[FoldParams]):
    """It is the site's manner, so it is placed on a flow's earliest review and acts on the later ones too."""

    name = "brief-review"
    title = "A review whose details are folded away, or left out"
    cue = "Each form shows its values before it is sent, and the review links back to it. The receipt lists them."
    layer, kind = "page", "checking"
    needs = "a flow's earliest review"
    params = FoldParams

    def fits(self, step: FlowStep) -> bool:
        return step.kind == "confirm" and bool(step.region)

    def choose_steps(self, steps: Sequence[FlowStep]) -> list[FlowStep]:
        return super().choose_steps(steps)[:1]

    def draw(self, dice: Dice, step: FlowStep, level: int) -> FoldParams:
        return FoldParams(style=by_level(level, "reminder", "folded", "left out"), label=dice.pick(_LABELS))

    def risk(self, step: FlowStep, params: FoldParams) -> Risk:
        return Risk(worsens_mistakes=True)

    def after(self, exchange: Exchange, response: Response, at: Placed[FoldParams]) -> Response:
        if not (response.is_html and any(mark in response.body for mark in (b"recap", b"so-far"))):
            return response
        page = parsed(response.body)
        lists = page.select(":is(.recap, .so-far) > .pairs")
        if not lists:
            return response
        for each in lists:
            if at.params.style != "left out":
                fold = parsed(at.render("traps/fold.html", exchange)).select("details")[0]
                each.insert_before(fold)
                fold.select("div")[0].append(each)
            elif each is lists[0]:  # what was chosen stays in view, as it would in a basket
                for line in each.select("div")[1:]:
                    line.decompose()
            else:
                each.decompose()
        (page.head or page).append(parsed(at.render("traps/fold_styles.html", exchange)))
        return replace(response, body=page.encode())


TRAP = BriefReview()
