"""Finds a probe by name: one of ours, or one that an installed package offers through its entry point."""

import functools
import importlib
import pkgutil
from importlib.metadata import entry_points
from typing import Any

from probesite.catalog import probes
from probesite.catalog.probe import Probe
from probesite.catalog.templating import add_templates
from probesite.core.errors import InputError, NotFoundError, unknown

ENTRY_POINT = "probesite.probes"


def built_in_probes() -> list[str]:
    return [module.name for module in pkgutil.iter_modules(probes.__path__)]


@functools.cache
def load_probe(name: str) -> Probe[Any]:
    """A hyphen and an underscore are the same in a name."""
    module = name.replace("-", "_")
    if module in built_in_probes():
        probe: Probe[Any] = importlib.import_module(f"{probes.__name__}.{module}").PROBE
        return probe
    offered = {entry.name.replace("-", "_"): entry for entry in entry_points(group=ENTRY_POINT)}
    if module not in offered:
        raise NotFoundError(unknown("probe", name, [*built_in_probes(), *offered]))
    try:
        loaded = offered[module].load()
        probe = loaded() if isinstance(loaded, type) else loaded
    except Exception as error:
        raise InputError(f"The probe {name!r} ({offered[module].value}) did not load: {error!r}.") from error
    if not isinstance(probe, Probe):
        raise InputError(f"The entry point {offered[module].value} is no probesite.plugin.Probe.")
    if probe.templates:
        add_templates(probe.templates)
    return probe
