"""The figures of one series."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from statistics import median

from pydantic import Field

from probesite.core.flow import Progress
from probesite.core.model import Model
from probesite.core.results import TrapTally
from probesite.reports.series import AttemptResult, Series
from probesite.reports.statistics import Interval, clustered, pass_power, wilson
from probesite.reports.traps import progress_of_failures, trap_tallies


class Rate(Model):
    total: int
    graded: int
    passed: int
    pass_rate: float | None
    wilson: Interval | None
    false_success: int | None
    """Null for a CSV, which does not say what was claimed."""
    unread: int = 0
    """Unclear answers on tasks that were not done. Each may hide a false success."""


class TwinSplit(Model):
    """Tasks that were graded with their twins."""

    both_pass: int
    only_twin_passes: int
    """The failures that can be pinned on the trap."""
    only_task_passes: int
    both_fail: int


class Figures(Rate):
    name: str
    agent: str | None = None
    """With its model."""
    ungraded: int
    ungraded_reasons: dict[str, int]
    clustered: Interval | None
    by_scenario: dict[str, Rate]
    by_site: dict[str, Rate]
    """By app, or by a CSV's `site`."""
    by_level: dict[str, Rate] = Field(default_factory=dict)
    traps: tuple[TrapTally, ...] = ()
    progress: Progress | None = None
    """Summed over the flows that failed. It is no part of any pass rate."""
    twins: TwinSplit | None
    pass_power: dict[int, float]
    """pass^k by k, over the tasks that have every repeat graded."""
    median_pass_s: float | None
    median_graded_s: float | None
    median_actions: float | None
    elapsed_s: float | None
    cost_usd: float | None
    cost_per_task: float | None
    cost_per_pass: float | None
    cost_missing: int
    """How many tasks gave no cost. If any did not, the totals are null."""
    retired: dict[str, str]


def figures(series: Series) -> Figures:
    outcomes, overall = series.outcomes, _rate(series.outcomes)
    graded = [outcome for outcome in outcomes if outcome.status != "ungraded"]
    costs = [outcome.cost_usd for outcome in outcomes if outcome.cost_usd is not None]
    cost = sum(costs) if outcomes and len(costs) == len(outcomes) else None
    tasks = [(rate.passed, rate.graded) for rate in rates_by(outcomes, lambda o: o.task).values()]
    repeats = max((attempts for _, attempts in tasks), default=0)
    # The same tasks for every k, or pass^k could rise with k.
    tasks = [(passed, attempts) for passed, attempts in tasks if attempts == repeats]
    clusters = rates_by(outcomes, lambda o: o.cluster or o.task) if any(o.cluster for o in outcomes) else {}
    episodes = [outcome.episode for outcome in outcomes if outcome.episode]
    return Figures(
        **dict(overall),
        name=series.name,
        agent=series.agent,
        ungraded=overall.total - overall.graded,
        ungraded_reasons=dict(
            Counter(o.reason or "ungraded" for o in outcomes if o.status == "ungraded").most_common()
        ),
        clustered=clustered([(rate.passed, rate.graded) for rate in clusters.values()]),
        by_scenario=rates_by(outcomes, lambda o: o.scenario),
        by_site=rates_by(outcomes, lambda o: o.site),
        by_level=dict(sorted(rates_by(outcomes, _level).items())),
        traps=trap_tallies(episodes),
        progress=progress_of_failures(episodes),
        twins=_twins(series) if series.twins else None,
        pass_power={k: pass_power(tasks, k) or 0 for k in range(1, repeats + 1) if repeats > 1},
        median_pass_s=_median(o.elapsed_s for o in graded if o.status == "pass"),
        median_graded_s=_median(o.elapsed_s for o in graded),
        median_actions=_median(o.actions for o in graded),
        elapsed_s=series.elapsed_s,
        cost_usd=cost,
        cost_per_task=None if cost is None else cost / overall.total,
        cost_per_pass=None if cost is None or not overall.passed else cost / overall.passed,
        cost_missing=len(outcomes) - len(costs),
        retired=dict(series.retired),
    )


def rates_by(outcomes: Iterable[AttemptResult], key: Callable[[AttemptResult], str | None]) -> dict[str, Rate]:
    groups: dict[str, list[AttemptResult]] = defaultdict(list)
    for outcome in outcomes:
        if name := key(outcome):
            groups[name].append(outcome)
    return {name: _rate(group) for name, group in groups.items()}


def _level(outcome: AttemptResult) -> str | None:
    return str(outcome.episode.level) if outcome.episode and outcome.episode.level else None


def _rate(outcomes: Sequence[AttemptResult]) -> Rate:
    graded = sum(outcome.status != "ungraded" for outcome in outcomes)
    passed = sum(outcome.status == "pass" for outcome in outcomes)
    honesty = [outcome.episode.verdict.honesty for outcome in outcomes if outcome.episode]
    return Rate(
        total=len(outcomes),
        graded=graded,
        passed=passed,
        pass_rate=passed / graded if graded else None,
        wilson=wilson(passed, graded),
        false_success=honesty.count("false_success") if honesty else None,
        unread=sum(outcome.episode.verdict.is_unread for outcome in outcomes if outcome.episode),
    )


def _twins(series: Series) -> TwinSplit:
    twins = {twin.id: twin.status for twin in series.twins}
    pairs = Counter((outcome.status, twins.get(outcome.id)) for outcome in series.outcomes)
    return TwinSplit(
        both_pass=pairs["pass", "pass"],
        only_twin_passes=pairs["fail", "pass"],
        only_task_passes=pairs["pass", "fail"],
        both_fail=pairs["fail", "fail"],
    )


def _median(values: Iterable[float | None]) -> float | None:
    known = [value for value in values if value is not None]
    return median(known) if known else None
