"""What apps and probes are asked, and what they answer. No web framework is involved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from probesite.core.dice import digest
from probesite.core.evidence import Effect, standing
from probesite.core.task import Task

Content = dict[str, Any]
Form = Mapping[str, str]
"""A posted form. A file arrives as its name, beside `<field>.sha256` and `<field>.size`."""


def control_key(site: Content, *parts: object) -> str:
    """The opaque `data-k` of a control, such as `control_key(site, "add", product_id)`. Templates call it `key`."""
    return "k" + digest(site["salt"], *parts).hex()[:7]


@dataclass(frozen=True)
class Visit:
    """One request, with all that a page may depend on: the task, the effects so far and the episode's clock."""

    task: Task
    effects: Sequence[Effect]
    now: float
    """Seconds since the episode began."""
    path: str
    """What follows `/e/<id>/`. Our own paths have no slash, so every link on every page can be relative."""
    query: Mapping[str, str]
    second_host_url: str | None = None
    """The episode's first page under the site's other host name."""

    @property
    def content(self) -> Content:
        return self.task.content

    @property
    def site(self) -> Content:
        site: Content = self.task.content["site"]
        return site

    def accepted(self, effect_type: str) -> list[Effect]:
        """Every accepted effect of a type, neutral and undone ones included."""
        return [effect for effect in self.effects if effect.accepted and effect.type == effect_type]

    def standing(self, effect_type: str) -> list[Effect]:
        return [effect for effect in standing(self.effects) if effect.type == effect_type]

    def in_force(self, effect_type: str, subject: str = "") -> Effect | None:
        return next((effect for effect in self.standing(effect_type) if effect.subject == subject), None)

    def toggled(self, effect_type: str, subject: str) -> Effect:
        """Switches it on, or takes that back."""
        earlier = self.in_force(effect_type, subject)
        return Effect(type=effect_type, subject=subject, undoes=earlier.seq if earlier else None)

    def saved(self, effect: Effect, *, is_as_it_began: bool = False) -> Effect:
        """A setting overwrites its last value. Putting back the one that it began with is no change."""
        earlier = self.in_force(effect.type, effect.subject)
        if not is_as_it_began:
            return effect.model_copy(update={"replaces": earlier.seq if earlier else None})
        return effect.model_copy(update={"undoes": earlier.seq} if earlier else {"neutral": True})


def with_id(items: Sequence[Content], wanted: str | None) -> Content | None:
    return next((item for item in items if item["id"] == wanted), None)


def refused(effect_type: str, error: str, *, subject: str = "", note: str | None = None) -> Effect:
    return Effect(type=effect_type, subject=subject, accepted=False, error=error, note=note)


@dataclass(frozen=True)
class Page:
    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    status: int = 200
    overlays: tuple[str, ...] = ()
    """Templates that go at the top of the body, over whatever the page is."""


@dataclass(frozen=True)
class Redirect:
    to: str
    """A relative URL."""


@dataclass(frozen=True)
class Data:
    """JSON, for a page's own script."""

    body: Mapping[str, Any]
    status: int = 200


@dataclass(frozen=True)
class Download:
    filename: str
    body: bytes
    media_type: str = "application/octet-stream"


@dataclass(frozen=True)
class Asset:
    """Bytes that are shown or used as they are."""

    body: bytes
    media_type: str
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200


Reply = Page | Redirect | Data | Download | Asset


@dataclass(frozen=True)
class Outcome:
    """What a submission did, and what the browser is told once that is on disk."""

    effect: Effect
    reply: Reply
    delay_s: float = 0
    """How long the reply is held back after that. The task's time scale multiplies it."""
