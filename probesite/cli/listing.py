import json
from typing import Annotated

from typer import Option

from probesite.cli.options import ScenariosDir


def list_scenarios(
    suite: Annotated[str, Option(metavar="NAME", help="Only this suite.")] = "all",
    scenarios_dir: ScenariosDir = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
) -> None:
    """List the scenarios."""
    from rich.text import Text

    from probesite.catalog.scenarios import Catalog
    from probesite.core.scenario_info import choose
    from probesite.reports.terminal import console, printable, table

    scenarios = choose(Catalog(scenarios_dir).listing(), suite=suite)
    if as_json:
        print(json.dumps([info.model_dump(mode="json") for info in scenarios], indent=1))
        return
    rows = table("Scenario", "Suites", "Title")
    for info in scenarios:
        rows.add_row(info.id, ", ".join(name for name in info.suites if name != "all"), Text(printable(info.title)))
    console().print(rows)
