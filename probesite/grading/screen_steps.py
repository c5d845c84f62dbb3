"""Turns the screenshot environment's actions into steps, and joins each to what the page recorded of it."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from probesite.core.evidence import DEFAULT_WAIT_MS, ActStep
from probesite.core.task import Task
from probesite.grading.steps import TrajectoryStep, reach_step
from probesite.grading.text import shortened

_SAME_POINT_PX = 2
_CLICKS = {"double_click": "Double-clicked", "triple_click": "Triple-clicked", "right_click": "Right-clicked"}


def screen_steps(acts: Sequence[ActStep], recorded: Sequence[TrajectoryStep], task: Task) -> Iterator[TrajectoryStep]:
    """An action is matched with the page's record by its order, its kind and its point, and by its time if known."""
    matches = _matches(acts, recorded)
    answers = _answers(acts, recorded, matches)
    yield from (replace(step, at=0) for step in answers[-1])
    in_reach = False
    for number, act in enumerate(acts):
        index = matches.get(number)
        own = TrajectoryStep(act.kind or "invalid", _summary(act), act.clock_s, target=act.target)
        step = own if index is None else replace(recorded[index], at=act.clock_s)
        yield replace(step, actor="assist" if act.assisted else "agent")
        yield from (replace(step, at=act.clock_s) for step in answers[number])
        # What came and went in the middle of a wait was in no screenshot, so only the state after an action counts.
        if task.hiding and task.hiding.is_past(act.target) != in_reach:
            in_reach = not in_reach
            yield reach_step(in_reach, act.clock_s, act.target)


def points(act: ActStep) -> tuple[tuple[float, float], ...]:
    """Where it acted: one point, or the two ends of a drag."""
    action = act.action if act.kind and isinstance(act.action, dict) else {}
    ends = [("startX", "startY"), ("endX", "endY")]
    pairs = ends if act.kind == "drag" else [("x", "y")] if act.kind in ("click", "hover", "scroll") else []
    return tuple(
        (float(str(action[x])), float(str(action[y]))) for x, y in pairs if None not in (action.get(x), action.get(y))
    )


def _summary(act: ActStep) -> str:
    if act.kind is None or not isinstance(act.action, dict):
        return f"Invalid action: {shortened(act.error or '', 200)}"
    sent, where = act.action, " to ".join(f"{x:.0f},{y:.0f}" for x, y in points(act))
    return act.outcome or {
        "click": f"{_CLICKS.get(str(sent.get('type')), 'Clicked')} at {where}",
        "hover": f"Rested the pointer at {where}",
        "scroll": f"Scrolled by {sent.get('dy')} px at {where or 'the middle'}",
        "drag": f"Dragged from {where}",
        "wait": f"Waited {sent.get('ms', DEFAULT_WAIT_MS)} ms",
        "input": f"Typed “{shortened(str(sent.get('text')), 120)}”",
        "key": f"Pressed {sent.get('keys')}",
        "answer": "Answered",
    }.get(act.kind, act.kind.capitalize())


def _action_during(step: TrajectoryStep, acts: Sequence[ActStep]) -> int | None:
    """The number of the action that was under way, if the step has a time on the virtual clock."""
    clock_s = step.effect.clock_s if step.effect else step.event.clock_s if step.event else None
    if clock_s is None:
        return None
    return min(bisect_right(acts, round(clock_s, 3), key=lambda act: act.clock_s), len(acts) - 1)


def _matches(acts: Sequence[ActStep], recorded: Sequence[TrajectoryStep]) -> dict[int, int]:
    matches: dict[int, int] = {}
    during = [_action_during(step, acts) for step in recorded]
    start = 0
    for number, act in enumerate(acts):
        for index in () if act.outcome else range(start, len(recorded)):
            if during[index] not in (None, number):
                continue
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
    # A very short drag is a click.
    if act.kind not in (step.kind, step.move) and (act.kind, step.kind) != ("drag", "click"):
        return False
    at = points(act)
    near = any(max(abs(x - (event.x or 0)), abs(y - (event.y or 0))) <= _SAME_POINT_PX for x, y in at)
    return near or event.framed or not at


def _answers(
    acts: Sequence[ActStep], recorded: Sequence[TrajectoryStep], matches: dict[int, int]
) -> defaultdict[int, list[TrajectoryStep]]:
    """What the site did after each action, and under -1 before any.

    A click that matches no action is kept, since it may have missed, and is not counted.
    """
    answers, matched, number = defaultdict(list), {index: number for number, index in matches.items()}, -1
    for index, step in enumerate(recorded):
        during = _action_during(step, acts)
        number = matched.get(index, number if during is None else max(number, during))
        if index not in matched and step.kind in ("open", "effect", "gap", "click"):
            answers[number].append(replace(step, actor="site"))
    return answers
