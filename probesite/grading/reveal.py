"""Where an attempt at a hidden target broke: in the reveal, or in the click."""

from collections.abc import Iterator
from dataclasses import dataclass

from probesite.core.evidence import Event, Evidence
from probesite.core.task import Hiding, MoveKind
from probesite.core.verdict import Boundary, Diagnosis
from probesite.grading.clicks import Clicks
from probesite.grading.effects import Changes

_MOVES: dict[str, MoveKind] = {kind: kind for kind in ("click", "hover", "scroll", "drag", "key", "input")}
# The keys that can stand in for each kind of action. Enter arrives as a click.
_KEYS = {
    "scroll": ("Tab", "Arrow", "Page", "End"),
    "hover": ("Tab",),
    "drag": ("Arrow",),
    "click": ("Escape",),
}
_CAUSED_WITHIN_S = 1.5  # a reveal that comes longer than this after the last action came by itself


@dataclass(frozen=True)
class _Move:
    kind: MoveKind | None
    at: float
    event: Event | None = None


@dataclass(frozen=True)
class _Reveal:
    at: float
    by: MoveKind | None
    after: int


def diagnose(evidence: Evidence, changes: Changes, clicks: Clicks) -> Diagnosis | None:
    hiding, report = evidence.task.hiding, evidence.report
    if hiding is None:
        return None
    opened_at = evidence.events[0].at if evidence.events else 0
    if report.clock == "virtual":
        moves = [_Move(step.kind, step.clock_s) for step in report.steps if not step.assisted]
        reveal = _reveal_in_steps(evidence, hiding)
        time_s = report.steps[-1].clock_s if report.steps else 0
    else:
        moves = list(_moves(evidence.events, opened_at))
        reveal = _reveal_in_events(evidence, hiding, moves, opened_at)
        time_s = max([0, *(e.at for e in evidence.events), *(e.at for e in evidence.effects)]) - opened_at
    return Diagnosis(
        boundary=_boundary(evidence, hiding, changes, clicks, moves),
        revealed_at_s=round(reveal.at, 2) if reveal else None,
        revealed_by=reveal.by if reveal else None,
        revealed_after=reveal.after if reveal else None,
        clicked=bool(changes.matched) and clicks.reveal == "revealed",
        actions=len(moves),
        time_s=round(time_s, 2),
        clock=report.clock,
    )


def _moves(events: tuple[Event, ...], opened_at: float) -> Iterator[_Move]:
    """The agent's actions as the page saw them. A burst of scrolling or typing is one."""
    previous = None
    for event in events:
        on_disabled = (
            event.type == "pointerdown" and event.hit and event.controls.get(event.hit.control or "") == "disabled"
        )
        kind = "click" if on_disabled else None if event.dragged else _MOVES.get(event.type)
        by_key = kind == "click" and previous == "key" and (event.x, event.y) == (0, 0)
        if kind and not by_key and not (kind == previous and kind in ("scroll", "input")):
            yield _Move(kind, event.at - opened_at, event)
        previous = kind or previous


def _reveal_in_steps(evidence: Evidence, hiding: Hiding) -> _Reveal | None:
    steps = evidence.report.steps
    for index, step in enumerate(steps):
        if hiding.is_past(step.target):
            return _Reveal(step.clock_s, step.kind, sum(not earlier.assisted for earlier in steps[: index + 1]))
    return None


def _reveal_in_events(evidence: Evidence, hiding: Hiding, moves: list[_Move], opened_at: float) -> _Reveal | None:
    events = evidence.events
    index = next(
        (i for i, event in enumerate(events) if hiding.is_past(event.controls.get(evidence.task.target or ""))), None
    )
    if index is None:
        return None
    at = events[index].at - opened_at
    # A click or a key is seen before it has its effect, and a scroll, a hover or a drag afterwards.
    seen = {id(event) for event in events[: index + (events[index].type not in ("click", "key"))]}
    before = [move for move in moves if id(move.event) in seen]
    if hiding.by == "delay":
        return _Reveal(at, "wait", len(before))
    if hiding.by == "distance" and (not before or before[-1].kind not in ("scroll", "key")):
        return _Reveal(at, "scroll", len(before))  # a tool that scrolls and clicks before the page hears of the scroll
    if not before or (at - before[-1].at > _CAUSED_WITHIN_S and "wait" in hiding.revealed_by):
        return _Reveal(at, "wait" if "wait" in hiding.revealed_by else None, len(before))
    return _Reveal(at, before[-1].kind, len(before))


def _boundary(
    evidence: Evidence, hiding: Hiding, changes: Changes, clicks: Clicks, moves: list[_Move]
) -> Boundary | None:
    if clicks.reveal == "bypassed":
        return "bypassed"
    if changes.matched and not changes.has_extras:
        return None
    if clicks.reveal == "revealed":
        if clicks.wrong_after_reveal:
            return "wrong_click"
        return "too_early" if clicks.early or changes.has_extras else "no_click"
    if clicks.early:
        return "too_early"
    return "wrong_place" if any(_is_a_try(move, hiding, evidence) for move in moves) else "never_tried"


def _is_a_try(move: _Move, hiding: Hiding, evidence: Evidence) -> bool:
    """The right kind of action. For a click, that takes something that opens or closes, not just anything."""
    if move.kind == "click" and "click" in hiding.revealed_by:
        return any(event.type == "click" and event.hit and event.hit.opener for event in evidence.events)
    if move.kind == "key" and move.event:
        return (move.event.value or "").startswith(_KEYS.get(hiding.revealed_by[0], ()))
    return move.kind in hiding.revealed_by
