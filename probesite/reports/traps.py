"""A run's figures on flows: how each trap went, and how far the failed episodes got."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence

from probesite.core.flow import Progress, TrapState
from probesite.core.results import EpisodeResult, TrapTally
from probesite.reports.statistics import wilson


def trap_tallies(episodes: Iterable[EpisodeResult]) -> tuple[TrapTally, ...]:
    """The lowest pass rate leads, and traps that were never decided come last."""
    states: dict[str, Counter[TrapState]] = defaultdict(Counter)
    for verdict in (episode.verdict for episode in episodes if episode.verdict.status != "ungraded"):
        for trap in verdict.traps:
            states[trap.name][trap.state] += 1
    tallies = sorted(_tallies(states), key=lambda t: (2 if t.pass_rate is None else t.pass_rate, -t.met, t.name))
    return tuple(tallies)


def _tallies(states: dict[str, Counter[TrapState]]) -> Iterator[TrapTally]:
    for name, counts in states.items():
        passed, failed = counts["passed"], counts["failed"] + counts["bypassed"]
        yield TrapTally(
            name=name,
            placed=counts.total(),
            met=counts.total() - counts["not_met"],
            passed=passed,
            failed=failed,
            pass_rate=passed / (passed + failed) if passed + failed else None,
            wilson=wilson(passed, passed + failed),
        )


def progress_of_failures(episodes: Sequence[EpisodeResult]) -> Progress | None:
    """The steps that the failed episodes did rightly before they broke, of all their steps."""
    made = [e.verdict.progress for e in episodes if e.verdict.progress and e.verdict.status == "fail"]
    return Progress(done=sum(p.done for p in made), total=sum(p.total for p in made)) if made else None
