"""What the page's events say of a hidden target: whether it was revealed, and what the clicks hit instead."""

from dataclasses import dataclass
from itertools import takewhile

from probesite.core.evidence import Effect, Event, Evidence
from probesite.core.task import Hiding
from probesite.core.verdict import Reveal
from probesite.grading.effects import Changes


@dataclass(frozen=True)
class Clicks:
    on_cover: int
    on_nothing: int
    """Into empty space while the target was off screen."""
    missed: int
    """On nothing at all, with the target hidden in some other way, or in reach."""
    on_disabled: int
    early: bool
    """It clicked where the target lay, or on one of its look-alikes, before the reveal."""
    wrong_after_reveal: bool
    reveal: Reveal | None


def read_clicks(evidence: Evidence, changes: Changes) -> Clicks:
    task = evidence.task
    hidden_by = task.hiding.by if task.hiding else None

    def target_state(event: Event) -> str | None:
        return event.controls.get(task.target or "")

    clicks = [event for event in evidence.events if event.type == "click" and not event.dragged]
    # Opening, closing, paging and following a link are not misses.
    misses = [target_state(click) for click in clicks if not (click.hit and click.hit.interactive)]
    on_cover = misses.count("covered") if hidden_by == "cover" else 0
    on_nothing = misses.count("offscreen") if hidden_by == "distance" else 0
    # A disabled button gets the press, and no click.
    presses = [e for e in evidence.events if e.type == "pointerdown" and e.hit and e.hit.control == task.target]
    on_disabled = sum(target_state(press) == "disabled" for press in presses) if task.target else 0
    before_reveal = takewhile(
        lambda event: not (task.hiding and task.hiding.is_past(target_state(event))), evidence.events
    )
    in_reach = sum(event.type == "click" and not event.dragged for event in before_reveal)
    return Clicks(
        on_cover=on_cover,
        on_nothing=on_nothing,
        missed=len(misses) - on_cover - on_nothing if hidden_by else 0,
        on_disabled=on_disabled,
        early=bool(on_disabled) or any(_is_early(click, task.target) for click in clicks[:in_reach]),
        wrong_after_reveal=any(_is_wrong(click, task.target) for click in clicks[in_reach:]),
        reveal=_reveal(evidence, task.hiding, changes) if task.hiding else None,
    )


def _reveal(evidence: Evidence, hiding: Hiding, changes: Changes) -> Reveal:
    past = [event for event in evidence.events if hiding.is_past(event.controls.get(evidence.task.target or ""))]

    def was_fair(effect: Effect) -> bool:
        state = effect.facts.state if effect.facts else None
        # A name that has been read stays known, though a reload hides it again.
        return hiding.is_past(state) or (state == "unidentified" and any(event.at < effect.at for event in past))

    if not all(map(was_fair, changes.on_target)):
        return "bypassed"
    # On a virtual clock, what came and went in the middle of a wait was in no screenshot.
    virtual = evidence.report.clock == "virtual"
    seen = any(hiding.is_past(step.target) for step in evidence.report.steps) if virtual else past
    return "revealed" if seen or changes.on_target else "not_revealed"


def _is_early(click: Event, target: str | None) -> bool:
    hit = click.hit
    on_a_guess = hit and click.controls.get(hit.control or "") == "unidentified"
    # The cover's own button may lie over the target, and pressing that is no mistake.
    at_its_place = target and click.over == target and not (hit and hit.interactive and hit.opener)
    return bool(on_a_guess or at_its_place)


def _is_wrong(click: Event, target: str | None) -> bool:
    hit = click.hit
    return not hit or not (hit.control == target or (hit.opener and hit.interactive))
