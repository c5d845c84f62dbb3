"""What a probe of your own is written with. docs/own-scenarios.md shows how."""

from probesite.catalog.app import App
from probesite.catalog.goals import Goals
from probesite.catalog.probe import Probe, Settings
from probesite.catalog.web import (
    Asset,
    Content,
    Data,
    Download,
    Form,
    Outcome,
    Page,
    Redirect,
    Reply,
    Visit,
    control_key,
)
from probesite.core.dice import Dice
from probesite.core.driver import Driver, StuckError
from probesite.core.evidence import Effect, Report
from probesite.core.task import Blueprint, Hiding, Wanted

__all__ = [
    "App", "Asset", "Blueprint", "Content", "Data", "Dice", "Download", "Driver", "Effect", "Form", "Goals", "Hiding",
    "Outcome", "Page", "Probe", "Redirect", "Reply", "Report", "Settings", "StuckError", "Visit", "Wanted",
    "control_key",
]  # fmt: skip
