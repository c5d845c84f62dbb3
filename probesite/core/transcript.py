"""An agent's own log, whatever its format, as one list of steps."""

from typing import Annotated, Literal

from pydantic import Field, StrictBool

from probesite.core.model import Model, Text

StepKind = Literal["plan", "reasoning", "action", "observation", "error", "answer"]
Count = Annotated[int, Field(ge=0)]


class LogStep(Model):
    kind: StepKind
    text: Text = ""
    check: bool = False
    """An action that only looks at the page, or tests whether an earlier one worked."""
    time: float | None = None
    """Seconds since the Unix epoch."""
    url: Text | None = None
    """The page that the agent was on."""
    screenshot: Text | None = None
    """What the agent was shown, as a data URL, or as the address or path that the log gives. No reader opens it."""


class Transcript(Model):
    format: str
    steps: tuple[LogStep, ...] = ()
    success: StrictBool | None = None
    """The agent's own flag for the task. A process that ended well is not that."""
    input_tokens: Count | None = None
    output_tokens: Count | None = None
    cost_usd: Annotated[float, Field(ge=0)] | None = None
    warning: str | None = None
    lists_actions: bool = True
    """False if the log leaves the actions out, or has them only as text, so that they cannot be counted."""

    def texts(self, kind: StepKind) -> list[str]:
        return [step.text for step in self.steps if step.kind == kind]

    @property
    def answer(self) -> str | None:
        return next(reversed(self.texts("answer")), None)
