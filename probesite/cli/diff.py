import json
from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def diff(
    a: Annotated[Path, Argument(metavar="A", help="The earlier run's folder, or the folder of one of its episodes.")],
    b: Annotated[Path, Argument(metavar="B", help="The later run's folder, or the folder of one of its episodes.")],
    task: Annotated[str | None, Option(metavar="SCENARIO:SEED", help="Only this task, with all of its steps.")] = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
    html: Annotated[Path | None, Option(metavar="FILE", help="Also write a page with both filmstrips.")] = None,
) -> None:
    """Line up two runs' attempts at each task, and name the first difference."""
    from probesite.reports import formats
    from probesite.reports.diff.pairing import diffs_of
    from probesite.reports.diff.terminal import show_diffs
    from probesite.reports.terminal import console

    if html:
        formats.check_page_name(html)
    diffs = diffs_of(a, b, task)
    if html:
        formats.save_page(html, lambda embedding: formats.html.write_diffs(diffs, embedding))
    if as_json:
        print(json.dumps({"tasks": [each.found.model_dump(mode="json") for each in diffs]}, indent=1))
        return
    show_diffs(diffs, console())
    if html:
        print(f"Both filmstrips: {html}")
