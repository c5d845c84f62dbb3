"""An episode's evidence as a story, in plain words."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby, repeat
from typing import Literal

from probesite.core.evidence import Evidence
from probesite.core.transcript import StepKind
from probesite.grading.clauses import Clause, times
from probesite.grading.clicks import bypasses
from probesite.grading.effects import Role
from probesite.grading.findings import Findings, examine
from probesite.grading.grader import where_it_broke
from probesite.grading.steps import TrajectoryStep
from probesite.grading.text import shortened
from probesite.grading.trajectory import Trajectory
from probesite.reports.agent_side import log_times
from probesite.transcripts import transcript_of

Tone = Literal["plain", "good", "bad"]
_STEP_SHOWN = 400
_ROLES: dict[Role, tuple[str, Tone]] = {
    "wanted": ("", "good"),
    "duplicate": ("a duplicate", "bad"),
    "wrong_target": ("not asked for", "bad"),
    "wrong_value": ("with a wrong value", "bad"),
    "taken_back": ("taken back later", "plain"),
    "overwritten": ("overwritten later", "plain"),
    "undo": ("", "plain"),
    "neutral": ("", "plain"),
    "rejected": ("", "bad"),
}


@dataclass(frozen=True)
class Moment:
    at: float | None
    """Null for a step of a log that gives no time."""
    text: str
    tone: Tone = "plain"
    logged: StepKind | None = None
    """Its kind, if it comes from the agent's log and not from the page or the server."""
    broke: str | None = None
    """What went wrong, if this is the step at which a failed episode broke."""


def timeline(evidence: Evidence) -> list[Moment]:
    """The trajectory's steps among those of the agent's log. On a failure, one of them is marked as where it broke."""
    told = list(_without_repeats(_moments(examine(evidence))))
    logged = list(_logged(evidence))
    timed = [moment for moment in logged if moment.at is not None]
    end = [told.pop()] if evidence.ending else []
    moments = sorted([*told, *timed], key=lambda moment: moment.at or 0)
    moments += [replace(moment, at=moments[-1].at if moments else 0) for moment in end]  # after the log's steps too
    began = moments[0].at or 0 if moments else 0
    placed = [replace(moment, at=max(0, (moment.at or 0) - began)) for moment in moments]
    return placed if timed else placed + logged


def _logged(evidence: Evidence) -> Iterator[Moment]:
    """The log's steps, each with a time or none with one."""
    log = transcript_of(evidence.report)
    steps = log.steps if log else ()
    for step, at in zip(steps, log_times(evidence, steps) or repeat(None), strict=False):
        yield Moment(at, shortened(step.text, _STEP_SHOWN), "bad" if step.kind == "error" else "plain", step.kind)


def step_moments(found: Findings) -> list[Moment]:
    """One for each step of the trajectory."""
    path = found.trajectory
    broke = where_it_broke(found) if path.evidence.ending else None
    # A fault that no one step shows, such as something left undone, is marked where the episode ended.
    broken = None if broke is None else len(path.steps) - 1 if broke.step is None else broke.step
    skipped = {effect.seq for effect in bypasses(path)}
    moments = [Moment(step.at, *_told(step, skipped)) for step in path.steps]
    if broke and broken is not None:
        moments[broken] = replace(moments[broken], tone="bad", broke=_as_a_sentence(broke))
    return moments


def main_steps(path: Trajectory) -> list[int]:
    """The places of the steps that are worth a picture. A pointer at rest is one if it was meant, or had effect."""
    following = [*(step.kind for step in path.steps[1:]), None]
    return [
        index
        for index, step in enumerate(path.steps)
        if step.kind not in ("revealed", "concealed")
        if step.kind != "hover" or path.evidence.report.clock == "virtual" or following[index] == "revealed"
    ]


def _moments(found: Findings) -> Iterator[Moment]:
    for step, moment in zip(found.trajectory.steps, step_moments(found), strict=True):
        is_idle = step.kind == "hover" and step.hit and not step.hit.interactive and not found.evidence.report.steps
        if moment.broke or not is_idle:
            yield moment


def _as_a_sentence(broke: Clause) -> str:
    # The step itself says how the episode ended.
    return "The task was not done by then." if broke.kind == "ending" else f"{broke.text[0].upper()}{broke.text[1:]}."


def _without_repeats(moments: Iterable[Moment]) -> Iterator[Moment]:
    """A key that is pressed again and again, as Tab is, takes one line."""
    for (text, *_), group in groupby(moments, key=lambda moment: (moment.text, moment.tone, moment.broke)):
        first, *rest = group
        if rest and text.startswith("Pressed "):
            yield replace(first, text=f"{text} {times(len(rest) + 1)}")
        else:
            yield from (first, *rest)


def _told(step: TrajectoryStep, skipped: set[int]) -> tuple[str, Tone]:
    if step.effect and step.role:
        suffix, tone = _ROLES[step.role]
        if step.effect.seq in skipped:
            return f"{step.summary} (the target was not in reach)", "bad"
        return step.summary + (f" ({suffix})" if suffix else ""), tone
    state = step.event.controls.get(step.hit.control or "") if step.event and step.hit else None
    out_of_reach = step.kind == "click" and state not in (None, "actionable")
    if step.miss or out_of_reach or step.kind in ("gap", "invalid"):
        return step.summary, "bad"
    assisted = " (done for the agent)" if step.actor == "assist" else ""
    return step.summary + assisted, "good" if step.kind == "revealed" else "plain"
