"""Sets two trajectories side by side, a row for each step.

Some steps are recorded or not by the luck of timing: the scroll that a tool makes before it clicks, a pointer at rest,
the order in which frames load. They get a row, but two attempts do not part there.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Literal

from probesite.core.own_app import is_on_own_app
from probesite.core.verdict import Verdict
from probesite.grading.steps import TrajectoryStep
from probesite.grading.trajectory import Trajectory
from probesite.reports.diff.identity import identity, without_ids
from probesite.reports.timeline import main_steps

Match = Literal["same", "different", "incidental"]
_MOST_MATCHED = 500  # after the first difference; matching takes quadratic time
_OVERTAKEN_BY = 3  # rows by which the site's answer to one action may trail the next ones


@dataclass(frozen=True)
class Row:
    a: int | None
    """A step's place in its trajectory."""
    b: int | None
    match: Match


class Side:
    def __init__(self, path: Trajectory, verdict: Verdict) -> None:
        self.steps, self._evidence = path.steps, path.evidence
        self._on_own_app = is_on_own_app(path.evidence.task)
        self.shown = main_steps(path)
        self.keys = {index: identity(self.steps[index], verdict, on_own_app=self._on_own_app) for index in self.shown}
        self.compared = [index for index in self.shown if not self._is_incidental(self.steps[index])]

    def _is_incidental(self, step: TrajectoryStep) -> bool:
        if step.kind == "open":
            return bool(step.event and step.event.framed)
        return self._evidence.report.clock == "real" and step.kind in ("scroll", "hover")

    def was_served(self, key: Hashable, after: int | None, before: int | None) -> bool:
        """Whether the server sent this page between two steps. A browser that closes at once never reports it."""
        start = 0 if after is None else self.steps[after].at
        end = float("inf") if before is None or self.steps[before].kind == "end" else self.steps[before].at
        served = (event for event in self._evidence.events if event.type == "request" and start < event.at <= end)
        return any(("open", without_ids(event.url or "", on_own_app=self._on_own_app)) == key for event in served)


def align(a: Side, b: Side) -> list[Row]:
    return list(_with_incidental_steps(_excused(list(_matched(a, b)), a, b), a, b))


def first_difference(rows: Sequence[Row], a: Side, b: Side) -> tuple[int, int | None, int | None] | None:
    """The row at which they part, and the step that each side took next. None for a side that has no more."""
    start = next((number for number, row in enumerate(rows) if row.match == "different"), None)
    if start is None:
        return None
    # If only one of them scrolled or hovered just before, that is the likely cause of what follows.
    while start and _is_a_move_of_one_side(rows[start - 1], a, b):
        start -= 1
    ahead = rows[start:]
    next_of_a = next((row.a for row in ahead if row.a is not None), None)
    return start, next_of_a, next((row.b for row in ahead if row.b is not None), None)


def _is_a_move_of_one_side(row: Row, a: Side, b: Side) -> bool:
    steps = [side.steps[index] for side, index in ((a, row.a), (b, row.b)) if index is not None]
    return len(steps) == 1 and steps[0].actor == "agent"


def _matched(a: Side, b: Side) -> Iterator[Row]:
    ours, theirs = ([side.keys[index] for index in side.compared] for side in (a, b))
    # A matcher looks for the longest match, which need not be the one that both begin with.
    same = next((n for n, (x, y) in enumerate(zip(ours, theirs, strict=False)) if x != y), min(len(ours), len(theirs)))
    yield from (Row(x, y, "same") for x, y in zip(a.compared[:same], b.compared[:same], strict=True))
    end = same + _MOST_MATCHED
    rest_a, rest_b = a.compared[same:end], b.compared[same:end]
    for how, a0, a1, b0, b1 in SequenceMatcher(None, ours[same:end], theirs[same:end], False).get_opcodes():
        yield from _paired(rest_a[a0:a1], rest_b[b0:b1], a, b, "same" if how == "equal" else "different")
    yield from _paired(a.compared[end:], b.compared[end:], a, b, "different")


def _paired(ours: list[int], theirs: list[int], a: Side, b: Side, match: Match) -> Iterator[Row]:
    """Two endings share a row, however many steps lie before each."""
    both_end = bool(ours and theirs) and a.steps[ours[-1]].kind == b.steps[theirs[-1]].kind == "end"
    yield from (
        Row(x, y, match) for x, y in zip_longest(ours[: len(ours) - both_end], theirs[: len(theirs) - both_end])
    )
    if both_end:
        yield Row(ours[-1], theirs[-1], match)


def _excused(rows: list[Row], a: Side, b: Side) -> list[Row]:
    """A step that only changed places with an answer of the site's, or a page that the other side was also sent."""
    for number, row in enumerate(rows):
        if row.match != "different" or (row.a is not None and row.b is not None):
            continue
        own, other, index = (a, b, row.a) if row.b is None else (b, a, row.b)
        assert index is not None
        theirs = [each.b if own is a else each.a for each in rows]
        for later in range(number + 1, min(number + 1 + _OVERTAKEN_BY, len(rows))):
            twin, between = theirs[later], rows[number + 1 : later]
            if twin is None or rows[later].match != "different" or None not in (rows[later].a, rows[later].b):
                continue
            only_answers = all(each.a is not None and a.steps[each.a].actor == "site" for each in between)
            if other.keys[twin] == own.keys[index] and (own.steps[index].actor == "site" or only_answers):
                rows[number], rows[later] = (
                    Row(row.a, row.b, "incidental"),
                    Row(rows[later].a, rows[later].b, "incidental"),
                )
                break
        else:
            after = next((each for each in reversed(theirs[:number]) if each is not None), None)
            before = next((each for each in theirs[number:] if each is not None), None)
            if own.steps[index].kind != "open" or not other.was_served(own.keys[index], _cause(other, after), before):
                break  # they have parted, and what follows needs no excuse
            rows[number] = Row(row.a, row.b, "incidental")
    return rows


def _cause(side: Side, index: int | None) -> int | None:
    """An effect is placed after its click, which can be later than the request for the page that it led to."""
    while index and side.steps[index].kind == "effect":
        index -= 1
    return index - 1 if index and side.steps[index].actor == "agent" else index


def _with_incidental_steps(rows: Sequence[Row], a: Side, b: Side) -> Iterator[Row]:
    ours, theirs = (_incidental_before(side) for side in (a, b))
    for row in (*rows, None):
        before_a, before_b = (
            waiting.get(index, []) if index is not None or row is None else []
            for waiting, index in ((ours, row.a if row else None), (theirs, row.b if row else None))
        )
        for x, y in zip_longest(before_a, before_b):
            yield Row(x, y, "same" if x is not None and y is not None and a.keys[x] == b.keys[y] else "incidental")
        if row:
            yield row


def _incidental_before(side: Side) -> dict[int | None, list[int]]:
    """By the compared step that they come before, and by None at the very end."""
    found: dict[int | None, list[int]] = {}
    compared, waiting = set(side.compared), list[int]()
    for index in side.shown:
        if index in compared:
            found[index], waiting = waiting, []
        else:
            waiting.append(index)
    return {**found, None: waiting}
