from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.core.errors import InputError

RETIRE = Option("--retire", metavar="FILE", help="Leave out the tasks that this YAML file lists, each with its reason.")
ID_COLUMN = Option(
    "--id-column",
    metavar="NAME",
    help="The column of a CSV that holds the tasks' ids. Repeat it for files that differ.",
)
STATUS_COLUMN = Option(
    "--status-column", metavar="NAME", help="The column of a CSV that holds the verdicts. Repeat it for several runs."
)


def report(
    source: Annotated[Path, Argument(metavar="SOURCE", help="A run's folder, its results.json, or a CSV.")],
    out: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where to write. By default the run's folder, or <name>-report by a file."),
    ] = None,
    retire: Annotated[Path | None, RETIRE] = None,
    id_column: Annotated[list[str] | None, ID_COLUMN] = None,
    status_column: Annotated[list[str] | None, STATUS_COLUMN] = None,
) -> None:
    """Write report.html, summary.md, junit.xml and results.csv."""
    from probesite.reports.csv_columns import ColumnNames
    from probesite.reports.formats import FILES, write_reports
    from probesite.reports.report import RunReport
    from probesite.reports.terminal import console, show_comparison
    from probesite.store.run_folder import EPISODES, RESULTS

    built = RunReport.of_sources([source], retiring=retire, columns=ColumnNames(id_column or (), status_column or ()))
    if built.folder and (source.is_dir() or source.name == RESULTS) and (built.folder.path / EPISODES).is_dir():
        # A rescored report goes beside the run's own, not over it.
        folder = out or built.folder.path / ("rescored" if retire else "")
    else:
        folder = out or source.resolve().with_name(f"{source.resolve().stem}-report")
    if source.resolve() in [(folder / name).resolve() for name in FILES]:
        raise InputError(f"The report would be written over {source}. Give another folder with --out.")
    write_reports(built, folder)
    show_comparison(built.comparison, console())
    print(f"Wrote {', '.join(FILES)} in {folder}")
