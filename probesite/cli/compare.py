import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli.report import ID_COLUMN, RETIRE, STATUS_COLUMN
from probesite.core.errors import InputError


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

    if html and html.exists() and html.suffix.casefold() not in (".html", ".htm"):
        raise InputError(f"--html would write over {html}, which is not a page. Give it a name that ends in .html.")
    built = RunReport.of_sources(sources, retiring=retire, columns=ColumnNames(id_column or (), status_column or ()))
    if html:
        formats.save(html, formats.html.write(built))
    if as_json:
        print(json.dumps(built.comparison.model_dump(mode="json"), indent=1))
    else:
        show_comparison(built.comparison, console())
