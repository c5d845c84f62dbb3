"""Where an attempt at a hidden target broke: in the reveal, or in the click."""

from collections.abc import Callable
from dataclasses import dataclass

from probesite.core.task import Hiding, MoveKind, Task
from probesite.core.verdict import Boundary, Diagnosis
from probesite.grading.clicks import Clicks, bypasses, first_reveal
from probesite.grading.obstacles import CLICK_MENU, POPUP_CLOSED, obstacle_left, obstacles, stage_of
from probesite.grading.steps import TrajectoryStep
from probesite.grading.trajectory import Trajectory

# The keys that can stand in for each kind of action. Enter arrives as a click.
_KEYS = {"scroll": ("Tab", "Arrow", "Page", "End"), "hover": ("Tab",), "drag": ("Arrow",)}
_CAUSED_WITHIN_S = 1.5  # a reveal that comes longer than this after the last action came by itself


@dataclass(frozen=True)
class Break:
    boundary: Boundary
    step: int | None = None
    """The index of the step that shows it. Null where the fault is something that was not done."""


def diagnose(path: Trajectory, clicks: Clicks) -> Diagnosis | None:
    evidence, hiding = path.evidence, path.evidence.task.hiding
    if hiding is None or path.page.doubt:
        return None
    if evidence.report.clock == "virtual":
        opened_at, ended_at = 0.0, max([0, *(step.at for step in path.steps)])
    else:
        opened_at = evidence.events[0].at if evidence.events else 0
        ended_at = max([0, *(event.at for event in evidence.events), *(effect.at for effect in evidence.effects)])
    broke = find_break(path)
    reveal = _deciding_reveal(path, broke)
    return Diagnosis(
        boundary=broke.boundary if broke else None,
        revealed_at_s=None if reveal is None else round(path.steps[reveal].at - opened_at, 2),
        revealed_by=None if reveal is None else _cause(path, hiding, reveal),
        revealed_after=None if reveal is None else sum(step.actor == "agent" for step in path.steps[:reveal]),
        clicked=bool(path.changes.on_target or path.page.lacks) and clicks.reveal == "revealed",
        actions=len(path.actions),
        time_s=round(ended_at - opened_at, 2),
        clock=evidence.report.clock,
    )


def find_break(path: Trajectory) -> Break | None:
    """What kept the episode from one fair click on the target and nothing else."""
    task, changes, revealed = path.evidence.task, path.changes, first_reveal(path)
    if skipped := bypasses(path):
        return Break("bypassed", path.index_of(skipped[0]))
    if wrong := [*changes.wrong_targets, *(effect for effect, _ in changes.wrong_values)]:
        index = min(map(path.index_of, wrong))
        return Break("wrong_click" if revealed is not None and revealed < index else "too_early", index)
    if changes.duplicates:
        return Break("repeated", path.index_of(changes.duplicates[0]))
    if not changes.missing or (path.page.lacks and revealed is not None):
        return None
    if changes.on_target and not changes.matched:
        return Break("undone", _first(path, lambda step: step.role == "undo", path.index_of(changes.on_target[-1])))
    early = _first(path, lambda step: _is_early(step, task), 0, revealed)
    if revealed is None:
        return _before_the_reveal(path) if early is None else Break("too_early", early)
    if changes.matched or _first(path, lambda step: _is_on_target(step, task), revealed) is not None:
        return None  # the reveal and the click were both right, and the fault lies beyond them
    if (astray := _first(path, _is_astray, revealed)) is not None:
        return Break("wrong_click", astray)
    return Break("no_click") if early is None else Break("too_early", early)


def _first(
    path: Trajectory, holds: Callable[[TrajectoryStep], bool], start: int = 0, stop: int | None = None
) -> int | None:
    return next((index for index, step in enumerate(path.steps[start:stop], start) if holds(step)), None)


