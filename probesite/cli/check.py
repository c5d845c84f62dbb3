from collections import Counter
from pathlib import Path
from typing import Annotated, Final

from typer import Argument, Exit, Option

from probesite.cli.options import DEFAULT_SCENARIOS_DIR, AllowUpstream, ScenariosDir

_STATUSES: Final = ("passed", "failed", "not applicable")


def check(
    folder: Annotated[Path | None, Argument(metavar="[DIR]", help="Your scenarios. By default my-scenarios.")] = None,
    scenarios_dir: ScenariosDir = None,
    scenario: Annotated[list[str] | None, Option(metavar="ID", help="Only this one. May be repeated.")] = None,
    seeds: Annotated[str, Option(metavar="LIST", help="The seeds that the reference solves in a browser.")] = "1-2",
    allow_upstream: AllowUpstream = None,
) -> None:
    """Run the contract test on your scenarios. It exits with 1 if one breaks it."""
    from probesite.catalog.scenarios import OWN, Catalog
    from probesite.checks import check_scenarios
    from probesite.core.scenario_info import choose
    from probesite.reports.terminal import printable
    from probesite.runner.seeds import parse_seeds

    default = DEFAULT_SCENARIOS_DIR if DEFAULT_SCENARIOS_DIR.is_dir() or not scenario else None
    catalog, broken = Catalog(folder or scenarios_dir or default, allow_upstream or ()), 0
    ids = [info.id for info in choose(catalog.listing(), suite=None if scenario else OWN, ids=scenario or ())]
    for name, results in check_scenarios(catalog, ids, parse_seeds(seeds).all):
        counts = Counter(result.status for result in results)
        tally = ", ".join(f"{counts[status]} {status}" for status in _STATUSES if counts[status])
        print(f"{'FAIL' if counts['failed'] else 'ok  '}  {name}  ({tally})", flush=True)
        for status in _STATUSES[1:]:
            for result in (result for result in results if result.status == status):
                print(f"        {status}: {result.check}. {printable(result.reason)}", flush=True)
        broken += bool(counts["failed"])
    print(f"{len(ids) - broken} of {len(ids)} scenarios keep the contract.")
    if broken:
        raise Exit(1)
