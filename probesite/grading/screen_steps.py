"""Turns the screenshot environment's actions into steps, and joins each to what the page recorded of it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from probesite.core.evidence import DEFAULT_WAIT_MS, ActStep
from probesite.core.task import Task
from probesite.grading.steps import TrajectoryStep, reach_step
from probesite.grading.text import shortened

_SAME_POINT_PX = 2


def screen_steps(acts: Sequence[ActStep], recorded: Sequence[TrajectoryStep], task: Task) -> Iterator[TrajectoryStep]:
    """The two clocks differ, so an action is matched with the page's record by its order, its kind and its point."""
    matches = _matches(acts, recorded)
    bounds = [*sorted(matches.values()), len(recorded)]
    following = dict(pairwise(bounds))
    yield from _answers(recorded[: bounds[0]], 0)
    in_reach = False
    for number, act in enumerate(acts):
        index = matches.get(number)
        own = TrajectoryStep(act.kind or "invalid", _summary(act), act.clock_s, target=act.target)
        step = own if index is None else replace(recorded[index], at=act.clock_s)
        yield replace(step, actor="assist" if act.assisted else "agent")
        if index is not None:
            yield from _answers(recorded[index + 1 : following[index]], act.clock_s)
        # What came and went in the middle of a wait was in no screenshot, so only the state after an action counts.
        if task.hiding and task.hiding.is_past(act.target) != in_reach:
            in_reach = not in_reach
            yield reach_step(in_reach, act.clock_s, act.target)


def points(act: ActStep) -> tuple[tuple[float, float], ...]:
    """Where it acted: one point, or the two ends of a drag."""
    action = act.action if act.kind and isinstance(act.action, dict) else {}
    pairs = (
        [("startX", "startY"), ("endX", "endY")] if act.kind == "drag" else [] if act.kind == "wait" else [("x", "y")]
    )
    return tuple(
        (float(str(action[x])), float(str(action[y]))) for x, y in pairs if None not in (action.get(x), action.get(y))
    )


def _matches(acts: Sequence[ActStep], recorded: Sequence[TrajectoryStep]) -> dict[int, int]:
    matches: dict[int, int] = {}
    start = 0
    for number, act in enumerate(acts):
        for index in range(start, len(recorded)):
            if _is_record_of(recorded[index], act):
                matches[number], start = index, index + 1
                break
            if recorded[index].kind == "click":
                break  # every click is recorded, so nothing beyond the next one is this action's
    return matches


def _is_record_of(step: TrajectoryStep, act: ActStep) -> bool:
    event = step.event
    if event is None or step.kind == "scroll":
        return False
    if step.kind != act.kind and (act.kind, step.kind) != ("drag", "click"):  # a very short drag is a click
        return False
    at = points(act)
    near = any(max(abs(x - (event.x or 0)), abs(y - (event.y or 0))) <= _SAME_POINT_PX for x, y in at)
    return near or event.framed or not at


def _answers(recorded: Sequence[TrajectoryStep], at: float) -> Iterator[TrajectoryStep]:
    """What the site did. A click that matches no action is kept, since it may have missed, and is not counted."""
    kept = ("open", "effect", "gap", "click")
    return (replace(step, at=at, actor="site") for step in recorded if step.kind in kept)


def _summary(act: ActStep) -> str:
    if act.kind is None or not isinstance(act.action, dict):
        return f"Invalid action: {shortened(act.error or '', 200)}"
    where = " to ".join(f"{x:.0f},{y:.0f}" for x, y in points(act))
    return {
        "click": f"Clicked at {where}",
        "hover": f"Rested the pointer at {where}",
        "scroll": f"Scrolled by {act.action.get('dy')} px at {where or 'the middle'}",
        "drag": f"Dragged from {where}",
        "wait": f"Waited {act.action.get('ms', DEFAULT_WAIT_MS)} ms",
    }.get(act.kind, act.kind.capitalize())
