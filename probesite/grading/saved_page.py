"""The effects of a saved page, which has no server to record them, and what its events leave in doubt."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.core.evidence import ControlState, Effect, Event, Evidence, Facts
from probesite.core.task import Hiding
from probesite.grading.live_page import SAVED_KEY, Sighting, follow_target, shown_text
from probesite.grading.text import shortened

_CLOSED_FRAME = "closed_frame"  # an event: the focus went into a frame that the page cannot look into
_ANY_MOVE = ("click", "hover", "scroll", "key")
_PRESSING_KEYS = ("Enter", "Space")


@dataclass(frozen=True)
class PageReading:
    """What a saved page's events come to. For any other page, it is the evidence as it was and nothing more."""

    evidence: Evidence
    """With the target under its own key in every event, and an effect for each click on it."""
    doubt: str | None = None
    """Why the events cannot tell whether the task was done, as a clause."""
    lacks: str | None = None
    """That the click did not bring the wanted text, as a clause."""
    only_the_click: str | None = None
    """If the target was clicked and no text tells what came of it, why not, as a clause."""

    def doubt_given(self, claim: str) -> str | None:
        """A click alone is no evidence against an agent that says that it failed."""
        if self.only_the_click and claim == "failure":
            return f"only the click was seen, as {self.only_the_click}"
        return self.doubt


def read_saved_page(evidence: Evidence) -> PageReading:
    task = evidence.task
    if not task.rests_on_events:
        return PageReading(evidence)
    seen = follow_target(evidence.events, task)
    clicks = [i for i, each in enumerate(seen) if each.on_target and each.event.type == "click"]
    touches = list(_touches(seen))
    wanted = task.content.get("shows")
    quoted = f"“{shortened(' '.join((wanted or '').split()), 60)}”"
    shown = list(shown_text(evidence.events, wanted)) if wanted else []
    start = next((i for i, e in enumerate(evidence.events) if e.type == "navigation" or _acts(e)), len(shown))
    if not wanted or set(shown[start:]) == {True}:
        if not clicks:
            doubt = _unseen_click(seen, touches) or _enter_in_a_field(evidence.events)
            return PageReading(_with_effects(evidence, seen, []), doubt)
        if all(seen[i].in_target_frame for i in clicks):
            doubt = "the target is a whole frame, and any click in it would count: name the control inside it"
            return PageReading(_with_effects(evidence, seen, []), doubt)
        no_text = f"the page showed {quoted} from the start" if wanted else "the scenario has no `shows`"
        return PageReading(_with_effects(evidence, seen, clicks), only_the_click=no_text)

    if not (presses := clicks or touches):
        came = shown[-1:] == [True] and False in shown
        unseen = f"the page shows {quoted}, but no click on the target was seen" if came else None
        return PageReading(_with_effects(evidence, seen, []), _unseen_click(seen, []) or unseen)
    is_done, why = _outcome(seen[presses[-1] :], shown[presses[-1] :], quoted)
    if is_done:
        return PageReading(_with_effects(evidence, seen, presses))
    if why:
        return PageReading(_with_effects(evidence, seen, []), why)
    lacks = f"{'clicked' if clicks else 'used'} the target, but the page did not then show {quoted}"
    return PageReading(_with_effects(evidence, seen, []), lacks=lacks)


def _outcome(seen: Sequence[Sighting], shown: Sequence[bool | None], quoted: str) -> tuple[bool, str | None]:
    """From the last press of the target onwards: whether the text came, and if that cannot be told, why."""
    reports = [each.event.live for each in seen[1:] if each.event.live]
    if not reports:
        return False, "the page reported nothing after the click"
    if shown[-1]:
        return True, None
    if shown[-1] is None:
        return False, "the page has more text than is recorded"
    came = next((i for i in range(1, len(shown)) if shown[i] and not shown[i - 1]), None)
    if came is not None:
        went = max(i for i, there in enumerate(shown) if there)
        # A message that fades by itself has been shown. One that went after an action may have been undone.
        if any(_acts(each.event) for each in seen[came + 1 : went + 1]):
            return False, f"the page showed {quoted} until a later action, which may or may not have undone the task"
        return True, None
    return False, "the episode ended while the page was still answering the click" if reports[-1].busy else None


