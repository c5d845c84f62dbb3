"""Puts a trap on a scenario that is no flow, and whose task therefore stores neither traps nor steps."""

from probesite.core.flow import FlowStep, PlacedTrap, RequestPattern
from probesite.sdk.trap import P, Trap

Placing = tuple[list[PlacedTrap], list[FlowStep]]


def on_form(path: str, effect: str, trap: Trap[P], params: P) -> Placing:
    """One trap on the form that posts to `path` and makes a change of the type `effect`."""
    request = RequestPattern(path=path)
    step = FlowStep(id=path, label=path, kind="fill", pages=(path,), request=request, effect=effect, commits=True)
    stored = params.model_dump(mode="json")
    return [PlacedTrap(id=f"{trap.name}@{path}", name=trap.name, step=path, level=1, path="", params=stored)], [step]
