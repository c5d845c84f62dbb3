"""The harness's limits, and an off switch for each of its parts."""

from pydantic import ConfigDict, Field

from probesite.core.model import Model


class Settings(Model):
    """Sets the harness's limits, and switches its safeguards on or off."""

    model_config = ConfigDict(extra="forbid")

    verify: bool = True
    """Let a check of the trace and the page, not the model's word, decide whether success is claimed."""
    retry: bool = True
    """After a check that does not hold, tell the model why and let it go on."""
    login: bool = True
    """Fill in a sign-in page on the task's own origin."""
    guardrails: bool = True
    """Stop on repeats, cycles and unreadable replies, and ask for a best answer near the limit."""
    compress: bool = True
    """Keep the conversation within `max_messages`."""
    cover_check: bool = True
    """Refuse a click on a covered or disabled control, and say so."""
    reasoning: bool = True
    """Show the model's reasoning in the trace."""
    max_iterations: int = Field(default=40, ge=1)
    """The most calls to the model, over all attempts. It holds even with the guardrails off."""
    max_messages: int = Field(default=24, ge=6)
    """The most messages in a request."""
    max_attempts: int = Field(default=2, ge=1)
    """How often the model may claim success before the harness has the last word."""
