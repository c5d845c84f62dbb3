"""What happened in a run: steps for people to read, and actions for the guardrails and the verify step."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from probesite.core.transcript import LogStep, StepKind
from probesite.harness.page import Control, View

_ONLY_PREPARES = ("link", "tab", "option", "checkbox", "radio", "combobox", "textbox", "select", "file")


@dataclass(frozen=True)
class Action:
    """Records one tool call, with the page before and after it."""

    tool: str
    arguments: dict[str, Any]
    control: Control | None
    before: View
    after: View
    error: str | None = None
    """Why it was not taken."""
    wrote: bool = False
    """The page sent a request that can change something."""
    failed_with: int | None = None
    """That request's status, if it was an error."""

    @property
    def commits(self) -> bool:
        """Whether it is of the kind that completes a task: a button, the Enter key, a drop or an accepted dialog."""
        if self.tool == "click":
            opens = self.control and {"expanded", "collapsed"} & set(self.control.states)
            return not (self.control and (self.control.role in _ONLY_PREPARES or opens))
        return self.tool == "drag" or self.arguments.get("key") == "Enter" or self.arguments.get("accept") is True


@dataclass
class Trace:
    """Records one run: `steps` for people to read, and `actions` for the guardrails and the verify step."""

    goal: str
    on_step: Callable[[LogStep], None] = field(default=lambda _: None, repr=False)
    scrub: Callable[[str], str] = field(default=lambda text: text, repr=False)
    steps: list[LogStep] = field(default_factory=list)
    actions: list[Action] = field(default_factory=list)

    def note(self, kind: StepKind, text: str, *, check: bool = False) -> None:
        """Add a step to the log, with the password masked."""
        self.steps.append(LogStep(kind=kind, text=self.scrub(text), check=check, time=time.time()))
        self.on_step(self.steps[-1])
