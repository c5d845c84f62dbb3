"""Keeps `probesite.core.listing` importable. Its names live in `probesite.core.scenario_info`."""

from probesite.core.scenario_info import ScenarioInfo, choose, require_pointer_only

__all__ = ["ScenarioInfo", "choose", "require_pointer_only"]
