"""Writes the working scenarios that `probesite new` offers as a start."""

import json
from pathlib import Path

from probesite.catalog.scenario_files import name_of
from probesite.catalog.scenarios import OWN, Catalog
from probesite.catalog.schema import json_schema
from probesite.core.errors import InputError, unknown
from probesite.core.resources import TEMPLATES

# For each kind, where each of its files goes, and the starter that it is made from.
_FILES = {
    "stack": {"{id}.yaml": "stack.yaml"},
    "probe": {"{id}.yaml": "probe.yaml"},
    "page": {
        "{id}.yaml": "page.yaml",
        "{id}/index.html": "page.html",
        "{id}/style.css": "page.css",
        "{id}/page.js": "page.js",
    },
    "python": {
        "{id}.yaml": "python.yaml",
        "{id}/pyproject.toml": "pyproject.toml.txt",
        "{id}/{module}/__init__.py": "probe.py.txt",
        "{id}/{module}/templates/{module}/event.html": "event.html",
    },
}
_SCHEMA = "scenario.schema.json"


def require_a_free_id(name: str, folder: Path) -> None:
    if name_of(Path(f"{name}.yaml")) != name:
        raise InputError(
            f"{name!r} cannot be an id. Use letters, digits and hyphens, and give a folder with --scenarios-dir."
        )
    if any(name in (OWN, info.id, *info.suites) for info in Catalog().listing()):
        raise InputError(f"A built-in scenario or suite is already called {name!r}. Choose another name.")
    if taken := [path for path in (folder / f"{name}.yaml", folder / f"{name}.yml") if path.exists()]:
        raise InputError(f"{taken[0]} is already there. Choose another name.")


def write_starter(name: str, kind: str, folder: Path) -> list[Path]:
    """Write a scenario of this kind into the folder, beside the schema, and give its files."""
    if kind not in _FILES:
        raise InputError(unknown("kind", kind, _FILES))
    require_a_free_id(name, folder)
    if kind == "python" and not (name.isascii() and name[0].isalpha()):
        raise InputError(f"{name!r} cannot be an id for a Python probe. Use ASCII, and begin with a letter.")
    names = {"id": name, "module": f"{name.replace('-', '_').lower()}_probe"}
    files = {folder / place.format(**names): starter for place, starter in _FILES[kind].items()}
    if taken := [path for path in files if path.exists()]:
        raise InputError(f"{taken[0]} is already there. Choose another name.")
    try:
        for path, starter in files.items():
            text = (TEMPLATES / "starters" / starter).read_text(encoding="utf-8")
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text.replace("__ID__", name).replace("__MODULE__", names["module"]), encoding="utf-8")
        (folder / _SCHEMA).write_text(json.dumps(json_schema(), indent=1) + "\n", encoding="utf-8")
    except OSError as error:
        raise InputError(f"Cannot write to {folder}: {error.strerror}. Change --scenarios-dir.") from error
    return list(files)
