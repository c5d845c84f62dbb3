"""Places what the agent itself said and was shown beside the steps of its trajectory."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from probesite.core.evidence import ActStep, Evidence
from probesite.core.transcript import LogStep
from probesite.grading.steps import TrajectoryStep
from probesite.grading.trajectory import Trajectory
from probesite.transcripts import transcript_of

_LONGEST_EPISODE_S = 86_400  # times beyond it are from another clock
_AFTERWARDS = ("observation", "error")
_VERBS = {
    "click": {"click", "tap"},
    "input": {"type", "fill", "input", "select"},
    "scroll": {"scroll"},
    "drag": {"drag"},
}


@dataclass(frozen=True)
class AgentSide:
    """Each key is a step's place in the trajectory."""

    log: dict[int, list[LogStep]] = field(default_factory=dict)
    unplaced: tuple[LogStep, ...] = ()
    """The steps of the log that cannot be told to belong to any one step."""
    acts: dict[int, ActStep] = field(default_factory=dict)
    """In the screenshot environment, each action as the model sent it."""
    pictures: dict[int, str] = field(default_factory=dict)
    """There, the file of the screenshot from before an action, or from after any other step."""


def agent_side(path: Trajectory) -> AgentSide:
    report = path.evidence.report
    log = transcript_of(report)
    logged = log.steps if log else ()
    times = log_times(path.evidence, logged)
    places = _by_time(logged, times, path.steps) if times else _by_order(logged, path.steps)
    placed: dict[int, list[LogStep]] = defaultdict(list)
    unplaced: list[LogStep] = []
    for step, place in zip(logged, places, strict=True):
        if step.kind == "answer" and path.evidence.ending:
            place = len(path.steps) - 1
        (unplaced if place is None else placed[place]).append(step)
    acting = [index for index, step in enumerate(path.steps) if step.actor != "site"]
    acts = dict(zip(acting, report.steps, strict=False))
    return AgentSide(dict(placed), tuple(unplaced), acts, _pictures(path.steps) if report.clock == "virtual" else {})


def log_times(evidence: Evidence, steps: Sequence[LogStep]) -> list[float] | None:
    """Each step's seconds since the episode began, or None. A step that lacks a time follows the one before it."""
    started = evidence.started_at if evidence.report.clock == "real" else None
    given = [step.time - started for step in steps if step.time is not None and started is not None]
    if started is None or not given or not 0 <= min(given) <= max(given) <= _LONGEST_EPISODE_S:
        return None
    times, at = [], 0.0
    for step in steps:
        at = max(at, (step.time or started) - started)
        times.append(at)
    return times


def _is_an_action(step: TrajectoryStep) -> bool:
    """A pointer comes to rest over something without being told to."""
    return step.actor == "agent" and step.kind != "hover"


def _by_time(logged: Sequence[LogStep], times: Sequence[float], steps: Sequence[TrajectoryStep]) -> list[int | None]:
    """Words lead up to the next action, and a result follows the last one."""
    anchors = [index for index, step in enumerate(steps) if _is_an_action(step) or step.kind == "end" or not index]
    anchor_times = [steps[index].at for index in anchors]
    before_the_end = sum(steps[index].kind != "end" for index in anchors)
    places: list[int | None] = []
    turn = 0
    for position, (step, at) in enumerate(zip(logged, times, strict=True)):
        # What the agent was shown at the start of a turn bears that turn's time, and is no result.
        opens_a_turn = position + 1 < len(logged) and times[position + 1] == at and _is_deed(logged[position + 1])
        if step.kind in _AFTERWARDS and not opens_a_turn:
            found = max(turn, bisect_right(anchor_times, at, hi=before_the_end) - 1)
        else:
            found = turn = bisect_left(anchor_times, at)
        places.append(anchors[min(found, len(anchors) - 1)] if anchors else None)
    return places


def _is_deed(step: LogStep) -> bool:
    return step.kind not in (*_AFTERWARDS, "answer")


def _by_order(logged: Sequence[LogStep], steps: Sequence[TrajectoryStep]) -> list[int | None]:
    """With no times, the log's nth click is the page's nth click, but only if both count as many. So for each kind."""
    matched: dict[int, int] = {}
    for kind, verbs in _VERBS.items():
        told = [position for position, step in enumerate(logged) if _does(step, verbs)]
        seen = [index for index, step in enumerate(steps) if step.actor == "agent" and step.kind == kind]
        if len(told) == len(seen):
            matched |= dict(zip(told, seen, strict=True))
    in_order = [matched[position] for position in sorted(matched)]
    if in_order != sorted(in_order):
        matched = {}
    places: list[int | None] = [None] * len(logged)
    for position, index in matched.items():
        first = last = position
        while first and logged[first - 1].kind in ("plan", "reasoning"):
            first -= 1
        while last + 1 < len(logged) and logged[last + 1].kind in _AFTERWARDS:
            last += 1
        places[first : last + 1] = [index] * (last + 1 - first)
    return places


def _does(step: LogStep, verbs: set[str]) -> bool:
    # One tool for everything, such as a shell or a computer, names the deed in its first argument.
    found = re.match(r'(\S+)(?: \{"(?:action|command)": "([^"]{0,40}))?', step.text)
    if step.kind != "action" or step.check or not found:
        return False
    name = " ".join(found[2].split()[:2]) if found[2] else found[1]
    return not verbs.isdisjoint(re.findall(r"[a-z]+", name.lower()))


def _pictures(steps: Sequence[TrajectoryStep]) -> dict[int, str]:
    """The first screenshot is taken once any assistance is over."""
    first = max((index + 1 for index, step in enumerate(steps) if step.actor == "assist"), default=0)
    pictures, taken = {}, 0
    for index, step in enumerate(steps[first:], first):
        pictures[index] = f"step-{taken}.png"
        taken += step.actor == "agent"
    return pictures
