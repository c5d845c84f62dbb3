import json
import shlex
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli.options import DEFAULT_SCENARIOS_DIR
from probesite.core.errors import InputError, unknown

# For each kind, where each of its files goes, and the starter that it is made from.
_FILES = {
    "stack": {"{id}.yaml": "stack.yaml"},
    "probe": {"{id}.yaml": "probe.yaml"},
    "page": {"{id}.yaml": "page.yaml", "{id}/index.html": "page.html", "{id}/style.css": "page.css"},
    "python": {
        "{id}.yaml": "python.yaml",
        "{id}/pyproject.toml": "pyproject.toml.txt",
        "{id}/{module}/__init__.py": "probe.py.txt",
        "{id}/{module}/templates/{module}/event.html": "event.html",
    },
}
_SCHEMA = "scenario.schema.json"


def new(
    name: Annotated[str, Argument(metavar="NAME", help="The scenario's id.")] = "my-scenario",
    kind: Annotated[
        str, Option(metavar="KIND", help="stack (obstacles in an app), probe (with settings), page (saved) or python.")
    ] = "stack",
    scenarios_dir: Annotated[Path, Option(metavar="DIR", help="Where it goes.")] = DEFAULT_SCENARIOS_DIR,
) -> None:
    """Write a working scenario to start from."""
    from probesite.catalog.scenario_files import name_of
    from probesite.catalog.scenarios import Catalog
    from probesite.catalog.schema import json_schema
    from probesite.core.resources import TEMPLATES

    if kind not in _FILES:
        raise InputError(unknown("kind", kind, _FILES))
    if name_of(Path(f"{name}.yaml")) != name or (kind == "python" and not (name.isascii() and name[0].isalpha())):
        raise InputError(
            f"{name!r} cannot be an id. Use letters, digits and hyphens, and give a folder with --scenarios-dir."
        )
    if any(name == "own" or name == info.id or name in info.suites for info in Catalog().listing()):
        raise InputError(f"A built-in scenario or suite is already called {name!r}. Choose another name.")
    names = {"id": name, "module": f"{name.replace('-', '_').lower()}_probe"}
    files = {scenarios_dir / place.format(**names): starter for place, starter in _FILES[kind].items()}
    if taken := [path for path in (*files, scenarios_dir / f"{name}.yml") if path.exists()]:
        raise InputError(f"{taken[0]} is already there. Choose another name.")
    try:
        for path, starter in files.items():
            text = (TEMPLATES / "starters" / starter).read_text(encoding="utf-8")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("__ID__", name).replace("__MODULE__", names["module"]), encoding="utf-8")
            print(f"Wrote {path}")
        (scenarios_dir / _SCHEMA).write_text(json.dumps(json_schema(), indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write to {scenarios_dir}: {error.strerror}. Change --scenarios-dir.") from error
    install = f"pip install -e {shlex.quote(str((scenarios_dir / name).absolute()))} && " if kind == "python" else ""
    print(f"Next: {install}probesite check {shlex.quote(str(scenarios_dir))}")
