from pathlib import Path
from typing import Annotated

from typer import Exit, Option

TIME_SCALE = 0.1


def demo(
    out: Annotated[Path | None, Option(metavar="DIR", help="Keep the two runs here, a folder each.")] = None,
) -> None:
    """Run a careful and a careless scripted agent on the ten probes. Needs no model key."""
    from probesite.cli.progress import run_with_progress
    from probesite.core.scratch import scratch_folder
    from probesite.reports.terminal import console, show_side_by_side
    from probesite.runner.config import RunConfig
    from probesite.runner.setup_errors import broken_setup

    runs = []
    with scratch_folder() as scratch:
        for agent in ("reference", "naive"):
            watched = run_with_progress(RunConfig(agent=agent, time_scale=TIME_SCALE, out=Path(out or scratch, agent)))
            if watched.signal_status:
                raise Exit(watched.signal_status)
            finished = watched.finished
            if fault := finished.fault or broken_setup(finished.results, finished.folder):
                raise fault
            runs.append(finished.results)
    show_side_by_side(runs[0], runs[1], console())
    print(
        "",
        f"Both agents are scripts, not models, and waits were multiplied by {TIME_SCALE}.",
        "reference checks each step. naive clicks at coordinates, resubmits, and always says that it worked.",
        "Now try yours:  probesite run -- your-agent '{url}' '{goal}'",
        sep="\n",
    )
