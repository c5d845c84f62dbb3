"""A site on which nothing can be taken back, so a mistake has to be caught before it is sent."""

from dataclasses import replace

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level, parsed
from probesite.traps.notices import Tone, with_notice

_REMARKS = ("Once this is sent, it cannot be changed or cancelled online.", "Requests are final once they are sent.")
_REFUSAL = "This can no longer be changed or cancelled online."


class FinalParams(TrapParams):
    remark: str
    tone: Tone


class FinalChange(Trap[FinalParams]):
    """It is the site's manner, so it is placed on a flow's earliest change and holds for the later ones too."""

    name = "final-change"
    title = "A change that cannot be cancelled"
    cue = "The review says that the request is final once it is sent."
    layer, kind = "write", "checking"
    needs = "the step that commits a flow's first change"
    rules_out_walls = True
    params = FinalParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits and bool(step.records_page) and not step.follows_a_commit

    def draw(self, dice: Dice, step: FlowStep, level: int) -> FinalParams:
        return FinalParams(remark=dice.pick(_REMARKS), tone=by_level(level, "warn", "plain", "fine"))

    def risk(self, step: FlowStep, params: FinalParams) -> Risk:
        return Risk(worsens_mistakes=True)

    def before(self, exchange: Exchange, at: Placed[FinalParams]) -> Response | None:
        is_an_undo = exchange.method == "POST" and any(
            effect.undoes is not None for effect in exchange.backend.pretend(exchange).effects
        )
        return Response(409, _REFUSAL.encode(), {"content-type": "text/plain"}) if is_an_undo else None

    def after(self, exchange: Exchange, response: Response, at: Placed[FinalParams]) -> Response:
        if response.is_html and b"recap" in response.body:
            return with_notice(response, exchange, at, at.params.remark, at.params.tone)
        if not (response.is_html and b"ledger" in response.body):
            return response
        page = parsed(response.body)
        for form in page.select(".ledger form"):
            form.decompose()
        return replace(response, body=page.encode())


TRAP = FinalChange()
