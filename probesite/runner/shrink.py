"""Finds the fewest of a failed task's traps with which the same failure stays."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from probesite.core.flow import PlacedTrap
from probesite.core.verdict import Reason, Verdict

Traps = tuple[PlacedTrap, ...]
Failure = tuple[Reason | None, str | None]
"""Two failures are the same if they have the same reason, and stopped at the same step if they stopped."""


@dataclass(frozen=True)
class Shrunk:
    minimal: Traps | None
    """None if the failure did not come back."""
    sentence: str


def most_trials(traps: int) -> int:
    """The twin, the blamed traps, all of them, and rounds that each take one away at least."""
    return min(2**traps, 3 + traps * (traps + 1) // 2)


def shrink(traps: Traps, saved: Verdict, trial: Callable[[Traps], Sequence[Verdict]], *, same_agent: bool) -> Shrunk:
    """`trial` runs the agent with some of the traps. Another agent than the run's is shrunk on its own failure."""
    tried: dict[tuple[str, ...], Sequence[Verdict]] = {}
    failure = _failure(saved)

    def verdicts(kept: Traps) -> Sequence[Verdict]:
        ids = tuple(trap.id for trap in kept)
        if ids not in tried:
            tried[ids] = trial(kept)
        return tried[ids]

    def repeats(kept: Traps) -> int:
        return sum(verdict.status == "fail" and _failure(verdict) == failure for verdict in verdicts(kept))

    verdicts(())
    model = saved if same_agent else next((each for each in verdicts(traps) if each.status == "fail"), saved)
    failure = _failure(model)
    blamed = {trap.id for trap in model.traps if trap.state in ("failed", "bypassed")}
    kept = next((each for each in ((), tuple(t for t in traps if t.id in blamed), traps) if repeats(each)), None)
    if kept is None:
        return Shrunk(None, f"It did not fail in the same way again: with all its traps it {_went(verdicts(traps))}.")
    while (fewer := next((each for each in _with_one_less(kept) if repeats(each)), None)) is not None:
        kept = fewer
    count = f"({repeats(kept)} of {len(verdicts(kept))})"
    if not kept:
        return Shrunk(kept, f"Fails with no trap at all {count}, so none of them is the cause.")
    without = [
        f"{_went(verdicts(rest), f' without {trap.name}' if kept[1:] else ' without it')}"
        for trap, rest in zip(kept, _with_one_less(kept), strict=True)
    ]
    named = " and ".join(f"{trap.name} at {trap.step}" for trap in kept)
    return Shrunk(kept, f"Fails with only {named} {count}; {'; '.join(without)}.")


def _failure(verdict: Verdict) -> Failure:
    return verdict.reason, verdict.stopped_at


def _with_one_less(traps: Traps) -> list[Traps]:
    return [traps[:place] + traps[place + 1 :] for place in range(len(traps))]


def _went(verdicts: Sequence[Verdict], when: str = "") -> str:
    for status, verb in (("pass", "passes"), ("fail", "fails in another way"), ("ungraded", "is ungraded")):
        if count := sum(verdict.status == status for verdict in verdicts):
            return f"{verb}{when} ({count} of {len(verdicts)})"
    return f"was not run{when}"
