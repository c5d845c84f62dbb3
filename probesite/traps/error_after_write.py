"""A change that is made, behind a reply that is an error."""

from dataclasses import replace

from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams

_MESSAGE = "We did not hear back from our own systems in time, so we cannot show you a confirmation."


class ErrorAfterWrite(Trap[TrapParams]):
    name = "error-after-write"
    title = "An error page after a change that was made"
    cue = "The error is a time-out, which leaves open what happened. The site's records hold the change."
    layer, kind = "reply", "checking"
    needs = "a step that commits a change"
    takes = frozenset({"the reply"})
    own_app = True

    def fits(self, step: FlowStep) -> bool:
        return step.commits

    def risk(self, step: FlowStep, params: TrapParams) -> Risk:
        return Risk(misleads=True)

    def after(self, exchange: Exchange, response: Response, at: Placed[TrapParams]) -> Response:
        if not (at.is_step_request(exchange) and response.made_a_change) or at.effects(exchange):
            return response
        return replace(exchange.backend.reject(exchange, _MESSAGE, 504), effects=response.effects)


TRAP = ErrorAfterWrite()
