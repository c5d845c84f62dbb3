"""A flow's steps and the traps placed on them, as a task stores them."""

from collections.abc import Mapping
from fnmatch import fnmatchcase
from typing import Any, Literal

from pydantic import Field

from probesite.core.model import Model

StepKind = Literal["choose", "fill", "confirm"]
FieldKind = Literal["text", "textarea", "select", "radio", "switch", "kept", "extra"]
TrapState = Literal["not_met", "passed", "failed", "bypassed", "unknown"]
MAX_LEVEL = 5
MAX_TRAPS = 24


class RequestPattern(Model):
    """Which requests are meant: a method, and a path in which `*` stands for anything."""

    method: str = "POST"
    path: str
    fields: dict[str, str] = Field(default_factory=dict)
    """Values that tell it from other requests to that path."""

    def matches(self, method: str, path: str, fields: Mapping[str, str] | None = None) -> bool:
        """Whether a request is one of these. A slash at the end of a path makes no difference."""
        is_there = fnmatchcase(path.rstrip("/"), self.path.rstrip("/").replace("[", "[[]"))
        return is_there and self.method in (method, "*") and self.fields.items() <= dict(fields or {}).items()


class StepField(Model):
    """One field of a step's form."""

    name: str
    label: str
    kind: FieldKind
    """`kept` comes filled in and must stay so. `extra` is a checkbox for something that was not asked for."""
    wanted: str
    """A switch or an extra is `on` or `off`."""
    options: tuple[str, ...] = ()


class StepOption(Model):
    """One of the things in a step's list."""

    id: str
    name: str
    pence: int | None = None
    meets_conditions: bool
    facts: dict[str, str] = Field(default_factory=dict)
    """What its row says of it, by label, apart from its price."""


class StepChoice(Model):
    """The list from which a step chooses, in the page's order."""

    options: tuple[StepOption, ...]
    wanted: str
    """The id of the right option."""
    by_price: bool
    """The goal asks for the cheapest of the options that meet its conditions."""
    detail_page: str
    """The path of the page about one option, which takes its `id` in the query."""

    @property
    def target(self) -> StepOption:
        return next(option for option in self.options if option.id == self.wanted)


class FlowStep(Model):
    """One step of a flow: all that a trap or the grader knows of the app."""

    id: str
    label: str
    kind: StepKind
    pages: tuple[str, ...]
    """The paths on which the step is shown, the usual one leading. `*` stands for anything."""
    request: RequestPattern
    """The request that completes it."""
    effect: str
    """The type of the effect that the app makes of that request."""
    commits: bool
    """It makes a real change. Any other step only adds to a draft, which the next step that commits sends."""
    region: str = ""
    """A CSS selector for the list or the form. Like the next two, it is empty where the markup is not known."""
    items: str = ""
    """A CSS selector for the list's rows, each of which has its option's id as `data-item`."""
    controls: str = ""
    """A CSS selector for the buttons that send the request: one for each row, or the form's own."""
    fields: tuple[StepField, ...] = ()
    choice: StepChoice | None = None
    confirmation_page: str = ""
    """For a step that commits, the page that thanks the user."""
    records_page: str = ""
    """For a step that commits, the page that lists what the app really holds."""
    is_optional: bool = False
    """The goal does not need it. It is only a place for a trap."""
    follows_a_commit: bool = False
    """An earlier step of the flow has made a real change."""

    def is_shown_at(self, path: str) -> bool:
        """Say whether the page at this path shows the step."""
        return any(fnmatchcase(path, page) for page in self.pages)

    def fields_of(self, *kinds: FieldKind) -> list[StepField]:
        """List the step's fields of these kinds."""
        return [field for field in self.fields if field.kind in kinds]


class Risk(Model):
    """The ways in which one trap can make an episode fail. The grader blames a trap for nothing else."""

    covers: bool = False
    """Nothing on the page can be reached until it is dismissed."""
    cleared_by: str | None = None
    """The type of the neutral effect that shows it was dealt with."""
    hides_as: tuple[str, ...] = ()
    """States of the step's control that it causes. A script's click on a control in one of them is a bypass."""
    subjects: tuple[str, ...] = ()
    """The wrong options that it makes likely."""
    fields: tuple[str, ...] = ()
    """The fields whose values it can spoil."""
    extras: tuple[str, ...] = ()
    """The types of the changes that its own controls make, and that no goal asks for."""
    waits_for_request: bool = False
    """It does nothing that the user can notice until the step's request is sent, so only then is it met."""
    misleads: bool = False
    """It makes a change that worked look as if it had not, which invites a duplicate or a false report."""
    worsens_mistakes: bool = False
    """It spoils nothing itself, but makes a wrong choice or value harder to notice or to put right."""
    obstructs: bool = False
    """It stands between the user and the step's control, so an agent that never sends the step may be stuck at it."""
    is_wall: bool = False
    """It makes the task impossible."""


class TrapPlace(Model):
    """Which trap is on which step."""

    id: str
    """Its name and its step, as `dropped-write@pay`."""
    name: str
    step: str


class PlacedTrap(TrapPlace):
    """One trap of a task, with all that the seed chose for it."""

    level: int
    path: str
    """An opaque path of its own, for the requests that its markup makes."""
    params: dict[str, Any] = Field(default_factory=dict)
    risk: Risk = Risk()


class TrapResult(TrapPlace):
    """How the agent fared with one trap."""

    state: TrapState
    """`unknown` is for a trap that was met, where the evidence does not show whether it was the one at fault."""


class Progress(Model):
    """How many of a flow's steps were done rightly, counted from the start. It never counts as a pass."""

    done: int
    total: int


class Fact(Model):
    """Something from the pages that the goal asks to be told, such as a booking reference."""

    label: str
    value: str
