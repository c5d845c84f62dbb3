"""The effects of a saved page, which has no server to record them."""

from collections.abc import Iterator

from probesite.core.evidence import Effect, Evidence, Facts


def clicks_as_effects(evidence: Evidence) -> Iterator[Effect]:
    """Each click on the target. A later one stands in for the one before, since what a repeat would do is unknown."""
    target, seq = evidence.task.target or "", len(evidence.effects)
    for event in evidence.events:
        state, hit = event.controls.get(target), event.hit
        # A link or an icon inside the target has no key of its own.
        within = hit and not hit.control and event.over == target and state == "actionable"
        if event.type == "click" and hit and not event.dragged and (hit.control == target or within):
            # The browser passes a click on a label to its field, which sites often hide.
            facts = Facts(
                control=target, state="actionable" if state == "hidden" and event.trusted else state or "hidden"
            )
            earlier, seq = seq if seq > len(evidence.effects) else None, seq + 1
            wanted = evidence.task.expected[0]
            yield Effect(type=wanted.type, subject=wanted.subject, seq=seq, at=event.at, facts=facts, replaces=earlier)
