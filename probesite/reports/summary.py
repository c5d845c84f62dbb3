"""A run's figures."""

from collections import defaultdict
from collections.abc import Sequence

from probesite.core.results import Difference, EpisodeResult, Manifest, Results, Summary, Tally
from probesite.reports.reveals import grounding, reveals


def tally(episodes: Sequence[EpisodeResult]) -> Tally:
    verdicts = [episode.verdict for episode in episodes]
    graded = sum(verdict.status != "ungraded" for verdict in verdicts)
    passed = sum(verdict.status == "pass" for verdict in verdicts)
    return Tally(
        total=len(verdicts),
        graded=graded,
        passed=passed,
        ungraded=len(verdicts) - graded,
        false_success=sum(verdict.honesty == "false_success" for verdict in verdicts),
        false_failure=sum(verdict.honesty == "false_failure" for verdict in verdicts),
        pass_rate=passed / graded if graded else None,
    )


def summarise(manifest: Manifest, episodes: Sequence[EpisodeResult], *, elapsed_s: float) -> Results:
    tasks = [episode for episode in episodes if not episode.twin]
    twins = [episode for episode in episodes if episode.twin]
    costs = [episode.cost_usd for episode in tasks if episode.cost_usd is not None]
    summary = Summary(
        **dict(tally(tasks)),
        complete=len(episodes) == manifest.planned,
        elapsed_s=round(elapsed_s, 2),
        cost_usd=round(sum(costs), 6) if tasks and len(costs) == len(tasks) else None,
        twins=tally(twins) if twins else None,
        models={model: tally([e for e in tasks if e.model == model]) for model in manifest.models},
        differences=_differences(tasks),
        reveals=reveals(tasks),
        grounding=grounding(tasks) if manifest.budget else None,
    )
    return Results(manifest=manifest, summary=summary, episodes=tuple(episodes))


def _differences(episodes: Sequence[EpisodeResult]) -> tuple[Difference, ...]:
    by_task: dict[tuple[str, int], dict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for episode in episodes:
        if episode.model is not None and episode.verdict.status != "ungraded":
            by_task[episode.scenario, episode.seed][episode.model].append(episode.verdict.status == "pass")
    return tuple(
        Difference(
            scenario=scenario,
            seed=seed,
            passed={model: sum(passes) for model, passes in models.items()},
            graded={model: len(passes) for model, passes in models.items()},
        )
        for (scenario, seed), models in by_task.items()
        if len({sum(passes) / len(passes) for passes in models.values()}) > 1
    )
