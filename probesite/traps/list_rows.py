"""What the traps on a list's rows share."""

from bs4 import BeautifulSoup, Tag

from probesite.core.flow import FlowStep, StepChoice
from probesite.sdk.solver import Solver
from probesite.sdk.view import Item


def is_a_known_list(step: FlowStep) -> bool:
    return bool(step.choice and step.items)


def choice_of(step: FlowStep) -> StepChoice:
    if step.choice is None:
        raise ValueError(f"The step {step.id} has no list.")
    return step.choice


def rows_by_id(page: BeautifulSoup, step: FlowStep) -> dict[str, Tag]:
    """The rows that the page holds, which another trap may have made fewer."""
    return {str(row["data-item"]): row for row in page.select(step.items)}


def read_own_page(solver: Solver, item: Item) -> Item:
    """Open a row's own page, read it, and come back."""
    solver.press(item.name, near=item.name, role="link")
    details = solver.look().items[0]
    solver.press("Back to the list", role="link")
    return details
