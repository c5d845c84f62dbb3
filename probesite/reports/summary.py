"""A run's figures."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from probesite.core.evidence import Evidence, credible
from probesite.core.profile import GivenScore, Lens
from probesite.core.results import Difference, EpisodeResult, Manifest, Results, Summary, Tally
from probesite.core.verdict import Verdict
from probesite.grading.lenses import marks
from probesite.reports.dialects import dialect_results
from probesite.reports.profile import profile
from probesite.reports.reveals import grounding, reveals
from probesite.reports.traps import trap_tallies
from probesite.transcripts import transcript_of


def result_of(
    evidence: Evidence, verdict: Verdict, *, folder: str, elapsed_s: float, repeat: int = 1, model: str | None = None
) -> EpisodeResult:
    task, report, traffic = evidence.task, evidence.report, evidence.report.traffic
    counted = traffic if traffic and traffic.input_tokens is not None else transcript_of(report)
    return EpisodeResult(
        **task.model_dump(include={"scenario", "seed", "twin", "app", "flow", "level"}),
        goal=task.instruction,
        **report.model_dump(include={"actions", "reference_actions"}),
        input_tokens=credible(counted.input_tokens) if counted else None,
        output_tokens=credible(counted.output_tokens) if counted else None,
        **(traffic.model_dump(include={"dialect", "rewritten"}) if traffic and traffic.dialect else {}),
        model_calls=traffic.calls if traffic else None,
        failed_calls=traffic.failed_calls if traffic else None,
        replay=traffic.replay if traffic else None,
        cost_usd=report.best_cost_usd,
        marks=marks(evidence, verdict),
        repeat=repeat,
        model=model,
        verdict=verdict,
        elapsed_s=round(elapsed_s, 3),
        folder=folder,
    )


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
        unread=sum(verdict.is_unread for verdict in verdicts),
        false_failure=sum(verdict.honesty == "false_failure" for verdict in verdicts),
        pass_rate=passed / graded if graded else None,
    )


def summarise(
    manifest: Manifest,
    episodes: Sequence[EpisodeResult],
    *,
    elapsed_s: float,
    given_scores: Mapping[Lens, GivenScore] | None = None,
) -> Results:
    tasks = [episode for episode in episodes if not episode.twin]
    twins = [episode for episode in episodes if episode.twin]
    costs = [episode.cost_usd for episode in tasks if episode.cost_usd is not None]
    levels = sorted({episode.level for episode in tasks if episode.level})
    summary = Summary(
        **dict(tally(tasks)),
        complete=len(episodes) == manifest.planned,
        elapsed_s=round(elapsed_s, 2),
        cost_usd=round(sum(costs), 6) if tasks and len(costs) == len(tasks) else None,
        twins=tally(twins) if twins else None,
        models={model: tally([e for e in tasks if e.model == model]) for model in manifest.models},
        differences=_differences(tasks),
        dialects=dialect_results(tasks, manifest.dialects),
        model_calls=_total([episode.model_calls for episode in tasks]),
        input_tokens=_total([episode.input_tokens for episode in tasks]),
        output_tokens=_total([episode.output_tokens for episode in tasks]),
        profile=profile(tasks, given_scores or {}),
        reveals=reveals(tasks),
        grounding=grounding(tasks) if manifest.budget else None,
        levels={level: tally([e for e in tasks if e.level == level]) for level in levels},
        traps=trap_tallies(tasks),
    )
    return Results(manifest=manifest, summary=summary, given_scores=dict(given_scores or {}), episodes=tuple(episodes))


def _total(counts: Sequence[int | None]) -> int | None:
    return sum(filter(None, counts)) if counts and None not in counts else None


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
