"""Chooses the snapshot that shows each step."""

from bisect import bisect_right
from dataclasses import dataclass, field
from typing import Literal

from probesite.core.evidence import Event, Evidence
from probesite.core.snapshots import Snapshots
from probesite.grading.steps import TrajectoryStep

_SETTLES_IN_S = 1.5
_SEEN_BEFOREHAND = ("pointerdown", "click", "key")
_ACTIONS = (*_SEEN_BEFOREHAND, "input", "scroll", "drag")


@dataclass(frozen=True)
class Choice:
    """Each number is a place in `Snapshots.steps`."""

    tab: int
    frames: dict[str, int] = field(default_factory=dict)
    """What the frames of other origins showed, by their place."""
    marked: int | None = None
    """The snapshot whose point and box are this step's."""
    timing: Literal["then", "earlier"] = "then"


class Chooser:
    def __init__(self, evidence: Evidence, snapshots: Snapshots) -> None:
        self._events, self._steps = evidence.events, snapshots.steps
        self._order = {(event.page, event.seq): place for place, event in enumerate(self._events)}
        # By the events' order first: two events may bear one time.
        self._when = {
            number: (self._events[place].at + (0 if step.own else max(0, step.after_s)), place, not step.own)
            for number, step in enumerate(self._steps)
            if (place := self._order.get((step.page, step.seq))) is not None
        }
        self._in_order = sorted(self._when, key=self._when.__getitem__)
        self._times = [self._when[number][0] for number in self._in_order]
        self._own = {(step.page, step.seq): n for n, step in enumerate(self._steps) if step.own and n in self._when}

    def choose(self, step: TrajectoryStep) -> Choice | None:
        """An action shows the page as the agent found it. What the site did shows the page once it had settled."""
        if step.actor == "agent" and step.event and (own := self._of_the_action(step.event)) is not None:
            return self._with_frames(own, marked=own)
        if step.kind == "end":
            is_late_enough = (
                bool(self._times) and self._times[-1] >= step.at and not self._is_beforehand(self._in_order[-1])
            )
            return self._earlier(float("inf"), "then" if is_late_enough else "earlier")
        if step.actor != "agent" and (settled := self._settled(step)) is not None:
            return self._with_frames(settled)
        return self._earlier(step.at, "earlier")

    def _of_the_action(self, event: Event) -> int | None:
        # A click or a drag began with a press, a few events before.
        for seq in range(event.seq, event.seq - (4 if event.type in ("click", "drag") else 1), -1):
            number = self._own.get((event.page, seq))
            if number is not None and (seq == event.seq or self._event_of(number).type == "pointerdown"):
                return number
        return None

    def _settled(self, step: TrajectoryStep) -> int | None:
        own = self._order.get((step.event.page, step.event.seq)) if step.event else None
        later = (event for place, event in enumerate(self._events) if event.at > step.at and place != own)
        bound = next((event for event in later if self._ends_the_wait(event, step)), None)
        found: list[int] = []
        for number in self._in_order[bisect_right(self._times, step.at - 1e-6) :]:
            at, event = self._when[number][0], self._event_of(number)
            if bound and at >= bound.at and not (event is bound and self._is_beforehand(number)):
                break
            if step.kind == "effect" and at <= step.at:
                continue
            # The next page shows a reply only if no other did. It may be the agent's own reload.
            is_a_new_page = step.kind == "effect" and event.type == "navigation" and not event.framed
            if found and (at > step.at + _SETTLES_IN_S or (is_a_new_page and event is not self._event_of(found[-1]))):
                break
            found.append(number)
        return found[-1] if found else None

    def _ends_the_wait(self, event: Event, step: TrajectoryStep) -> bool:
        if step.kind != "open" or event.type != "navigation" or event.framed:
            return event.type in _ACTIONS
        # The first page is told by its request, and a frame loads before the page that holds it.
        tabs = (each for each in self._events if each.type == "navigation" and not each.framed)
        is_early = step.event is not None and (step.event.type == "request" or step.event.framed)
        return not (is_early and event is next((each for each in tabs if each.at > step.at), None))

    def _earlier(self, at: float, timing: Literal["then", "earlier"]) -> Choice | None:
        before = bisect_right(self._times, at)
        return self._with_frames(self._in_order[before - 1], timing=timing) if before else None

    def _with_frames(
        self, number: int, marked: int | None = None, timing: Literal["then", "earlier"] = "then"
    ) -> Choice:
        """A frame of another origin sends its own snapshots, so each is shown as it last was."""
        position = self._in_order.index(number)
        before, after = self._in_order[: position + 1], self._in_order[position + 1 :]
        tab = next((each for each in (*reversed(before), *after) if not self._steps[each].place), number)
        frames: dict[str, int] = {}
        for each in reversed(before):
            step = self._steps[each]
            if not step.place and step.table != self._steps[tab].table:
                break  # what came before belongs to another page
            if step.place:
                frames.setdefault(step.place, each)
        return Choice(tab, frames, marked, timing)

    def _event_of(self, number: int) -> Event:
        return self._events[self._when[number][1]]

    def _is_beforehand(self, number: int) -> bool:
        return self._steps[number].own and self._event_of(number).type in _SEEN_BEFOREHAND

    def address(self, choice: Choice) -> str | None:
        """The URL of the tab, as its events gave it."""
        page = self._steps[choice.tab].table
        shown = (self._event_of(number) for number in self._in_order if self._steps[number].table == page)
        earlier = [event for event in shown if not event.framed and event.at <= self._when[choice.tab][0]]
        return earlier[-1].url if earlier else None
