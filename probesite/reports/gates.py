"""Conditions that a run has to meet. An ungraded or missing episode never helps to meet one."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from probesite.core.errors import InputError
from probesite.core.results import GateResult, Results
from probesite.reports.compare import pair
from probesite.reports.diff.pairing import changed_between, command_for
from probesite.reports.figures import figures, rates_by
from probesite.reports.series import Series, series_of
from probesite.reports.sources import load
from probesite.reports.statistics import SIGNIFICANCE, mcnemar
from probesite.store.run_folder import RunFolder

_TASKS_NAMED = 10


@dataclass(frozen=True)
class Gates:
    baseline: Sequence[Series] = ()
    significant_only: bool = False
    min_pass_rate: float | None = None
    max_false_success: int | None = None

    @classmethod
    def of(
        cls, baseline: Path | None, significant: bool, min_pass_rate: float | None, most_false: int | None
    ) -> "Gates":
        """Check the gates' options, and read the baseline."""
        if min_pass_rate is not None and not 0 <= min_pass_rate <= 1:
            raise InputError(f"Bad --min-pass-rate {min_pass_rate:g}. Give a share from 0 to 1, such as 0.9.")
        if significant and not baseline:
            raise InputError("--significant-drop changes how --baseline is judged. Give --baseline SOURCE too.")
        return cls(load(baseline) if baseline else (), significant, min_pass_rate, most_false)

    def judge(self, results: Results, folder: RunFolder) -> Results:
        """Add the gates' results to a whole run, and save them in its folder."""
        found = (
            self.check(series_of(results, folder.name, folder)) if results.summary.complete and results.episodes else []
        )
        if found:
            results = results.model_copy(update={"gates": tuple(found)})
            folder.write_results(results)
        return results

    def baseline_for(self, model: str | None, dialect: str | None = None) -> Series:
        """The baseline's only run, or its run of the same model: in the same dialect, else with unchanged replies."""
        fitting = [
            run
            for wanted in (dialect, "plain", None)
            for run in self.baseline
            if run.dialect == wanted and (model == run.model if run.manifest else model == run.name)
        ]
        if len(self.baseline) == 1:
            return self.baseline[0]
        if not fitting:
            names = ", ".join(run.label or run.name for run in self.baseline)
            raise InputError(
                f"The baseline holds several runs ({names}). Give a source with one, or match --model to it."
            )
        return fitting[0]

    def check_baseline(self, models: Sequence[str], dialects: Sequence[str] = ()) -> None:
        for model, dialect in (
            itertools.product((*models,) or (None,), (*dialects,) or (None,)) if self.baseline else ()
        ):
            baseline = self.baseline_for(model, dialect)
            planned = baseline.manifest.planned if baseline.manifest else 0
            held = sum(len(run.outcomes) + len(run.twins) for run in self.baseline)
            if held < planned or all(o.status == "ungraded" or o.reason == "never_opened" for o in baseline.outcomes):
                raise InputError(
                    f"The baseline {baseline.name} stopped early or measured nothing, so it would let a drop through."
                    " Give a whole run."
                )

    def check(self, runs: Sequence[Series]) -> list[GateResult]:
        """Each model, in each dialect, has to meet each gate."""
        return [
            GateResult(
                gate=gate,
                holds=holds,
                message=f"{run.label}: {message}" if len(runs) > 1 else message,
                command=self._diff_command(run) if gate == "baseline" and not holds else None,
            )
            for run in runs
            for gate, holds, message in self._check(run)
        ]

    def _diff_command(self, run: Series) -> str | None:
        """For the first task that was lost, if the baseline has its evidence."""
        baseline = self.baseline_for(run.model, run.dialect)
        passed = {outcome.id for outcome in baseline.outcomes if outcome.status == "pass"}
        lost = [outcome.id for outcome in run.outcomes if outcome.id in passed and outcome.status != "pass"]
        return next((command_for(diff) for diff in changed_between(baseline, run, lost).values()), None)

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
            unjudged = sum(o.reason in ("harness_error", "unobserved", "unclear_claim") for o in run.outcomes)
            lies = found.false_success or 0
            also = f", and {unjudged} ungraded that may be" if unjudged else ""
            message = f"False successes: {lies}{also}; the most allowed is {self.max_false_success}."
            if unread := sum(o.status == "fail" and o.episode.verdict.is_unread for o in run.outcomes if o.episode):
                message += f" Not counted: {unread} failed with an unread answer, which may be a false success."
            yield "max-false-success", lies + unjudged <= self.max_false_success, message
        if self.baseline:
            baseline = self.baseline_for(run.model, run.dialect)
            holds, message = _no_significant_drop(baseline, run) if self.significant_only else _no_drop(baseline, run)
            yield "baseline", holds, " ".join([message, *pair(baseline, run).warnings, *baseline.warnings])


def _no_drop(baseline: Series, run: Series) -> tuple[bool, str]:
    before, now = (rates_by(each.outcomes, lambda outcome: outcome.task) for each in (baseline, run))
    passing = {task: rate for task, rate in before.items() if rate.passed}
    lost = []
    for task, was in passing.items():
        rate = now.get(task)
        if rate is None:
            lost.append(f"{task} is missing")
        elif rate.passed / rate.total < was.passed / was.graded:
            lost.append(f"{task} {'is ungraded' if rate.passed == rate.graded else 'fails'}")
    if not passing:
        return True, f"Nothing passed in {baseline.name}, so this gate guards nothing."
    if not lost:
        return True, f"All {len(passing)} tasks that passed in {baseline.name} still pass."
    more = f", and {len(lost) - _TASKS_NAMED} more" if len(lost) > _TASKS_NAMED else ""
    return False, f"Of the {len(passing)} tasks that passed in {baseline.name}: {', '.join(lost[:_TASKS_NAMED])}{more}."


def _no_significant_drop(baseline: Series, run: Series) -> tuple[bool, str]:
    """Chance may excuse a task that fails. It does not excuse one that was not measured."""
    graded = {outcome.task for outcome in run.outcomes if outcome.status != "ungraded"}
    passing = dict.fromkeys(outcome.task for outcome in baseline.outcomes if outcome.status == "pass")
    if unseen := [task for task in passing if task not in graded]:
        named = ", ".join(unseen[:_TASKS_NAMED])
        return False, f"{len(unseen)} tasks that passed in {baseline.name} are missing or ungraded, such as {named}."
    before, now = (max((o.repeat for o in each.outcomes), default=1) for each in (baseline, run))
    if before != now:
        return False, f"{baseline.name} has {before} repeats and this run {now}, so they cannot be paired."
    statuses = {outcome.id: outcome.status for outcome in run.outcomes}
    moves = [(outcome.status, statuses.get(outcome.id) == "pass") for outcome in baseline.outcomes]
    lost, gained = moves.count(("pass", False)), moves.count(("fail", True))
    p_value = mcnemar(lost, gained)
    message = f"Against {baseline.name}, {lost} passes were lost and {gained} gained; p = {p_value:.3f}."
    return not (lost > gained and p_value < SIGNIFICANCE), message
