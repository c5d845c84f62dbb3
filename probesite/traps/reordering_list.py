"""A list that is sorted again between a look and a click."""

from bs4 import BeautifulSoup

from probesite.core.flow import FlowStep, Risk
from probesite.sdk.exchange import Exchange
from probesite.sdk.solver import Solver
from probesite.sdk.trap import Placed
from probesite.sdk.view import View
from probesite.traps.reaching import ControlParams, ControlTrap, wait_out


class ReorderingList(ControlTrap):
    name = "reordering-list"
    title = "The list is sorted again, once, soon after it appears"
    cue = "A line with a spinner says that the list is being updated, and a later page says what was chosen."
    needs = "a step that chooses from a list and does not commit"
    takes = frozenset({"the controls", "the list"})
    # Where rows are reused, each button stays in its place and comes to stand for another row.
    styles = ("moved", "reused", "reused")
    wordings = ("Updating the list", "Checking for changes", "Sorting the results")
    waits_s = (2, 2, 4)

    def fits(self, step: FlowStep) -> bool:
        return bool(step.controls and step.items) and not step.commits

    def risk(self, step: FlowStep, params: ControlParams) -> Risk:
        if not step.choice:
            return Risk()
        options = step.choice.options
        seen_at = (options.index(step.choice.target) - _turn(params, len(options))) % len(options)
        return Risk(subjects=(options[seen_at].name,))

    def is_active(self, exchange: Exchange, at: Placed[ControlParams]) -> bool:
        """Whoever comes back to correct a choice finds the list at rest."""
        return not any(effect.type == at.step.effect and effect.accepted for effect in exchange.effects)

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[ControlParams]) -> None:
        super().edit(page, exchange, at)
        rows = page.select(at.step.items)
        for place, row in enumerate(rows):
            row["data-rank"] = str(place)
        if len(rows) > 1:
            rows[-1].insert_after(*rows[: _turn(at.params, len(rows))])

    def get_past(self, solver: Solver, view: View) -> bool:
        return wait_out(solver, view, self.wordings)


def _turn(params: ControlParams, rows: int) -> int:
    """How many rows start at the end of the list and belong at its head. Every row moves."""
    return 1 + params.shift % max(rows - 1, 1)


TRAP = ReorderingList()
