"""What a probe, a flow or a trap of your own is written with. docs/guides/own-scenarios.md shows how."""

from probesite.core.dice import Dice
from probesite.core.errors import StuckError
from probesite.core.evidence import Effect, Report
from probesite.core.flow import FlowStep, RequestPattern, Risk
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.app import App
from probesite.sdk.driver import Driver
from probesite.sdk.exchange import Backend, Exchange, Response
from probesite.sdk.flow import Flow
from probesite.sdk.forms import Choose, Drawn, Field, Fill, FormFlow, Job, Option, Record, Review
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.solver import Entry, Press, Solver
from probesite.sdk.trap import PageTrap, Placed, Trap, TrapParams
from probesite.sdk.view import View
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
    "App", "Asset", "Backend", "Blueprint", "Choose", "Content", "Data", "Dice", "Download", "Drawn", "Driver",
    "Effect", "Entry", "Exchange", "Field", "Fill", "Flow", "FlowStep", "Form", "FormFlow", "Goals", "Hiding", "Job",
    "Option", "Outcome", "Page", "PageTrap", "Placed", "Press", "Probe", "Record", "Redirect", "Reply", "Report",
    "RequestPattern", "Response", "Review", "Risk", "Settings", "Solver", "StuckError", "Trap", "TrapParams", "View",
    "Visit", "Wanted", "control_key",
]  # fmt: skip
