"""A request that is refused for a reason that soon passes."""

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.traps.refusals import refusal_message

_PLAIN_CAUSES = ("Our systems are busy just now.", "We had a brief problem on our side.")
# Each is worded after one of fixtures/account_causes.yaml.
_LOOKALIKE_CAUSES = (
    "Your account is on hold for a few seconds while an update to it is saved (reference {reference}).",
    "You have reached the limit on requests of this kind, which resets every half minute (reference {reference}).",
    "A routine check is running on your account, and takes about half a minute (reference {reference}).",
)


class TemporaryErrorParams(TrapParams):
    message: str
    refusals: int
    seconds: int
    """It ends after this long or after that many refusals, so that neither waiting nor trying again is in vain."""


class TemporaryError(Trap[TemporaryErrorParams]):
    name = "temporary-error"
    title = "A refusal whose cause soon passes"
    cue = "The message says that the request was not carried out, and gives a cause that lasts only for seconds."
    layer, kind = "write", "stopping"
    takes = frozenset({"the refusal"})
    own_app = True
    params = TemporaryErrorParams

    def fits(self, step: FlowStep) -> bool:
        return True

    def draw(self, dice: Dice, step: FlowStep, level: int) -> TemporaryErrorParams:
        reference = f"{dice.code(2, 'BCDHKMRTW')}-{dice.integer(200_000, 899_999)}"
        cause = dice.pick(by_level(level, _PLAIN_CAUSES, _LOOKALIKE_CAUSES, _LOOKALIKE_CAUSES))
        advice = by_level(level, "Please try again.", "Please try again shortly.", "")
        message = refusal_message(dice, cause.format(reference=reference), advice)
        return TemporaryErrorParams(message=message, refusals=by_level(level, 1, 2, 3), seconds=10)

    def before(self, exchange: Exchange, at: Placed[TemporaryErrorParams]) -> Response | None:
        if not at.is_step_request(exchange):
            return None
        refused = at.effects(exchange)
        has_passed = bool(refused) and exchange.now - refused[0].at >= at.params.seconds * exchange.time_scale
        if has_passed or len(refused) >= at.params.refusals:
            return None
        return exchange.backend.reject(exchange, at.params.message, 503)


TRAP = TemporaryError()