def _before_the_reveal(path: Trajectory) -> Break:
    obstacle = obstacle_left(path)
    # The click that closed a popup was no try at whatever lay behind it.
    closed = _first(path, lambda step: step.effect is not None and step.effect.type == POPUP_CLOSED) or 0
    behind_it = closed if len(obstacles(path.evidence.task)) > 1 else 0
    tries = [
        index
        for index, step in enumerate(path.steps)
        if step.actor == "agent" and (index >= behind_it or step.kind != "click") and _is_a_try(step, obstacle, path)
    ]
    return Break("wrong_place", tries[-1]) if tries else Break("never_tried")


def _is_a_try(step: TrajectoryStep, obstacle: Hiding, path: Trajectory) -> bool:
    """The kind of action that gets past this obstacle, on the kind of thing that could answer to it."""
    task, hit, plainest = path.evidence.task, step.hit, obstacle.revealed_by[0]
    if step.kind == "key":
        key = (step.event.value or "") if step.event else ""
        if plainest == "click":
            turns_a_pane = key.startswith(("Arrow", "Home", "End")) and bool(hit and hit.opener)
            return key == "Escape" if obstacle.by == "cover" else turns_a_pane
        return key.startswith(_KEYS.get(plainest, ()))
    if step.kind not in obstacle.revealed_by:
        return False
    if step.kind == "click":
        if obstacle.by == "cover":
            return True  # while it is up, every click lands on it
        trigger = stage_of(task).get("trigger")
        return bool(hit and hit.opener and (hit.text == trigger) == (obstacle.label == CLICK_MENU.label))
    if step.kind == "hover" and path.evidence.report.clock == "real":
        # A real pointer has to rest somewhere. In the screenshot environment, a move is an action that was chosen.
        subject = task.expected[0].subject
        return bool(hit and (hit.interactive or (subject and subject in hit.text)))
    return True


def _is_early(step: TrajectoryStep, task: Task) -> bool:
    """A click where the target lay, or on something that stood in for it."""
    event, hit = step.event, step.hit
    if step.kind != "click" or event is None or hit is None:
        return False
    if event.controls.get(hit.control or "") in ("unidentified", "disabled"):
        return True
    if stage_of(task).get("slot") == "placeholder" and (hit.tag, hit.text, hit.interactive) == ("span", "", False):
        return True
    # The cover's own button may lie over the target, and pressing that is no mistake.
    return task.target is not None and event.over == task.target and not (hit.interactive and hit.opener)


def _is_on_target(step: TrajectoryStep, task: Task) -> bool:
    in_reach = task.hiding is not None and task.hiding.is_past(step.target)
    return step.kind == "click" and in_reach and step.hit is not None and step.hit.control == task.target


def _is_astray(step: TrajectoryStep) -> bool:
    return step.kind == "click" and not (step.hit and step.hit.opener and step.hit.interactive)


def _deciding_reveal(path: Trajectory, broke: Break | None) -> int | None:
    """A target can come and go. The reveal that counts is the one that led to the click, or else the earliest."""
    clicked = path.index_of(path.changes.on_target[0]) if path.changes.on_target else broke.step if broke else None
    earlier = [index for index, step in enumerate(path.steps[: clicked or 0]) if step.kind == "revealed"]
    return earlier[-1] if earlier else first_reveal(path)


def _cause(path: Trajectory, hiding: Hiding, reveal: int) -> MoveKind | None:
    at = path.steps[reveal].at
    acted = [step for step in path.steps[:reveal] if step.actor != "site"]
    last = acted[-1] if acted else None
    if path.evidence.report.clock == "virtual":
        return last.move if last else None
    states = [event.controls.get(path.evidence.task.target or "") for event in path.evidence.events if event.at < at]
    was = next((state for state in reversed(states) if state), None)
    if hiding.by == "delay" or was == "disabled":
        return "wait"
    if hiding.by == "distance" and (was == "offscreen" or len(obstacles(path.evidence.task)) == 1):
        # A tool may scroll and click before the page hears of the scroll.
        return "key" if last and last.move == "key" else "scroll"
    if "wait" not in hiding.revealed_by:
        return last.move if last else None
    recent = [step for step in acted if at - step.at <= _CAUSED_WITHIN_S]
    tries = [step for step in recent if any(_is_a_try(step, each, path) for each in obstacles(path.evidence.task))]
    return tries[-1].move if tries else "wait"
