import json
from typing import Annotated

from typer import Option

from probesite.cli.options import ScenariosDir
from probesite.core.errors import InputError


def list_scenarios(
    suite: Annotated[str, Option(metavar="NAME", help="Only this suite.")] = "all",
    scenarios_dir: ScenariosDir = None,
    flows: Annotated[
        bool, Option("--flows", help="List the flows, with their steps, in place of the scenarios.")
    ] = False,
    traps: Annotated[bool, Option("--traps", help="List the traps that can be placed on a flow's steps.")] = False,
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
) -> None:
    """List the scenarios, the flows or the traps."""
    from probesite.catalog.scenarios import Catalog
    from probesite.core.scenario_info import choose
    from probesite.probes.parts import describe_flows, describe_traps

    if flows + traps + (suite != "all") > 1:
        raise InputError("Give only one of --flows, --traps and --suite.")
    if flows:
        listed, heads = describe_flows(), ("Flow", "App", "Steps")
        rows = [(flow["name"], flow["app"], ", ".join(flow["steps"])) for flow in listed]
    elif traps:
        listed, heads = describe_traps(), ("Trap", "Kind", "Title")
        rows = [(trap["name"], trap["kind"], trap["title"]) for trap in listed]
    else:
        scenarios = choose(Catalog(scenarios_dir).listing(), suite=suite)
        listed, heads = [info.model_dump(mode="json") for info in scenarios], ("Scenario", "Suites", "Title")
        rows = [(info.id, ", ".join(name for name in info.suites if name != "all"), info.title) for info in scenarios]
    if as_json:
        print(json.dumps(listed, indent=1))
        return

    from rich.text import Text

    from probesite.reports.terminal import console, printable, table

    shown = table(*heads)
    for row in rows:
        shown.add_row(*(Text(printable(cell)) for cell in row))
    console().print(shown)
