"""Finds flows and traps by name: ours, and those that an installed package offers through its entry points."""

import functools
import importlib
import pkgutil
from collections.abc import Mapping
from importlib.metadata import entry_points
from types import ModuleType
from typing import Any, TypeVar

from probesite import traps as trap_modules
from probesite.apps import flows as flow_modules
from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.sdk.flow import Flow
from probesite.sdk.templating import add_templates
from probesite.sdk.trap import Trap

T = TypeVar("T")


@functools.cache
def built_in_flows() -> Mapping[str, Flow]:
    return _in_package(flow_modules, "FLOW")


@functools.cache
def built_in_traps() -> Mapping[str, Trap[Any]]:
    return _in_package(trap_modules, "TRAP")


@functools.cache
def all_flows() -> Mapping[str, Flow]:
    return _with_installed(built_in_flows(), "probesite.flows", Flow)


@functools.cache
def all_traps() -> Mapping[str, Trap[Any]]:
    return _with_installed(built_in_traps(), "probesite.traps", Trap)


def load_flow(name: str) -> Flow:
    return built_in_flows().get(name) or _named("flow", name, all_flows())


def load_trap(name: str) -> Trap[Any]:
    return built_in_traps().get(name) or _named("trap", name, all_traps())


def describe_flows() -> list[dict[str, Any]]:
    return [
        {"name": flow.name, "app": flow.app.name, "steps": [step.id for step in flow.outline]}
        for flow in all_flows().values()
    ]


def describe_traps() -> list[dict[str, Any]]:
    shown = ("name", "title", "own_app", "kind", "layer", "needs", "cue")
    return [{name: getattr(trap, name) for name in shown} for trap in all_traps().values()]


def _named(kind: str, name: str, known: Mapping[str, T]) -> T:
    if name not in known:
        raise NotFoundError(unknown(kind, name, known))
    return known[name]


def _in_package(package: ModuleType, attribute: str) -> dict[str, Any]:
    """Stored tasks hold each part's own `name`, so its module is free to move."""
    modules = (importlib.import_module(f"{package.__name__}.{m.name}") for m in pkgutil.iter_modules(package.__path__))
    parts = [getattr(module, attribute) for module in modules if hasattr(module, attribute)]
    return {part.name: part for part in sorted(parts, key=lambda part: part.name)}


def _with_installed(ours: Mapping[str, Any], group: str, base: type) -> dict[str, Any]:
    found = dict(ours)
    for entry in entry_points(group=group):
        try:
            loaded = entry.load()
            part: Any = loaded() if isinstance(loaded, type) else loaded
        except Exception as error:
            raise InputError(f"The entry point {entry.value} of {group} did not load: {error!r}.") from error
        name, folder = getattr(part, "name", None), getattr(part, "templates", None)
        if not isinstance(part, base) or not isinstance(name, str):
            raise InputError(f"The entry point {entry.value} is no probesite.plugin.{base.__name__} with a name.")
        if found.setdefault(name, part) is not part:
            raise InputError(f"The entry point {entry.value} is called {name!r}, which is taken. Rename it.")
        if folder:
            add_templates(folder)
    return found
