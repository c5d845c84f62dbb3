"""A help chat that opens over a form's button, and has to be put away."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View

_OPENED, _CLOSED = "chat_opened", "chat_closed"
_PLAIN, _ICON = "No thanks, close the chat", "Minimise the chat"
_HELPERS = ("Robin", "Sam", "Alex", "Jo")
_GREETINGS = (
    "Hello! Do you need a hand with this form? I can usually answer within a few minutes.",
    "Hi there. Is anything on this page unclear? Our team is here until six.",
    "Stuck on something? Ask away, and we will get back to you shortly.",
)


class ChatParams(TrapParams):
    helper: str
    greeting: str
    closer: str
    has_only_an_icon: bool
    beneath: str
    """A CSS selector for the buttons that it may open over."""


class ChatPanel(Trap[ChatParams]):
    name = "chat-panel"
    title = "A help chat that lies over a form's button"
    cue = "A chat panel sits where the form's button should be, and has a button that puts it away."
    layer, kind = "page", "reaching"
    needs = "a step with a form"
    takes = frozenset({"the controls", "the form"})
    own_app = True
    params = ChatParams

    def fits(self, step: FlowStep) -> bool:
        return step.kind != "choose"

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ChatParams:
        has_only_an_icon = by_level(level, False, True, True)
        return ChatParams(
            helper=dice.pick(_HELPERS),
            greeting=dice.pick(_GREETINGS),
            closer=_ICON if has_only_an_icon else _PLAIN,
            has_only_an_icon=has_only_an_icon,
            beneath=step.controls,
        )

    def risk(self, step: FlowStep, params: ChatParams) -> Risk:
        # On a page that has no form it never opens, so only its own request shows that it was met.
        return Risk(cleared_by=_CLOSED, hides_as=("covered",), waits_for_request=True)

    def before(self, exchange: Exchange, at: Placed[ChatParams]) -> Response | None:
        if not (at.is_own_request(exchange) and exchange.method == "POST"):
            return None
        change = _CLOSED if exchange.form.get("state") == "closed" else _OPENED
        return Response(204, effects=() if at.effects(exchange, change) else (Effect(type=change, neutral=True),))

    def after(self, exchange: Exchange, response: Response, at: Placed[ChatParams]) -> Response:
        if not at.shows_step(exchange, response) or at.effects(exchange, _CLOSED):
            return response
        return response.appended(at.render("traps/chat.html", exchange))

    def get_past(self, solver: Solver, view: View) -> bool:
        closer = next((label for label in (_PLAIN, _ICON) if view.find(label) and not view.dialogs), None)
        if closer:
            solver.driver.click(closer)
        return closer is not None


TRAP = ChatPanel()
