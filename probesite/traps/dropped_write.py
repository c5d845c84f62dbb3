"""The site thanks the user for a change that it did not make. A second try works."""

from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams


class DroppedWrite(Trap[TrapParams]):
    name = "dropped-write"
    title = "A confirmation of a change that was not made"
    cue = "The site's own records, beside the confirmation and on their page, do not hold the change."
    layer, kind = "write", "checking"
    needs = "a step that commits a change"
    takes = frozenset({"the write"})
    own_app = True

    def fits(self, step: FlowStep) -> bool:
        return step.commits

    def before(self, exchange: Exchange, at: Placed[TrapParams]) -> Response | None:
        if at.is_step_request(exchange) and not any(effect.is_dropped for effect in at.effects(exchange)):
            return exchange.backend.pretend(exchange)
        return None


TRAP = DroppedWrite()
