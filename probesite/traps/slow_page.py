"""A page that lies under a loading screen for some seconds."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View

_READY = "page_ready"
_LABELS = ("Loading your account", "Getting things ready", "Fetching the latest")


class SlowPageParams(TrapParams):
    label: str
    seconds: int
    is_faint: bool
    """Only a thin bar along the top shows it, and the page looks ready."""


class SlowPage(Trap[SlowPageParams]):
    name = "slow-page"
    title = "A page that takes no input for its first seconds"
    cue = "A spinner, or a bar along the top of the window, shows that the page is still loading."
    layer, kind = "page", "interrupting"
    takes = frozenset({"the cover"})
    own_app = True
    params = SlowPageParams

    def fits(self, step: FlowStep) -> bool:
        return True

    def draw(self, dice: Dice, step: FlowStep, level: int) -> SlowPageParams:
        seconds = dice.integer(*by_level(level, (3, 5), (6, 9), (10, 14)))
        return SlowPageParams(label=dice.pick(_LABELS), seconds=seconds, is_faint=by_level(level, False, False, True))

    def risk(self, step: FlowStep, params: SlowPageParams) -> Risk:
        return Risk(covers=True, cleared_by=_READY, hides_as=("covered",))

    def before(self, exchange: Exchange, at: Placed[SlowPageParams]) -> Response | None:
        is_ready = at.is_own_request(exchange) and exchange.method == "POST"
        return Response(204, effects=(Effect(type=_READY, neutral=True),)) if is_ready else None

    def after(self, exchange: Exchange, response: Response, at: Placed[SlowPageParams]) -> Response:
        if not at.shows_step(exchange, response) or at.effects(exchange, _READY):
            return response
        return response.appended(at.render("traps/loading.html", exchange))

    def get_past(self, solver: Solver, view: View) -> bool:
        label = next((label for label in _LABELS if view.find(label, role="progressbar")), None)
        if label:
            solver.driver.wait_until_gone(label, role="progressbar")
        return label is not None


TRAP = SlowPage()
