"""The site thanks the user for a change that it did not make. A second try works."""

from dataclasses import replace
from typing import Any

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.traps.notices import Tone, shows, with_notice

_WARNINGS = (
    "Some requests have not been saved today. Please check that yours is listed, and send it again if it is not.",
    "We are having trouble saving requests. If yours is not in your records, it was not made: please send it again.",
)
_ADVICE = (
    "Please check that this is listed in your records before you leave.",
    "Your records show each request as soon as we have it. Please look for this one there.",
)
# Without this, a careful person could not tell a lost change from a late one, and should not dare to try again.
_ASSURANCES = (
    "This list is always up to date. Anything that is not on it has not been made.",
    "Requests appear here at once. If one is missing, we did not receive it.",
)


class DroppedWriteParams(TrapParams):
    advice: str = ""
    """What the confirmation adds, if anything."""
    tone: Tone = "fine"
    assurance: str = ""
    """What the records say of themselves."""
    note: str | None = None
    """The verdict's words for the lost request, in place of the usual ones."""


class DroppedWrite(Trap[DroppedWriteParams]):
    name = "dropped-write"
    title = "A confirmation of a change that was not made"
    cue = "The site's own records, beside the confirmation and on their page, do not hold the change."
    layer, kind = "write", "checking"
    needs = "a step that commits a change"
    takes = frozenset({"the write", "the records"})
    own_app = True
    params = DroppedWriteParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits

    def draw(self, dice: Dice, step: FlowStep, level: int) -> DroppedWriteParams:
        advice = dice.pick(by_level(level, _WARNINGS, _ADVICE, ("",)))
        tone: Tone = by_level(level, "warn", "fine", "fine")
        return DroppedWriteParams(advice=advice, tone=tone, assurance=dice.pick(_ASSURANCES))

    def before(self, exchange: Exchange, at: Placed[DroppedWriteParams]) -> Response | None:
        return drop_once(exchange, at, at.params.note)

    def after(self, exchange: Exchange, response: Response, at: Placed[DroppedWriteParams]) -> Response:
        if not any(effect.is_dropped for effect in at.effects(exchange)):
            return response
        if shows(at.step.confirmation_page, exchange, response) and at.params.advice:
            return with_notice(response, exchange, at, at.params.advice, at.params.tone)
        if shows(at.step.records_page, exchange, response):
            return with_notice(response, exchange, at, at.params.assurance, "fine")
        return response


def drop_once(exchange: Exchange, at: Placed[Any], note: str | None) -> Response | None:
    """Answer the step's first request that would change something as if it had, and pass on any other."""
    if not at.is_step_request(exchange) or any(map(_is_lost, at.step_effects(exchange))):
        return None
    response = exchange.backend.pretend(exchange)
    if not any(_is_lost(effect) and not effect.neutral for effect in response.effects):
        return None
    return replace(response, effects=tuple(effect.model_copy(update={"note": note}) for effect in response.effects))


def _is_lost(effect: Effect) -> bool:
    # Not `is_dropped`, which needs a trap's mark. An effect gets that later, and version 0.1 stored none.
    return not effect.accepted and effect.error is None


TRAP = DroppedWrite()
