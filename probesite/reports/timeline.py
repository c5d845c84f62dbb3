"""An episode's evidence as a story, in plain words."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal

from probesite.core.evidence import ActStep, Effect, Event, Evidence
from probesite.core.task import Task
from probesite.core.transcript import StepKind
from probesite.grading.text import shortened
from probesite.transcripts import transcript_of

Tone = Literal["plain", "good", "bad"]
_STEP_SHOWN = 400
_LONGEST_EPISODE_S = 86_400  # times beyond it are from another clock


@dataclass(frozen=True)
class Moment:
    at: float | None
    """Null for a step of a log that gives no time."""
    text: str
    tone: Tone = "plain"
    logged: StepKind | None = None
    """Its kind, if it comes from the agent's log and not from the page or the server."""


@dataclass(frozen=True)
class Frame:
    """A screenshot that a model was shown, and what it did next."""

    file: str
    caption: str
    points: tuple[tuple[float, float], ...]


def timeline(evidence: Evidence) -> list[Moment]:
    logged = list(_logged(evidence))
    timed = [moment for moment in logged if moment.at is not None]
    moments = sorted([*_events(evidence), *map(_effect, evidence.effects), *timed], key=lambda moment: moment.at or 0)
    began = min([*(event.at for event in evidence.events), *(moment.at or 0 for moment in timed)] or [0])
    placed = [replace(moment, at=max(0, (moment.at or 0) - began)) for moment in moments]
    return placed if timed else placed + logged


def _logged(evidence: Evidence) -> Iterator[Moment]:
    """The log's steps, each with a time or none with one. A step that lacks its own follows the one before it."""
    log, started = transcript_of(evidence.report), evidence.started_at
    steps = log.steps if log else ()
    times = [step.time - started for step in steps if step.time is not None and started is not None]
    at = 0.0 if times and 0 <= min(times) <= max(times) <= _LONGEST_EPISODE_S else None
    for step in steps:
        if at is not None and step.time is not None and started is not None:
            at = max(at, step.time - started)
        yield Moment(at, shortened(step.text, _STEP_SHOWN), "bad" if step.kind == "error" else "plain", step.kind)


def frames(evidence: Evidence) -> list[Frame]:
    steps = [step for step in evidence.report.steps if not step.assisted]
    shown = [Frame(f"step-{index}.png", _step(step), _points(step)) for index, step in enumerate(steps)]
    return [*shown, Frame(f"step-{len(steps)}.png", "At the end", ())] if steps else []


def _events(evidence: Evidence) -> Iterator[Moment]:
    task, events = evidence.task, evidence.events
    in_reach = task.hiding is None
    for event, following in zip(events, [*events[1:], None], strict=False):
        if not in_reach and event.target == "actionable":
            in_reach = True
            yield Moment(event.at - 1e-6, "The target came within reach", "good")
        continues = (
            following
            and event.type in ("input", "scroll")
            and (following.type, following.hit) == (event.type, event.hit)
        )
        if not continues and (told := _event(event, task)):
            yield Moment(event.at, *told)


def _event(event: Event, task: Task) -> tuple[str, Tone] | None:
    name = f"“{event.hit.text}”" if event.hit and event.hit.text else "an unnamed control"
    where = " in a frame" if event.framed else " in a shadow root" if event.hit and event.hit.shadow else ""
    match event.type:
        case "request" if not (event.url or "").startswith("part?"):
            return f"Opened {event.url or 'the first page'}", "plain"
        case "click" if not event.dragged:
            return _click(event, task, name + where)
        case "pointerdown" if event.hit and event.controls.get(event.hit.control or "") == "disabled":
            return f"Pressed {name}, which was disabled", "bad"
        case "input":
            value = "a password" if event.value is None else f"“{shortened(event.value, 120)}”"
            return f"Set {name}{where} to {value}", "plain"
        case "scroll":
            return f"Scrolled to {event.y or 0:,.0f} px", "plain"
        case "hover" if event.hit and event.hit.interactive:
            return f"Hovered over {name}", "plain"
        case "drag":
            return f"Dragged from {event.x or 0:.0f},{event.y or 0:.0f} to {event.value}", "plain"
        case "evidence_cut" | "server_fault":
            return f"From here on, the record is not whole: {event.value}", "bad"
        case "key":
            return f"Pressed {event.value}", "plain"
    return None


def _click(event: Event, task: Task, name: str) -> tuple[str, Tone]:
    if event.hit and event.hit.interactive:
        state = event.controls.get(event.hit.control or "", "actionable")
        by_script = " by script" if event.trusted is False else ""
        if state == "actionable":
            return f"Clicked {name}{by_script}", "plain"
        return f"Clicked {name}{by_script}, while it was {state}", "bad"
    if task.hiding and task.hiding.by == "cover" and event.target == "covered":
        return f"Clicked {task.hiding.label}" + (f", over “{event.over_text}”" if event.over_text else ""), "bad"
    outside = event.viewport and (event.y or 0) > event.viewport[1]
    place = f"at {event.x or 0:.0f},{event.y or 0:.0f}{', outside the window' if outside else ''}"
    return f"Clicked empty space {place}", "bad" if task.hiding else "plain"


def _effect(effect: Effect) -> Moment:
    what = effect.type.replace("_", " ") + (f": {effect.subject}" if effect.subject else "")
    if not effect.accepted:
        return Moment(effect.at, f"The server rejected {what}. {effect.error or ''}".strip(), "bad")
    return Moment(effect.at, f"The server accepted {what}", "plain" if effect.neutral else "good")


def _points(step: ActStep) -> tuple[tuple[float, float], ...]:
    action = step.action if step.kind and isinstance(step.action, dict) else {}
    pairs = (
        [("startX", "startY"), ("endX", "endY")] if step.kind == "drag" else [("x", "y")] if step.kind != "wait" else []
    )
    return tuple((float(str(action[x])), float(str(action[y]))) for x, y in pairs if x in action)


def _step(step: ActStep) -> str:
    if step.kind is None or not isinstance(step.action, dict):
        return f"Invalid action: {shortened(step.error or '', 200)}"
    amount = {"scroll": f" by {step.action.get('dy')} px", "wait": f" {step.action.get('ms')} ms"}.get(step.kind, "")
    return f"{step.kind.capitalize()}{amount}; the target was then {step.target}"
