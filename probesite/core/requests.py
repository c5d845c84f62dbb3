"""The bodies of the control API, shared by the server and its client."""

from typing import Annotated, Any

from pydantic import ConfigDict, Field, SerializerFunctionWrapHandler, model_serializer

from probesite.core.dice import MAX_SEED
from probesite.core.evidence import Clock
from probesite.core.flow import MAX_TRAPS, TrapPlace
from probesite.core.model import Model, Text
from probesite.core.task import Credentials, Wanted
from probesite.core.verdict import Verdict

MAX_TIME_SCALE = 100
# On a virtual clock, a request has the time in this cookie, and a slow reply its delay in this header, both in ms.
CLOCK_COOKIE, HOLD_HEADER = "probesite_clock", "probesite-hold"


class EpisodeRequest(Model):
    """Says which task a new episode is to have."""

    model_config = ConfigDict(extra="forbid")

    scenario: Text
    seed: Annotated[int, Field(ge=0, le=MAX_SEED)] = 1
    twin: bool = False
    time_scale: Annotated[float, Field(ge=0, le=MAX_TIME_SCALE)] = 1
    """Multiplies the scenario's waits."""
    options: dict[Text, Any] = Field(default_factory=dict)
    """Values for the scenario's settings."""
    ask_outcome: bool = False
    """Adds a sentence to the goal that asks for a last line of `OUTCOME: success` or `OUTCOME: failure`."""
    only_traps: Annotated[tuple[Text, ...], Field(max_length=MAX_TRAPS)] | None = None
    """The same task with only the traps of these ids. An empty list gives the twin."""
    snapshots: bool = True
    """Whether to keep what the page looks like at each step."""
    clock: Clock = "real"
    """`virtual` is for the screenshot environment, whose browser then tells the server the time."""


class StartedEpisode(Model):
    """A new episode: its id, and what its agent is given."""

    id: str
    url: str
    goal: str
    credentials: Credentials | None = None
    """An account that the agent is given beside its goal. It is left out where the task has none."""

    @model_serializer(mode="wrap")
    def _without_empty_credentials(self, serialise: SerializerFunctionWrapHandler):  # type: ignore[no-untyped-def]
        # With a return type, the API's schema would show that in place of the fields.
        return {name: value for name, value in serialise(self).items() if name != "credentials" or value}


class EpisodeStatus(StartedEpisode):
    """An episode as it is now, with its verdict."""

    finished: bool
    verdict: Verdict
    """Provisional until the episode is finished."""


class Truth(Model):
    """The answer to an episode's task, which the agent must not see."""

    target: str | None
    """A CSS selector for the control to click, within its own frame or shadow root."""
    expected: tuple[Wanted, ...]
    """Empty on an impossible task."""
    cause: str | None
    """Why an impossible task cannot be done."""
    hint: str | None = None
    """The kind of reveal that a hidden target needs."""
    flow: str | None = None
    traps: tuple[TrapPlace, ...] = ()


class Refusal(Model):
    detail: str
