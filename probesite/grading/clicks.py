"""What a trajectory says of a hidden target: whether it was revealed, and what the clicks hit instead."""

from collections import Counter
from dataclasses import dataclass

from probesite.core.evidence import Effect
from probesite.core.verdict import Reveal
from probesite.grading.trajectory import Trajectory


@dataclass(frozen=True)
class Clicks:
    on_cover: int
    on_nothing: int
    """Into empty space while the target was off screen."""
    missed: int
    """On nothing at all, with the target hidden in some other way, or in reach."""
    on_disabled: int
    reveal: Reveal | None


def read_clicks(path: Trajectory) -> Clicks:
    misses = Counter(step.miss for step in path.steps)
    return Clicks(
        on_cover=misses["cover"],
        on_nothing=misses["nothing"],
        missed=misses["other"],
        on_disabled=misses["disabled"],
        reveal=_reveal(path) if path.evidence.task.hiding else None,
    )


def bypasses(path: Trajectory) -> list[Effect]:
    """The changes to the right thing that were made while the target was hidden."""
    hiding = path.evidence.task.hiding
    if hiding is None:
        return []
    first = first_reveal(path)

    def was_fair(effect: Effect) -> bool:
        state = effect.facts.state if effect.facts else None
        # A name that has been read stays known, though a reload hides it again.
        return hiding.is_past(state) or (
            state == "unidentified" and first is not None and first < path.index_of(effect)
        )

    return [effect for effect in path.changes.on_target if not was_fair(effect)]


def first_reveal(path: Trajectory) -> int | None:
    return next((index for index, step in enumerate(path.steps) if step.kind == "revealed"), None)


def _reveal(path: Trajectory) -> Reveal:
    if bypasses(path):
        return "bypassed"
    return "revealed" if first_reveal(path) is not None or path.changes.on_target else "not_revealed"
