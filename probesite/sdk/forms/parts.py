"""What a `FormFlow` is declared with."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from probesite.core.flow import FieldKind
from probesite.sdk.fixtures import money
from probesite.sdk.view import Item

Terms = Mapping[str, str]
"""The values of the places in a goal's wording."""


@dataclass(frozen=True)
class Option:
    """One thing in a list."""

    name: str
    facts: Mapping[str, str]
    """What the list shows about it, by label. The goal's conditions are about these."""
    pence: int | None = None
    text: str = ""
    """A line under its name."""
    details: Mapping[str, str] = field(default_factory=dict)
    """More facts, which only its own page shows."""


@dataclass(frozen=True)
class Record:
    """One row that the app's records hold from the start."""

    name: str
    summary: str
    date: str
    status: str


@dataclass(frozen=True)
class Field:
    """One field of a form."""

    name: str
    label: str
    kind: FieldKind = "text"
    value: str = ""
    """What the goal asks for, with places such as `{amount}`. A switch's is `on` or `off`. Others need none."""
    hint: str = ""
    clean: Callable[[str], str] = str.strip
    """Brings what was typed to one form, or raises `ValueError` with the message that the page shows."""

    def wanted(self, terms: Terms) -> str:
        """The value that the goal asks for."""
        return "off" if self.kind == "extra" else self.value.format(**terms)


@dataclass(frozen=True)
class Choose:
    """A step that picks one thing from a list by the goal's conditions."""

    id: str
    title: str
    matches: Callable[[Item, Terms], bool]
    """Whether a row, as the page shows it, meets the conditions."""
    label: str
    """What one row is: "Train"."""
    button: str = "Select"
    lead: str = ""
    cheapest: bool = False
    """Several rows meet the conditions, and the goal asks for the cheapest."""
    price_label: str = "Price"
    icon: str = "box"
    layout: Literal["rows", "cards"] = "rows"
    recap: Sequence[str] = ()
    """The labels of the facts that the review, the confirmation and the records repeat."""
    afterwards: Callable[[Mapping[str, str]], Mapping[str, str]] = lambda values: {}
    """The facts of a row that change once the job is done for it, given the values sent: a bill is then paid."""

    def shown(self, option: Option) -> Item:
        """The option as its row reads."""
        price = {} if option.pence is None else {self.price_label: money(option.pence)}
        return Item(name=option.name, facts={**option.facts, **price})

    def best(self, items: Sequence[Item], terms: Terms) -> list[Item]:
        """The rows that answer the goal. On a fair page there is one."""
        fitting = [item for item in items if self.matches(item, terms)]
        if not self.cheapest:
            return fitting
        least = min((item.pence for item in fitting), default=0)
        return [item for item in fitting if item.pence == least]


@dataclass(frozen=True)
class Fill:
    """A step that fills in a form."""

    id: str
    title: str
    fields: Sequence[Field]
    button: str = "Continue"
    lead: str = ""


@dataclass(frozen=True)
class Review:
    """A step that shows the draft, and sends it."""

    id: str
    title: str
    button: str
    lead: str = ""


Step = Choose | Fill | Review


@dataclass(frozen=True)
class Job:
    """Steps that end in one real change. The last step commits it."""

    effect: str
    """The type of its effect."""
    link: str
    """Its entry in the app's navigation: "Pay a bill"."""
    steps: Sequence[Step]
    thanks: str
    """The heading of its confirmation: "Your payment is on its way"."""
    records: str
    """The path of the page that lists what the app holds."""
    records_title: str
    status: str
    """What a new record is: "Sent"."""
    cancel: str | None = None
    """The button that takes a new record back, if anything can."""
    icon: str = "file"
    aside: tuple[str, str] = ("", "")
    """The heading and the text of a note beside its forms."""

    @property
    def confirmation(self) -> str:
        """The path of the page that thanks the user."""
        return f"{self.records}-confirmation"

    def effect_of(self, step: Step) -> str:
        """The type of the effect that completes one of its steps."""
        return self.effect if step is self.steps[-1] else f"draft_{step.id.replace('-', '_')}"


@dataclass(frozen=True)
class Drawn:
    """What a seed makes of a flow."""

    terms: Terms
    options: Mapping[str, Sequence[Option]] = field(default_factory=dict)
    """The list of each `Choose`, by the step's id."""
    lists: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The choices of each `select` and `radio`, by the field's name."""
    kept: Mapping[str, str] = field(default_factory=dict)
    """The value of each `kept` field, by its name."""
    records: Mapping[str, Sequence[Record]] = field(default_factory=dict)
    """The earlier records of each job, by the type of its effect, newest first."""
    content: Mapping[str, Any] = field(default_factory=dict)
    """Anything else that the app's layout needs in the task's content."""