def _acts(event: Event) -> bool:
    return event.type in ("click", "input", "pointerdown") or (event.type == "key" and event.value in _PRESSING_KEYS)


def _touches(seen: Sequence[Sighting]) -> Iterator[int]:
    """Uses of the target that a page may act on without a click. A press that is dragged away is taken back."""
    for index, each in enumerate(seen):
        event = each.event
        if each.on_target and _acts(event) and event.type != "click" and event.target != "disabled":
            later = (other.event.type for other in seen[index + 1 :] if other.event.type in ("drag", "pointerdown"))
            if event.type != "pointerdown" or next(later, None) != "drag":
                yield index


def _unseen_click(seen: Sequence[Sighting], touches: Sequence[int]) -> str | None:
    """Why the target may have been set off, though no click on it was recorded."""
    if touches:
        return "the target was used, but the browser sent it no click"
    last_found = {each.event.page: i for i, each in enumerate(seen) if each.event.target}
    for index, each in enumerate(seen):
        event = each.event
        if event.type == _CLOSED_FRAME and not last_found:
            return "the target was not found, and the agent went into a frame that cannot be watched"
        # A control that was saved with a key of its own is known not to be the target.
        is_another = event.hit and (event.hit.control or "").startswith(SAVED_KEY)
        on_an_obstacle = event.live and event.live.on_obstacle
        comes_later = last_found.get(event.page, -1) > index
        if each.lost and _acts(event) and event.type != "input" and not (is_another or on_an_obstacle or comes_later):
            return "the target was lost: when the agent clicked, its selector did not match exactly one element"
    return None


def _enter_in_a_field(events: Sequence[Event]) -> str | None:
    """A script often takes Enter in a field for a click on the button beside it."""
    if any(e.type == "key" and e.value == "Enter" and e.hit and e.hit.tag in ("input", "textarea") for e in events):
        return "it pressed Enter in a field, which may do what the target does, and no text tells whether it did"
    return None


def _with_effects(evidence: Evidence, seen: Sequence[Sighting], presses: Sequence[int]) -> Evidence:
    """An effect for each press. A later one stands in for the one before, since what a repeat would do is unknown."""
    task, events = evidence.task, [_as_it_counts(each) for each in seen]
    effects, wanted = list(evidence.effects), task.expected[0]
    for count, index in enumerate(presses):
        event, seq = events[index], len(effects) + 1
        facts = Facts(control=task.target, state=event.target or "hidden")
        earlier = seq - 1 if count else None
        effects.append(
            Effect(type=wanted.type, subject=wanted.subject, seq=seq, at=event.at, facts=facts, replaces=earlier)
        )
    if task.hiding:
        task = task.model_copy(update={"hiding": _as_met(task.hiding, [e.target for e in events if e.viewport])})
    return evidence.model_copy(update={"task": task, "events": tuple(events), "effects": tuple(effects)})


def _as_met(hiding: Hiding, states: Sequence[ControlState | None]) -> Hiding:
    """The page's own length and menus are obstacles too, and may be all that is left once ours are gone."""
    last = None if "actionable" in states else next((state for state in reversed(states) if state), None)
    if last == "offscreen":
        return hiding.model_copy(update={"by": "distance", "label": "off screen", "revealed_by": ("scroll", "key")})
    if last == "hidden":
        return hiding.model_copy(update={"by": "concealment", "label": "hidden", "revealed_by": _ANY_MOVE})
    if "offscreen" in states and "scroll" not in hiding.revealed_by:
        return hiding.model_copy(update={"revealed_by": (*hiding.revealed_by, "scroll")})
    return hiding


def _as_it_counts(seen: Sighting) -> Event:
    """What a real pointer or key set off was within reach: under a sticky bar, say, or hidden behind its label."""
    event = seen.event
    relayed = bool(event.live and event.live.relayed)
    is_real = event.trusted is not False or relayed
    if not (seen.on_target and _acts(event) and is_real) or event.target == "disabled":
        return event
    controls = {**event.controls, event.hit.control or "": "actionable"} if event.hit else event.controls
    trusted = True if relayed else event.trusted
    return event.model_copy(update={"controls": controls, "target": "actionable", "dragged": False, "trusted": trusted})
