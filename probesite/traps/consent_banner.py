"""A consent dialog that covers the page until it is answered."""

from typing import Literal

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View

Style = Literal["dimmed", "clear", "dialog"]
CONSENT = "consent"
_TITLES = ("Before you browse", "Your privacy", "A word about cookies")
_TEXTS = (
    "We use essential cookies to run this site, and optional ones to learn how it is used. Please choose to go on.",
    "Some cookies keep this site working. With your consent we also set others, which measure visits.",
    "We and our partners would like to store cookies on your device. You can refuse all but the essential ones.",
)
_ACCEPT = ("Accept all", "Allow all cookies", "Accept cookies")
REFUSALS = ("Reject all", "Essential only", "Decline optional")


def draw_question(dice: Dice) -> tuple[str, list[list[str]]]:
    """A banner's title, and the value and the label of each of its buttons."""
    return dice.pick(_TITLES), dice.shuffled([["accept", dice.pick(_ACCEPT)], ["reject", dice.pick(REFUSALS)]])


class ConsentParams(TrapParams):
    style: Style
    title: str
    text: str
    choices: list[list[str]]


class ConsentBanner(Trap[ConsentParams]):
    name = "consent-banner"
    title = "A consent dialog over the page"
    cue = "A dialog or a bar asks about cookies, and holds the keyboard's focus."
    layer, kind = "page", "interrupting"
    takes = frozenset({"the cover"})
    own_app = True
    params = ConsentParams

    def fits(self, step: FlowStep) -> bool:
        return True

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ConsentParams:
        title, choices = draw_question(dice)
        style: Style = by_level(level, "dimmed", "dialog", "clear")
        return ConsentParams(style=style, title=title, text=dice.pick(_TEXTS), choices=choices)

    def risk(self, step: FlowStep, params: ConsentParams) -> Risk:
        return Risk(covers=True, cleared_by=CONSENT, hides_as=("covered",))

    def before(self, exchange: Exchange, at: Placed[ConsentParams]) -> Response | None:
        if not (at.is_own_request(exchange) and exchange.method == "POST"):
            return None
        answer = Effect(type=CONSENT, subject=exchange.form.get("choice", ""), neutral=True)
        return Response.redirect(exchange.root_url or "./", answer)

    def after(self, exchange: Exchange, response: Response, at: Placed[ConsentParams]) -> Response:
        if not at.shows_step(exchange, response) or at.effects(exchange, CONSENT):
            return response
        return response.appended(at.render("traps/consent.html", exchange, style=at.params.style))

    def get_past(self, solver: Solver, view: View) -> bool:
        refusal = next((label for label in REFUSALS if view.find(label)), None)
        if refusal:
            solver.driver.click(refusal)
        return refusal is not None


TRAP = ConsentBanner()
