"""What a probe of your own is written with. docs/guides/own-scenarios.md shows how."""

from probesite.core.dice import Dice
from probesite.core.errors import StuckError
from probesite.core.evidence import Effect, Report
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.app import App
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import (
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

__all__ = [
    "App", "Asset", "Blueprint", "Content", "Data", "Dice", "Download", "Driver", "Effect", "Form", "Goals", "Hiding",
    "Outcome", "Page", "Probe", "Redirect", "Reply", "Report", "Settings", "StuckError", "Visit", "Wanted",
    "control_key",
]  # fmt: skip
