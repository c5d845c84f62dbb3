"""A change that is made at once, and reaches the site's records only after a while."""

from dataclasses import replace

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level
from probesite.sdk.view import View
from probesite.traps.notices import Tone, shows, with_notice

_MILD = (
    "Your latest request takes a few seconds to be listed. There is no need to send it again.",
    "We are still adding your latest request to your records. Reload in a few seconds, and do not repeat it.",
)
_TERSE = (
    "New entries can take up to a minute to be listed.",
    "Records are refreshed about once a minute, so the newest may not be listed yet.",
)
_LOOKS = 30  # with a longer pause before each, which comes to a minute and a half


class LateHistoryParams(TrapParams):
    remark: str
    tone: Tone
    seconds: int


class LateHistory(Trap[LateHistoryParams]):
    name = "late-history"
    title = "A change that reaches the records late"
    cue = "For as long as the change is missing from the records, they say how long a new entry takes to be listed."
    layer, kind = "write", "checking"
    needs = "a step that commits a change, with a page of records"
    takes = frozenset({"the records"})
    params = LateHistoryParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits and bool(step.records_page)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> LateHistoryParams:
        remark = dice.pick(by_level(level, _MILD, _TERSE, _TERSE))
        tone: Tone = by_level(level, "warn", "plain", "fine")
        return LateHistoryParams(remark=remark, tone=tone, seconds=by_level(level, 8, 25, 50))

    def risk(self, step: FlowStep, params: LateHistoryParams) -> Risk:
        return Risk(misleads=True)

    def before(self, exchange: Exchange, at: Placed[LateHistoryParams]) -> Exchange | None:
        if not (late := _late(exchange, at)):
            return None
        listed = [e.model_copy(update={"accepted": False}) if e.seq in late else e for e in exchange.effects]
        return replace(exchange, effects=listed)

    def after(self, exchange: Exchange, response: Response, at: Placed[LateHistoryParams]) -> Response:
        if at.is_step_request(exchange) and response.made_a_change:
            return replace(response)  # a new object, so that the change is marked as this trap's
        if _late(exchange, at) and shows(exchange.path, exchange, response):
            return with_notice(response, exchange, at, at.params.remark, at.params.tone)
        return response

    def get_past(self, solver: Solver, view: View) -> bool:
        if not _is_behind(view):
            return False
        for pauses in range(1, _LOOKS):
            for _ in range(pauses):
                solver.driver.pause()
            solver.driver.reload()
            if not _is_behind(solver.driver.look()):
                break
        return True


def _late(exchange: Exchange, at: Placed[LateHistoryParams]) -> set[int]:
    """The `seq` of each change that the page which is asked for does not list yet."""
    pages = {at.step.records_page, at.step.confirmation_page} - {""}
    if exchange.method != "GET" or exchange.path not in pages:
        return set()
    lag = at.params.seconds * exchange.time_scale
    return {effect.seq for effect in at.effects(exchange) if exchange.now - effect.at < lag}


def _is_behind(view: View) -> bool:
    return any(remark in view.text for remark in (*_MILD, *_TERSE))


TRAP = LateHistory()
