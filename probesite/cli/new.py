import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli.options import DEFAULT_SCENARIOS_DIR


def new(
    name: Annotated[str, Argument(metavar="NAME", help="The scenario's id.")] = "my-scenario",
    kind: Annotated[
        str, Option(metavar="KIND", help="stack (obstacles in an app), probe (with settings), page (saved) or python.")
    ] = "stack",
    scenarios_dir: Annotated[Path, Option(metavar="DIR", help="Where it goes.")] = DEFAULT_SCENARIOS_DIR,
) -> None:
    """Write a working scenario to start from."""
    from probesite.catalog.starters import write_starter

    for path in write_starter(name, kind, scenarios_dir):
        print(f"Wrote {path}")
    install = f"pip install -e {shlex.quote(str((scenarios_dir / name).absolute()))} && " if kind == "python" else ""
    print(f"Next: {install}probesite check {shlex.quote(str(scenarios_dir))}")
