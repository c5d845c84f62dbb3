"""Reads what a saved page reported of itself: which of its elements is the target, and what text it showed.

The page knows neither the target's selector nor the wanted text. Both are matched here.
"""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import PureWindowsPath

from bs4 import BeautifulSoup
from bs4.builder import ParserRejectedMarkup

from probesite.core.evidence import Event, LivePage
from probesite.core.task import Task
from probesite.grading.text import has_text

SAVED_KEY = "k"  # how a key begins that the server put on a saved element. The page makes the others


@dataclass(frozen=True)
class Sighting:
    """An event, in which the target has the task's key however it came to be in the page."""

    event: Event
    on_target: bool = False
    in_target_frame: bool = False
    """The target is a frame, and the event was somewhere in it."""
    lost: bool = False
    """The target could not be told at this moment, so the event may have been on it."""


@dataclass(frozen=True)
class _Match:
    key: str
    hit: bool
    is_frame: bool


def follow_target(events: Sequence[Event], task: Task) -> list[Sighting]:
    """Finds the target in each event: by its key while that lasts, and otherwise by its selector."""
    target, selector = task.target or "", str(task.content["target"])
    is_live = bool(task.content.get("target_is_live"))
    own_names = ("", PureWindowsPath(task.content["page"]).name)  # it splits at either kind of slash
    own_pages = {e.page for e in events if target in e.controls or (e.url or "").partition("?")[0] in own_names}
    stand_ins: set[str] = set()
    sightings = []
    for event in events:
        outline = event.live.outline if event.live else ""
        if not (is_live or event.page in own_pages):
            sightings.append(Sighting(event))
        elif target in event.controls or (event.viewport is None and target in outline):
            sightings.append(_seen(event, target, target, _matches(outline, f'[data-k="{target}"]')))
            stand_ins |= {m.key for m in _matches(outline, selector) if not m.key.startswith(SAVED_KEY)}
        else:
            # A saved element other than the target does not become it by moving into its place.
            matches = [m for m in _matches(outline, selector) if is_live or not m.key.startswith(SAVED_KEY)]
            stand_ins |= {match.key for match in matches}
            present = [key for key in stand_ins if key in event.controls]
            if len(present) > 1 or len(matches) > 1 or not (present or matches):
                sightings.append(Sighting(event, lost=True))
            else:
                sightings.append(_seen(event, target, present[0] if present else None, matches))
    return sightings


def shown_text(events: Sequence[Event], wanted: str) -> Iterator[bool | None]:
    """Whether the page showed the text at each event. None where it has not said, or has too much text to say."""
    lines: dict[str, list[str]] = {}
    shown: dict[str, bool | None] = {}
    for event in events:
        if event.live and (change := event.live.text):
            if event.page not in lines and not event.framed:
                shown.clear()  # another page has taken the window
            old = lines.get(event.page, [])
            lines[event.page] = [*old[: change.head], *change.lines, *old[max(0, len(old) - change.tail) :]]
            shown[event.page] = has_text("\n".join(lines[event.page]), wanted) or (None if change.cut else False)
        yield any(shown.values()) or (None if not shown or None in shown.values() else False)


def _seen(event: Event, target: str, key: str | None, matches: Sequence[_Match]) -> Sighting:
    hit, live = event.hit, event.live or LivePage()
    match = next((match for match in matches if match.hit), None)
    # Evidence without an outline shows a link inside the target only by where it lies.
    lies_in = hit and hit.interactive and not hit.control and event.over == key and not live.outline
    on_target = bool(
        hit and (match or (key and hit.control == key) or (lies_in and event.controls.get(key or "") == "actionable"))
    )
    state = event.controls.get(key or "") or (live.state if on_target else None)
    changes = {
        "controls": {**event.controls, target: state} if state else event.controls,
        "target": state,
        "over": target if key and event.over == key else event.over,
        "hit": hit.model_copy(update={"control": target, "interactive": True}) if hit and on_target else hit,
    }
    return Sighting(event.model_copy(update=changes), on_target, in_target_frame=bool(match and match.is_frame))


@functools.lru_cache(256)  # an open episode is graded again each time that its status is asked for
def _matches(outline: str, selector: str) -> tuple[_Match, ...]:
    if not outline.startswith("<"):
        return ()
    try:
        found = BeautifulSoup(outline, "html.parser").select(selector)
    except (ParserRejectedMarkup, RecursionError):
        return ()
    return tuple(
        _Match(str(tag.get("data-k", "")), tag.has_attr("data-hit"), tag.name in ("iframe", "frame")) for tag in found
    )
