"""The gate flags, and the end of a run, for `run` and `merge`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

if TYPE_CHECKING:
    from probesite.core.results import Results
    from probesite.store.run_folder import RunFolder

GATE_FAILED = 1

Baseline = Annotated[
    Path | None, Option(metavar="SOURCE", help="Gate: no task that passed there may fail, be missing or be ungraded.")
]
SignificantDrop = Annotated[
    bool, Option("--significant-drop", help="Make --baseline fail only on a drop with p < 0.05.")
]
MinPassRate = Annotated[
    float | None, Option(metavar="X", help="Gate: the least share that passes, from 0 to 1. Ungraded is not a pass.")
]
MaxFalseSuccess = Annotated[int | None, Option(min=0, metavar="N", help="Gate: the most false successes.")]


def conclude(
    results: "Results", folder: "RunFolder", *, fault: Exception | None = None, signal_status: int = 0
) -> None:
    """Print the run, and exit with its status."""
    from probesite.reports.terminal import console, show_run
    from probesite.runner.setup_errors import broken_setup

    show_run(results, console())
    print(f"Report and evidence: {folder.path / 'report.html'}", flush=True)
    if signal_status:
        raise Exit(signal_status)
    if fault := fault or broken_setup(results, folder):
        raise fault
    if not all(gate.holds for gate in results.gates):
        raise Exit(GATE_FAILED)
