import sys
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli import gates as gate
from probesite.core.errors import InputError


def merge(
    folders: Annotated[list[Path], Argument(metavar="DIR...", help="The shards' folders.")],
    out: Annotated[Path, Option(metavar="DIR", help="The whole run's folder.")],
    allow_missing: Annotated[
        bool, Option("--allow-missing", help="Merge what there is, as an unfinished run.")
    ] = False,
    baseline: gate.Baseline = None,
    significant_drop: gate.SignificantDrop = False,
    min_pass_rate: gate.MinPassRate = None,
    max_false_success: gate.MaxFalseSuccess = None,
) -> None:
    """Join the shards of a run into one folder, and judge the gates on the whole."""
    from probesite.reports.gates import Gates
    from probesite.runner.merge import merge as join

    gates = Gates.of(baseline, significant_drop, min_pass_rate, max_false_success)
    if allow_missing and (baseline or min_pass_rate is not None or max_false_success is not None):
        raise InputError("A gate needs a whole run, so it cannot go with --allow-missing.")
    folder, results, missing = join(folders, out, gates, allow_missing=allow_missing)
    if missing:
        print(f"Warning: {missing}", file=sys.stderr)
    gate.conclude(results, folder)
