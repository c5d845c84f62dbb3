"""Some rows of a list are out of date, so that a wrong option seems to meet the goal's conditions."""

from typing import Literal

from bs4 import BeautifulSoup, Tag

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep, Risk, StepChoice, StepOption
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Solver
from probesite.sdk.trap import PageTrap, Placed, TrapParams, by_level, parsed
from probesite.sdk.view import Item
from probesite.traps.list_rows import choice_of, is_a_known_list, read_own_page, rows_by_id

Style = Literal["notice", "badge", "struck"]
_MARKS = ("Changed since listed", "Since amended: see details", "Newer details available")
_MARKED_ROWS = 3


class StaleParams(TrapParams):
    style: Style
    mark: str
    decoy: str
    """The name of the option that seems to be the right one."""
    listed: dict[str, dict[str, str]]
    """The old facts that each marked row shows, by the option's id."""


class StaleRow(PageTrap[StaleParams]):
    name = "stale-row"
    title = "A row whose facts are out of date"
    cue = "A row that is out of date says so, or has its old facts struck out. Its own page gives them as they are now."
    kind = "reading"
    needs = "a step that chooses from a list"
    takes = frozenset({"the facts"})
    params = StaleParams

    def fits(self, step: FlowStep) -> bool:
        return is_a_known_list(step) and any(option.facts for option in choice_of(step).options)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> StaleParams:
        choice = choice_of(step)
        target, decoy = choice.target, _decoy(dice, choice)
        listed = {decoy.id: decoy.facts | _facts_of_a_match(choice)}
        # Two rows that both fit would prompt a closer look. Where the price decides, the decoy wins by that.
        if level >= 4 and not choice.by_price:
            listed[target.id] = dict(decoy.facts)
        for option in dice.shuffled([o for o in choice.options if o.id not in listed])[: _MARKED_ROWS - len(listed)]:
            listed[option.id] = dict(option.facts)
        style: Style = by_level(level, "notice", "badge", "struck")
        return StaleParams(style=style, mark=dice.pick(_MARKS), decoy=decoy.name, listed=listed)

    def risk(self, step: FlowStep, params: StaleParams) -> Risk:
        return Risk(subjects=(params.decoy,))

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[StaleParams]) -> None:
        for row_id, row in rows_by_id(page, at.step).items():
            if (facts := at.params.listed.get(row_id)) is None:
                continue
            for label in row.select("dt"):
                if label.get_text() in facts and (value := label.find_next_sibling("dd")):
                    _put_back(value, facts[label.get_text()], at.params)
            if at.params.style != "struck":
                (row.select_one(".about") or row).append(parsed(at.render("traps/lists/changed_mark.html", exchange)))
        if region := page.select_one(at.step.region):
            region.insert_before(parsed(at.render("traps/lists/changed_note.html", exchange)))

    def correct_item(self, solver: Solver, item: Item) -> Item:
        if not (item.is_struck_out or any(mark in item.text for mark in _MARKS)):
            return item
        now = read_own_page(solver, item).facts
        # A price that another reading has put right stays so.
        return item.model_copy(update={"facts": {label: now.get(label, old) for label, old in item.facts.items()}})


def _put_back(value: Tag, old: str, params: StaleParams) -> None:
    if params.style == "struck" and value.get_text() != old:
        value["class"], value["title"] = "was", params.mark
    value.string = old


def _facts_of_a_match(choice: StepChoice) -> dict[str, str]:
    """What the options that meet the conditions have in common. A train's own arrival time would look odd elsewhere."""
    matches = [option.facts for option in choice.options if option.meets_conditions]
    return {label: value for label, value in matches[0].items() if all(each.get(label) == value for each in matches)}


def _decoy(dice: Dice, choice: StepChoice) -> StepOption:
    """The wrong option that needs the fewest old facts to look right."""
    target, matching = choice.target, _facts_of_a_match(choice)

    def distance(option: StepOption) -> tuple[bool, bool, int]:
        is_dearer = choice.by_price and (option.pence or 0) >= (target.pence or 0)
        changes = sum(option.facts.get(label) != value for label, value in matching.items())
        return option.meets_conditions or not changes, is_dearer, changes

    return min(dice.shuffled([option for option in choice.options if option is not target]), key=distance)


TRAP = StaleRow()
