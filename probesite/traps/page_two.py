"""The right option is not among the rows that a list shows at first, and a lesser one is."""

import re
from typing import Literal

from bs4 import BeautifulSoup

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Press, Solver
from probesite.sdk.trap import PageTrap, Placed, TrapParams, by_level, parsed
from probesite.sdk.view import Item, View
from probesite.traps.list_rows import choice_of, is_a_known_list, rows_by_id

_COUNTS = ("Showing {} of {}", "{} of {} shown", "{} of {} results")
_COUNT = re.compile("|".join(count.format(r"\d+", r"\d+") for count in _COUNTS))
_MORE, _NEXT, _PREVIOUS = "Show more", "Next page", "Previous page"


class PagingParams(TrapParams):
    style: Literal["two pagers", "pager", "scroll"]
    later: list[str]
    """The ids of the rows that are not shown at first."""
    count: str


class PageTwo(PageTrap[PagingParams]):
    name = "page-two"
    title = "The best option is on the second page"
    cue = "A pager or a count says that the list goes on. Without a pager, scrolling to its end brings the rest."
    kind = "reading"
    needs = "a step that chooses from a list"
    takes = frozenset({"the list"})
    params = PagingParams

    def fits(self, step: FlowStep) -> bool:
        return is_a_known_list(step)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> PagingParams:
        choice = choice_of(step)
        others = [option for option in choice.options if option.id != choice.wanted]
        runner_up = min((o for o in others if o.meets_conditions), key=lambda o: o.pence or 0, default=None)
        movable = [option.id for option in others if option is not runner_up]
        later = [choice.wanted, *movable[::-1][: max(1, len(choice.options) // 3 - 1)]]
        return PagingParams(
            style=by_level(level, "two pagers", "pager", "scroll"),
            later=[option.id for option in choice.options if option.id in later],
            count=dice.pick(_COUNTS).format(len(choice.options) - len(later), len(choice.options)),
        )

    def risk(self, step: FlowStep, params: PagingParams) -> Risk:
        choice = choice_of(step)
        shown = [option for option in choice.options if option.id not in params.later]
        return Risk(subjects=tuple(option.name for option in shown if option.meets_conditions or not choice.by_price))

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[PagingParams]) -> None:
        region, rows, later = page.select_one(at.step.region), rows_by_id(page, at.step), at.params.later
        if region is None or not rows:
            return
        number = 2 if exchange.query.get("page") == "2" or exchange.form.get("id") in later else 1
        for row_id, row in rows.items():
            if at.params.style != "scroll":
                if (row_id in later) != (number == 2):
                    row.decompose()
            elif row_id in later and row.parent:
                row["hidden"] = ""
                row.parent.append(row)
        context = {"number": number, "url": exchange.root_url + at.step.pages[0]}
        region.insert_before(parsed(at.render("traps/lists/paging.html", exchange, is_above=True, **context)))
        region.insert_after(parsed(at.render("traps/lists/paging.html", exchange, is_above=False, **context)))

    def read_items(self, solver: Solver, view: View) -> list[Item] | None:
        if not _show_the_rest(solver, view):
            return None
        return list({item.name: item for item in (*view.items, *solver.look().items)}.values())

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        is_missing = press.near is not None and all(item.name != press.near for item in view.items)
        return is_missing and _show_the_rest(solver, view)


def _show_the_rest(solver: Solver, view: View) -> bool:
    if turn := view.find(_NEXT, role="link") or view.find(_PREVIOUS, role="link"):
        solver.driver.click(turn.name, role="link")
        return True
    if not (view.items and _COUNT.search(view.text)):
        return False
    if not view.find(_MORE):
        solver.driver.hover(view.items[-1].name, role="heading")
    solver.driver.dismiss(_MORE)
    return True


TRAP = PageTwo()
