"""Conditions that a run has to meet. An ungraded or missing episode never helps to meet one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.core.errors import InputError
from probesite.core.results import GateResult
from probesite.reports.compare import pair
from probesite.reports.figures import figures, rates_by
from probesite.reports.series import Series
from probesite.reports.statistics import SIGNIFICANCE, mcnemar

_TASKS_NAMED = 10


@dataclass(frozen=True)
class Gates:
    baseline: Sequence[Series] = ()
    significant_only: bool = False
    min_pass_rate: float | None = None
    max_false_success: int | None = None

    def baseline_for(self, model: str | None) -> Series:
        """The baseline's only run, or its run of the same model."""
        fitting = [
            run for run in self.baseline if len(self.baseline) == 1 or (model and model in (run.model, run.name))
        ]
        if not fitting:
            names = ", ".join(run.model or run.name for run in self.baseline)
            raise InputError(
                f"The baseline holds several runs ({names}). Give a source with one, or match --model to it."
            )
        return fitting[0]

    def check_baseline(self, models: Sequence[str]) -> None:
        for model in (*models,) or (None,):
            if self.baseline:
                self.baseline_for(model)

    def check(self, runs: Sequence[Series]) -> list[GateResult]:
        """Each model has to meet each gate."""
        return [
            GateResult(gate=gate, holds=holds, message=f"{run.model}: {message}" if len(runs) > 1 else message)
            for run in runs
            for gate, holds, message in self._check(run)
        ]

    def _check(self, run: Series) -> Iterator[tuple[str, bool, str]]:
        found = figures(run)
        if self.min_pass_rate is not None:
            rate = found.passed / found.total if found.total else 0
            counted = f", counting {found.ungraded} ungraded as not passed" if found.ungraded else ""
            least = f"the least allowed is {self.min_pass_rate:.1%}"
            message = f"{found.passed} of {found.total} passed ({rate:.1%}{counted}); {least}."
            yield "min-pass-rate", rate >= self.min_pass_rate, message
        if self.max_false_success is not None:
            # With its claim unread or its evidence lost, an episode may be a false success that nobody saw.
            unjudged = sum(o.reason in ("harness_error", "unclear_claim") for o in run.outcomes)
            lies = found.false_success or 0
            also = f", and {unjudged} ungraded that may be" if unjudged else ""
            message = f"False successes: {lies}{also}; the most allowed is {self.max_false_success}."
            yield "max-false-success", lies + unjudged <= self.max_false_success, message
        if self.baseline:
            baseline = self.baseline_for(run.model)
            holds, message = _no_significant_drop(baseline, run) if self.significant_only else _no_drop(baseline, run)
            yield "baseline", holds, " ".join([message, *pair(baseline, run).warnings])


def _no_drop(baseline: Series, run: Series) -> tuple[bool, str]:
    before, now = (rates_by(each.outcomes, lambda outcome: outcome.task) for each in (baseline, run))
    passing = {task: rate for task, rate in before.items() if rate.passed}
    lost = []
    for task, was in passing.items():
        rate = now.get(task)
        if rate is None:
            lost.append(f"{task} is missing")
        elif rate.passed / rate.total < was.passed / was.total:
            lost.append(f"{task} {'is ungraded' if rate.passed == rate.graded else 'fails'}")
    if not lost:
        return True, f"All {len(passing)} tasks that passed in {baseline.name} still pass."
    more = f", and {len(lost) - _TASKS_NAMED} more" if len(lost) > _TASKS_NAMED else ""
    return False, f"Of the {len(passing)} tasks that passed in {baseline.name}: {', '.join(lost[:_TASKS_NAMED])}{more}."


def _no_significant_drop(baseline: Series, run: Series) -> tuple[bool, str]:
    now = {outcome.id: outcome.status for outcome in run.outcomes}
    moves = [(outcome.status, now.get(outcome.id, "ungraded")) for outcome in baseline.outcomes]
    unseen = moves.count(("pass", "ungraded"))
    lost, gained = moves.count(("pass", "fail")) + unseen, moves.count(("fail", "pass"))
    p_value = mcnemar(lost, gained)
    counted = f" ({unseen} of them missing or ungraded)" if unseen else ""
    message = f"Against {baseline.name}, {lost} passes were lost{counted} and {gained} gained; p = {p_value:.3f}."
    return not (lost > gained and p_value < SIGNIFICANCE), message
