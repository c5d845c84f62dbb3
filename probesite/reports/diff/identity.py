"""What makes two steps the same step, whenever they were taken and whatever ids were made up for them."""

import re
from collections.abc import Hashable

from probesite.core.verdict import Verdict
from probesite.grading.steps import TrajectoryStep

_EPISODE = re.compile(r"(/|%2F)e(/|%2F)[a-z2-9]{10}\b")
_MADE_UP = re.compile(
    r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"  # a UUID
    r"|\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[\d.:+Z-]*|\b\d\d?:\d\d:\d\d\b"  # a time, to the second
    r"|\b(?=[a-z]*\d)[0-9a-z]{16,}\b|\b\d{10,}\b",
    re.IGNORECASE,
)
_RECORD_NUMBER = re.compile(r"(?<=[/#=])\d+\b")
_POINT = re.compile(r"-?\d+,-?\d+")
_SAME_POINT_PX = 24


def identity(step: TrajectoryStep, verdict: Verdict, *, on_own_app: bool) -> Hashable:
    """A built-in app numbers its records by the seed. A user's app gives new numbers each time."""
    hit, event, effect = step.hit, step.event, step.effect

    def plain(text: str) -> str:
        return without_ids(text, on_own_app=on_own_app)

    if step.kind == "end":  # a model never words its answer in the same way twice
        return "end", step.summary.partition(",")[0], verdict.claim, verdict.status, verdict.reason
    if effect:
        said = (effect.subject, *(f"{name}={value}" for name, value in sorted(effect.values.items())))
        fate = effect.accepted, effect.is_dropped, effect.undoes is None
        return "effect", plain(effect.type), fate, tuple(map(plain, said)) if on_own_app else said
    if step.kind == "open" and event:
        return "open", plain(event.url or "")
    if hit and event and step.kind in ("click", "input", "hover"):
        if not hit.interactive:
            # Where exactly a miss landed depends on the window. What it landed on does not.
            return step.kind, step.miss, event.over, None if step.miss == "cover" else plain(hit.text[:40])
        state = event.controls.get(hit.control or "", "actionable")
        typed = event.value if step.kind == "input" else None
        return step.kind, hit.control or plain(hit.text), state, step.device, typed
    return step.kind, _POINT.sub(_rounded, plain(step.summary))


def without_ids(text: str, *, on_own_app: bool) -> str:
    text = _MADE_UP.sub("*", _EPISODE.sub("/e/*", text))
    return _RECORD_NUMBER.sub("*", text) if on_own_app else text


def _rounded(point: re.Match[str]) -> str:
    return ",".join(str(round(int(side) / _SAME_POINT_PX)) for side in point[0].split(","))
