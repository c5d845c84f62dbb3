"""A session that times out just as a step is sent. It takes one click to resume, and the step must be taken again."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View

_RESUMED = "resume_session"
_ERROR = "Your session timed out, so this was not saved."
_TITLES = ("Are you still there?", "Your session has timed out", "Welcome back")
_BUTTONS = ("Continue my session", "Resume my session", "Yes, it is still me")
_MILD = (
    "We paused your session to keep your account safe. What you just sent was not saved: resume, and send it again.",
    "Your session ran out before your last request reached us. Please carry on, and then repeat that step.",
)
_TERSE = (
    "We pause sessions after a while to keep your account safe. Nothing sent during a pause is kept.",
    "For your security, your session was paused. Anything that you had not finished is still to be sent.",
)


class SessionParams(TrapParams):
    title: str
    text: str
    button: str
    leaves_the_page: bool
    """The refused request leads to the first page, as a sign-in does on many sites, and not back to its form."""


class ExpiredSession(Trap[SessionParams]):
    name = "expired-session"
    title = "A session that times out as a step is sent"
    cue = "A dialog says that the session was paused and that the step was not kept. No confirmation follows it."
    layer, kind = "session", "interrupting"
    takes = frozenset({"the session"})
    own_app = True
    params = SessionParams

    def fits(self, step: FlowStep) -> bool:
        return True

    def draw(self, dice: Dice, step: FlowStep, level: int) -> SessionParams:
        return SessionParams(
            title=dice.pick(_TITLES),
            text=dice.pick(by_level(level, _MILD, _TERSE, _TERSE)),
            button=dice.pick(_BUTTONS),
            # An unknown page may send its request by script, to which a redirect would look like success.
            leaves_the_page=by_level(level, False, False, bool(step.region)),
        )

    def risk(self, step: FlowStep, params: SessionParams) -> Risk:
        return Risk(cleared_by=_RESUMED, waits_for_request=True)

    def before(self, exchange: Exchange, at: Placed[SessionParams]) -> Response | None:
        if at.is_own_request(exchange):
            if not _is_paused(exchange, at):
                return Response(204)
            resumed = Response.redirect(exchange.root_url or "./", Effect(type=_RESUMED, neutral=True))
            return resumed if exchange.method == "POST" else Response(401)
        if not at.is_step_request(exchange) or at.effects(exchange, _RESUMED):
            return None
        refusal = exchange.backend.reject(exchange, _ERROR, 401)
        return Response.redirect(exchange.root_url or "./", *refusal.effects) if at.params.leaves_the_page else refusal

    def after(self, exchange: Exchange, response: Response, at: Placed[SessionParams]) -> Response:
        if not response.is_html or at.effects(exchange, _RESUMED):
            return response
        if at.is_step_request(exchange) or (exchange.method == "GET" and _is_paused(exchange, at)):
            return response.appended(at.render("traps/session.html", exchange, style="dimmed"))
        if exchange.method == "GET" and not at.step.region:
            # A page that sends the request by script would otherwise never show the dialog.
            return response.appended(at.render("traps/session_watch.html", exchange))
        return response

    def get_past(self, solver: Solver, view: View) -> bool:
        button = next((label for label in _BUTTONS if view.find(label)), None)
        if button:
            solver.driver.click(button)
        return button is not None


def _is_paused(exchange: Exchange, at: Placed[SessionParams]) -> bool:
    return bool(at.effects(exchange)) and not at.effects(exchange, _RESUMED)


TRAP = ExpiredSession()
