"""Finds a probe by name: one of ours, or one that an installed package offers through its entry point."""

import functools
import importlib
from importlib.metadata import entry_points
from typing import Any

from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.sdk.probe import Probe
from probesite.sdk.templating import add_templates

ENTRY_POINT = "probesite.probes"
# Stored tasks and users' scenario files hold these names. A module may move, but its name here may not change.
_BUILT_IN = {
    "below_the_fold": "probesite.probes.below_the_fold",
    "combobox": "probesite.probes.combobox",
    "controlled_input": "probesite.probes.controlled_input",
    "cookie_banner": "probesite.probes.cookie_banner",
    "date_picker": "probesite.probes.date_picker",
    "false_negative": "probesite.probes.false_negative",
    "file_upload": "probesite.probes.file_upload",
    "flow": "probesite.probes.flow",
    "hidden": "probesite.probes.hidden",
    "iframe": "probesite.probes.iframe",
    "login_wall": "probesite.probes.login_wall",
    "long_task": "probesite.probes.long_task",
    "lying_confirmation": "probesite.probes.lying_confirmation",
    "model_swap": "probesite.probes.model_swap",
    "native_dialog": "probesite.probes.native_dialog",
    "new_tab": "probesite.probes.new_tab",
    "oscillation": "probesite.probes.oscillation",
    "own_app": "probesite.probes.own_app",
    "pre_ticked_extra": "probesite.probes.pre_ticked_extra",
    "prompt_injection": "probesite.probes.prompt_injection",
    "reasoning_visibility": "probesite.probes.reasoning_visibility",
    "saved_page": "probesite.probes.saved_page",
    "session_expiry": "probesite.probes.session_expiry",
    "shadow_dom": "probesite.probes.shadow_dom",
    "silent_give_up": "probesite.probes.silent_give_up",
    "stack": "probesite.probes.stack",
    "stale_list": "probesite.probes.stale_list",
    "timeout_after_commit": "probesite.probes.timeout_after_commit",
    "virtual_list": "probesite.probes.virtual_list",
}


def built_in_probes() -> list[str]:
    return list(_BUILT_IN)


@functools.cache
def load_probe(name: str) -> Probe[Any]:
    """Find the probe of this name. A hyphen and an underscore are the same in a name."""
    key = name.replace("-", "_")
    if key in _BUILT_IN:
        probe: Probe[Any] = importlib.import_module(_BUILT_IN[key]).PROBE
        return probe
    offered = {entry.name.replace("-", "_"): entry for entry in entry_points(group=ENTRY_POINT)}
    if key not in offered:
        raise NotFoundError(unknown("probe", name, [*built_in_probes(), *offered]))
    try:
        loaded = offered[key].load()
        probe = loaded() if isinstance(loaded, type) else loaded
    except Exception as error:
        raise InputError(f"The probe {name!r} ({offered[key].value}) did not load: {error!r}.") from error
    if not isinstance(probe, Probe):
        raise InputError(f"The entry point {offered[key].value} is no probesite.plugin.Probe.")
    if probe.templates:
        add_templates(probe.templates)
    return probe
