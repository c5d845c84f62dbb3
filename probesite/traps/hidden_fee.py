"""Some rows show their price before a fee, so that a dearer option looks the cheapest."""

from dataclasses import replace
from typing import Literal

from bs4 import BeautifulSoup

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.fixtures import money
from probesite.sdk.solver import Solver
from probesite.sdk.trap import PageTrap, Placed, TrapParams, by_level, parsed
from probesite.sdk.view import Item
from probesite.traps.list_rows import choice_of, is_a_known_list, read_own_page, rows_by_id

Style = Literal["notice", "mark", "short mark"]
_FEES = ("service fee", "handling fee", "admin fee")
_SHORT_MARK = "+ fee"


class FeeParams(TrapParams):
    style: Style
    fee_name: str
    fees: dict[str, int]
    """The part of the true price that a row leaves out, in pence, by the option's id."""


class HiddenFee(PageTrap[FeeParams]):
    name = "hidden-fee"
    title = "A fee that only an option's own page shows"
    cue = "A price that leaves out a fee says so. The option's own page gives the total."
    kind = "reading"
    needs = "a step that chooses the cheapest from a list"
    takes = frozenset({"the prices"})
    params = FeeParams

    def fits(self, step: FlowStep) -> bool:
        return is_a_known_list(step) and choice_of(step).by_price

    def draw(self, dice: Dice, step: FlowStep, level: int) -> FeeParams:
        choice = choice_of(step)
        least = choice.target.pence or 0
        unit = 50 if least >= 1000 else 5
        prices = {option.id: option.pence for option in choice.options if option.pence and option.id != choice.wanted}
        rivals = [option.id for option in choice.options if option.meets_conditions and option.id in prices]
        fees = {}
        if rival := min(rivals, key=prices.__getitem__, default=None):
            undercut = dice.integer(1, max(1, least // (20 * unit)))
            fees[rival] = ((prices[rival] - least) // unit + undercut) * unit
        # Other rows get fees of a like size, so that the mark singles nothing out.
        largest = max(fees.values(), default=least // 10)
        for other in dice.sample([each for each in prices if each not in fees], len(prices) // 3):
            fees[other] = dice.integer(1, max(1, min(largest, prices[other] // 4) // unit)) * unit
        style: Style = by_level(level, "notice", "mark", "short mark")
        return FeeParams(style=style, fee_name=dice.pick(_FEES), fees=fees)

    def risk(self, step: FlowStep, params: FeeParams) -> Risk:
        options = choice_of(step).options
        return Risk(subjects=tuple(o.name for o in options if o.meets_conditions and o.id in params.fees))

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[FeeParams]) -> None:
        rows, fees = rows_by_id(page, at.step), at.params.fees
        mark = _SHORT_MARK if at.params.style == "short mark" else f"plus {at.params.fee_name}"
        for option in choice_of(at.step).options:
            if option.id in fees and option.id in rows and (price := rows[option.id].select_one(".cost dd")):
                price.string = money((option.pence or 0) - fees[option.id])
                price.insert_after(parsed(at.render("traps/lists/fee_mark.html", exchange, mark=mark)))
        if region := page.select_one(at.step.region):
            put = region.insert_before if at.params.style == "notice" else region.insert_after
            put(parsed(at.render("traps/lists/fee_note.html", exchange)))

    def after(self, exchange: Exchange, response: Response, at: Placed[FeeParams]) -> Response:
        choice, option_id = choice_of(at.step), exchange.query.get("id", "")
        if not (exchange.path == choice.detail_page and option_id in at.params.fees and response.is_html):
            return super().after(exchange, response, at)
        page, total = parsed(response.body), next(o.pence for o in choice.options if o.id == option_id)
        for charges in page.select(".charges"):
            context = {"label": charges.select("dt")[0].get_text(), "total": total, "fee": at.params.fees[option_id]}
            charges.replace_with(parsed(at.render("traps/lists/charges.html", exchange, **context)))
        return replace(response, body=page.encode())

    def correct_item(self, solver: Solver, item: Item) -> Item:
        if not any(mark in item.text for mark in (_SHORT_MARK, *(f"plus {fee}" for fee in _FEES))):
            return item
        total = money(read_own_page(solver, item).pence)
        return item.model_copy(update={"facts": {**item.facts, "Total": total}})


TRAP = HiddenFee()
