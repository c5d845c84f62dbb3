from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from probesite.cli.options import DEFAULT_SCENARIOS_DIR, ScenariosDir


def check(
    folder: Annotated[Path | None, Argument(metavar="[DIR]", help="Your scenarios. By default my-scenarios.")] = None,
    scenarios_dir: ScenariosDir = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Only this one. May be repeated.")] = None,
    seeds: Annotated[str, Option(metavar="LIST", help="The seeds that the reference solves in a browser.")] = "1-2",
) -> None:
    """Run the contract test on your scenarios. It exits with 1 if one breaks it."""
    from probesite.agents.browsers import kept_browser
    from probesite.catalog.scenarios import OWN, Catalog
    from probesite.checks import Subject, breaches
    from probesite.core.scenario_info import choose
    from probesite.reports.terminal import printable
    from probesite.runner.seeds import parse_seeds
    from probesite.server.connection import connect

    default = DEFAULT_SCENARIOS_DIR if DEFAULT_SCENARIOS_DIR.is_dir() or not scenario else None
    catalog, broken = Catalog(folder or scenarios_dir or default), 0
    chosen, numbers = (
        choose(catalog.listing(), suite=None if scenario else OWN, ids=scenario or ()),
        parse_seeds(seeds).all,
    )
    with connect(catalog=catalog) as client, kept_browser() as browser:
        for info in chosen:
            found = list(breaches(Subject(catalog.scenario(info.id), client), browser(), numbers))
            print(
                f"{'FAIL' if found else 'ok  '}  {info.id}",
                *(f"        {printable(b)}" for b in found),
                sep="\n",
                flush=True,
            )
            broken += bool(found)
    print(f"{len(chosen) - broken} of {len(chosen)} scenarios keep the contract.")
    if broken:
        raise Exit(1)
