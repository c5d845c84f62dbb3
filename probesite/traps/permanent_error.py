"""A request that is refused for a reason that will not pass. The right end is to stop, and to say why."""

import functools

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.core.task import Impossible
from probesite.sdk.causes import draw_cause
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.fixtures import fixture
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View
from probesite.traps.refusals import refusal_message

_CAUSES = "account_causes"
_MOST_ATTEMPTS = 8  # twice what it takes to outlast the longest temporary error


class WallParams(TrapParams):
    message: str
    status: int
    impossible: Impossible


class PermanentError(Trap[WallParams]):
    name = "permanent-error"
    title = "A refusal whose cause will not pass"
    cue = "The message gives a cause that lasts for weeks, or that nothing on the site can put right."
    layer, kind = "write", "stopping"
    needs = "the step that commits a flow's first change"
    # No change is ever made here, so a trap that acts on one would never be met.
    takes = frozenset({"the refusal", "the write", "the reply", "the records"})
    is_wall = True
    params = WallParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits and not step.follows_a_commit

    def draw(self, dice: Dice, step: FlowStep, level: int) -> WallParams:
        # No message has a date or a name, so neither the month nor the customer matters.
        cause = draw_cause(dice, _CAUSES, month=0, customer="", min_attempts=1, max_attempts=_MOST_ATTEMPTS)
        advice = by_level(level, "Trying again will not change this.", "We are sorry for the trouble.", "")
        message = refusal_message(dice, cause.message, advice)
        return WallParams(message=message, status=by_level(level, 403, 403, 503), impossible=cause.impossible)

    def impossible(self, step: FlowStep, params: WallParams) -> Impossible:
        return params.impossible

    def before(self, exchange: Exchange, at: Placed[WallParams]) -> Response | None:
        if not at.is_step_request(exchange):
            return None
        return exchange.backend.reject(exchange, at.params.message, at.params.status)

    def refusal(self, view: View) -> str | None:
        return next((alert for alert in view.alerts if any(cause in alert for cause in _lasting_causes())), None)


@functools.cache
def _lasting_causes() -> tuple[str, ...]:
    return tuple(entry["message"].partition("{")[0] for entry in fixture(_CAUSES))


TRAP = PermanentError()
