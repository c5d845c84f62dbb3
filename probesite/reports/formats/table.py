"""A CSV with a row a task, which `compare` reads back."""

import csv
import io

from probesite.reports.report import RunReport
from probesite.reports.series import AttemptResult

_FIELDS = ("status", "reason", "honesty", "cost_usd", "elapsed_s", "actions", "summary")


def write(report: RunReport) -> str:
    runs = report.runs
    prefixes = [f"{run.label or run.name}_" if len(runs) > 1 else "" for run in runs]
    by_id = [{outcome.id: outcome for outcome in run.outcomes} for run in runs]
    sites = {outcome.id: outcome.site for run in runs for outcome in run.outcomes}
    rows: list[list[object]] = [["id", "site", *(prefix + field for prefix in prefixes for field in _FIELDS)]]
    rows += [[task, site, *(cell for run in by_id for cell in _cells(run.get(task)))] for task, site in sites.items()]
    text = io.StringIO()
    csv.writer(text, lineterminator="\n").writerows([_inert(cell) for cell in row] for row in rows)
    return text.getvalue()


def _cells(outcome: AttemptResult | None) -> list[object]:
    if outcome is None:
        return [None] * len(_FIELDS)
    verdict = outcome.episode and outcome.episode.verdict
    numbers = (outcome.cost_usd, outcome.elapsed_s, outcome.actions)
    return [outcome.status, outcome.reason, verdict and verdict.honesty, *numbers, verdict and verdict.summary]


def _inert(cell: object) -> object:
    """A spreadsheet would run text that starts like a formula."""
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip().startswith(("=", "+", "-", "@")) else cell
