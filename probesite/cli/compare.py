import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli.report import ID_COLUMN, RETIRE, STATUS_COLUMN


def compare(
    sources: Annotated[
        list[Path], Argument(metavar="SOURCE...", help="Runs' folders, their results.json files, or CSVs, in order.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page with the charts.")] = None,
    retire: Annotated[Path | None, RETIRE] = None,
    id_column: Annotated[list[str] | None, ID_COLUMN] = None,
    status_column: Annotated[list[str] | None, STATUS_COLUMN] = None,
) -> None:
    """Compare runs on the tasks that they have in common."""
    from probesite.reports import formats
    from probesite.reports.csv_columns import ColumnNames
    from probesite.reports.report import RunReport
    from probesite.reports.terminal import console, show_comparison

    if html:
        formats.check_page_name(html)
    built = RunReport.of_sources(sources, retiring=retire, columns=ColumnNames(id_column or (), status_column or ()))
    if html:
        formats.save_page(html, lambda embedding: formats.html.write(built, embedding))
    if as_json:
        print(json.dumps(built.comparison.model_dump(mode="json"), indent=1))
    else:
        show_comparison(built.comparison, console())
