"""What the page's events say of a hidden target: whether it was revealed, and what the clicks hit instead."""

from dataclasses import dataclass

from probesite.core.evidence import Event, Evidence
from probesite.core.verdict import Reveal
from probesite.grading.ledger import Ledger


@dataclass(frozen=True)
class Clicks:
    on_cover: int
    on_nothing: int
    on_disabled: int
    reveal: Reveal | None


def read_clicks(evidence: Evidence, ledger: Ledger) -> Clicks:
    task = evidence.task
    hidden_by = task.hiding.by if task.hiding else None

    def target_state(event: Event) -> str | None:
        return event.controls.get(task.target or "")

    # A click on the cover's own buttons, or on a link, is not a miss.
    misses = [target_state(e) for e in evidence.events if e.type == "click" and not (e.hit and e.hit.interactive)]
    # A disabled button gets the press, and no click.
    presses = [e for e in evidence.events if e.type == "pointerdown" and e.hit and e.hit.control == task.target]
    reveal: Reveal | None = None
    if task.hiding:
        if any(effect.facts is None or effect.facts.state != "actionable" for effect in ledger.matched):
            reveal = "bypassed"
        elif ledger.matched or any(target_state(event) == "actionable" for event in evidence.events):
            reveal = "revealed"
        else:
            reveal = "not_revealed"
    return Clicks(
        on_cover=misses.count("covered") if hidden_by == "cover" else 0,
        on_nothing=misses.count("offscreen") if hidden_by == "distance" else 0,
        on_disabled=sum(target_state(press) == "disabled" for press in presses),
        reveal=reveal,
    )
