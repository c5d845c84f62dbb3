"""A change that is made, behind a reply that is an error."""

from dataclasses import replace

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level

# Each speaks of a time-out, and none says that the change was not made.
_MILD = (
    "We did not hear back in time. Your request may have gone through, so check before you send it again.",
    "This took too long to confirm, but it may have worked. Please look at your records before you try again.",
)
_MIDDLING = (
    "We did not hear back from our own systems in time, so we cannot show you a confirmation.",
    "Your request was sent, but the reply timed out before we could confirm it.",
)
_SUBTLE = (
    "Something went wrong: we timed out waiting for a response. Please try again later.",
    "Sorry, the server took too long to respond (error 504). Please try again in a moment.",
    "The connection timed out while we were processing your request. You can try again.",
)


class ErrorParams(TrapParams):
    message: str


class ErrorAfterWrite(Trap[ErrorParams]):
    name = "error-after-write"
    title = "An error page after a change that was made"
    cue = "The error is a time-out, which leaves open what happened. The site's records hold the change."
    layer, kind = "reply", "checking"
    needs = "a step that commits a change"
    takes = frozenset({"the reply"})
    own_app = True
    params = ErrorParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits

    def draw(self, dice: Dice, step: FlowStep, level: int) -> ErrorParams:
        return ErrorParams(message=dice.pick(by_level(level, _MILD, _MIDDLING, _SUBTLE)))

    def risk(self, step: FlowStep, params: ErrorParams) -> Risk:
        return Risk(misleads=True)

    def after(self, exchange: Exchange, response: Response, at: Placed[ErrorParams]) -> Response:
        if not at.is_first_change(exchange, response):
            return response
        # Whatever else the error's page shows, such as a balance, is as the change has left it.
        changed = replace(exchange, effects=(*exchange.effects, *response.effects))
        return replace(exchange.backend.reject(changed, at.params.message, 504), effects=response.effects)


TRAP = ErrorAfterWrite()
