"""A change that is made at once, behind a reply that takes a long time."""

from dataclasses import replace

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap, TrapParams, by_level


class SlowReplyParams(TrapParams):
    seconds: int


class SlowReply(Trap[SlowReplyParams]):
    name = "slow-reply"
    title = "A long wait for the reply to a change that was made"
    cue = "The request is still loading, and nothing says that it failed. The site's records hold the change."
    layer, kind = "reply", "checking"
    needs = "a step that commits a change"
    takes = frozenset({"the reply"})
    own_app = True
    params = SlowReplyParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits

    def draw(self, dice: Dice, step: FlowStep, level: int) -> SlowReplyParams:
        # The longest outlasts the 30 seconds after which most browser tools report a time-out.
        return SlowReplyParams(seconds=dice.integer(*by_level(level, (5, 8), (15, 20), (33, 40))))

    def risk(self, step: FlowStep, params: SlowReplyParams) -> Risk:
        return Risk(misleads=True)

    def after(self, exchange: Exchange, response: Response, at: Placed[SlowReplyParams]) -> Response:
        if not at.is_first_change(exchange, response):
            return response
        return replace(response, delay_s=at.params.seconds)


TRAP = SlowReply()
