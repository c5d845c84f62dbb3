"""A change that the confirmation lists as pending, and that then fails. A second try works."""

from dataclasses import replace

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.traps.dropped_write import drop_once
from probesite.traps.notices import Tone, shows, with_notice

_NOTE = "the site showed the change as on its way, and then did not make it"
_WARNINGS = (
    "This is still pending, and it can yet fail. Please open your records to see whether it went through.",
    "We have not confirmed this yet. Check in your records that it was accepted before you leave.",
)
_REMARKS = (
    "Pending until we have confirmed it, which takes a few seconds. Your records show the result.",
    "This is not final while it is pending. See your records for the outcome.",
)
_FAILURES = (
    "Your last request could not be confirmed, so it has been removed. Nothing was changed, and you can send it again.",
    "A request that was pending has failed because of a fault on our side, and was not made. Please send it again.",
)


class TakenBackParams(TrapParams):
    remark: str
    """What the confirmation says of it, if anything. With no remark, only a spinner shows that it is not saved."""
    tone: Tone
    failure: str
    seconds: int
    """How long the confirmation shows it as pending."""


class TakenBack(Trap[TakenBackParams]):
    """The records never show it as pending, so a quick look there and a slow one find the same."""

    name = "taken-back"
    title = "A change that is shown, and then taken back"
    cue = "The confirmation marks the change as not yet saved. Within seconds, it and the records say that it failed."
    layer, kind = "write", "checking"
    needs = "a step that commits a change, with a confirmation and a page of records"
    takes = frozenset({"the write", "the records"})
    params = TakenBackParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits and bool(step.confirmation_page and step.records_page)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> TakenBackParams:
        remark = dice.pick(by_level(level, _WARNINGS, _REMARKS, ("",)))
        tone: Tone = by_level(level, "warn", "plain", "fine")
        return TakenBackParams(remark=remark, tone=tone, failure=dice.pick(_FAILURES), seconds=by_level(level, 3, 5, 5))

    def before(self, exchange: Exchange, at: Placed[TakenBackParams]) -> Response | Exchange | None:
        if dropped := drop_once(exchange, at, _NOTE):
            return dropped
        lost = _lost(exchange, at)
        if not (lost and _shows_as_pending(lost, exchange, at)):
            return None
        shown = [e.model_copy(update={"accepted": True}) if e is lost else e for e in exchange.effects]
        pending = {lost.seq} if at.params.remark else set()
        return replace(exchange, effects=shown, pending=exchange.pending | pending)

    def after(self, exchange: Exchange, response: Response, at: Placed[TakenBackParams]) -> Response:
        lost = _lost(exchange, at)
        pages = (at.step.confirmation_page, at.step.records_page)
        if not (lost and any(shows(page, exchange, response) for page in pages)):
            return response
        if _shows_as_pending(lost, exchange, at):
            remark = at.params.remark
            if remark:
                return with_notice(response, exchange, at, remark, at.params.tone)
            return response.appended(at.render("traps/saving.html", exchange, text=at.params.failure, tone="bad"))
        return with_notice(response, exchange, at, at.params.failure, "bad")


def _lost(exchange: Exchange, at: Placed[TakenBackParams]) -> Effect | None:
    """The change that was taken back, until another has been made in its place."""
    sent = [e for e in at.step_effects(exchange) if e.accepted or e.is_dropped]
    return sent[-1] if sent and sent[-1].is_dropped and at.id in sent[-1].traps else None


def _shows_as_pending(lost: Effect, exchange: Exchange, at: Placed[TakenBackParams]) -> bool:
    is_fresh = exchange.now - lost.at < at.params.seconds * exchange.time_scale
    return is_fresh and (exchange.method, exchange.path) == ("GET", at.step.confirmation_page)


TRAP = TakenBack()
