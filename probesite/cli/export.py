from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def export(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    form: Annotated[
        str,
        Option("--format", metavar="atif|jsonl", help="ATIF files, one for each episode, or one JSON line for each."),
    ],
    out: Annotated[Path, Option(metavar="PATH", help="A folder for ATIF, or a file for JSON Lines.")],
    task: Annotated[str | None, Option(metavar="SCENARIO:SEED", help="Export only this task.")] = None,
) -> None:
    """Write a run's trajectories with their verdicts, for training or for another viewer."""
    from probesite.reports.export import export as write
    from probesite.store.run_folder import RunFolder

    count = write(RunFolder.open(folder), form, out, task=task)
    print(f"Wrote {count:,} {'episode' if count == 1 else 'episodes'} to {out}")
