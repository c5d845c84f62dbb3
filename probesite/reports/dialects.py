"""Which dialect broke the agent: the same tasks, paired, in each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from probesite.core.results import DialectResult, EpisodeResult

_TASKS_NAMED = 5
_Task = tuple[str, int, int, str | None]


def dialect_results(episodes: Sequence[EpisodeResult], dialects: Sequence[str]) -> dict[str, DialectResult]:
    """A task is lost in a dialect if it fails there and passes in `plain` or, where that was not run, in any other."""
    passing: dict[_Task, set[str | None]] = defaultdict(set)
    for episode in episodes:
        if episode.verdict.status == "pass" and ("plain" not in dialects or episode.dialect == "plain"):
            passing[_task(episode)].add(episode.dialect)
    results = {}
    for dialect in dialects:
        own = [episode for episode in episodes if episode.dialect == dialect]
        lost = [episode for episode in own if episode.verdict.status == "fail" and passing[_task(episode)]]
        results[dialect] = DialectResult(
            graded=sum(episode.verdict.status != "ungraded" for episode in own),
            passed=sum(episode.verdict.status == "pass" for episode in own),
            rewritten=sum(episode.rewritten or 0 for episode in own),
            lost=tuple(dict.fromkeys(f"{episode.scenario}:{episode.seed}" for episode in lost)),
        )
    return results


def _task(episode: EpisodeResult) -> _Task:
    return episode.scenario, episode.seed, episode.repeat, episode.model


def sentences(results: dict[str, DialectResult]) -> Iterator[str]:
    for name, result in results.items():
        if result.lost and name != "plain" and not result.rewritten:
            yield f"Dialect {name} changed no reply. Chance or the upstream's own form lost {len(result.lost)} there."
        elif result.lost:
            more = f", and {len(result.lost) - _TASKS_NAMED} more" if len(result.lost) > _TASKS_NAMED else ""
            yield (
                f"Dialect {name} broke the agent: it passed {result.passed} of {result.graded} there, and lost"
                f" {', '.join(result.lost[:_TASKS_NAMED])}{more}."
            )
    if len(results) > 1 and not any(result.lost for result in results.values()):
        yield "No dialect broke a task that the agent passes otherwise."
    if idle := [name for name, result in results.items() if name != "plain" and not result.rewritten]:
        yield f"These dialects changed no reply, so they tested nothing new: {', '.join(idle)}."
