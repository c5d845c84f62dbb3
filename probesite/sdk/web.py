"""What apps and probes are asked, and what they answer. No web framework is involved."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from probesite.core.dice import digest
from probesite.core.evidence import Effect, standing
from probesite.core.task import Task

Content = dict[str, Any]
"""Plain JSON data that a task keeps and that templates are given."""
Form = Mapping[str, str]
"""A posted form. A file arrives as its name, beside `<field>.sha256` and `<field>.size`."""


def control_key(site: Content, *parts: object) -> str:
    """Make the opaque `data-k` of a control, as in `control_key(site, "add", id)`. Templates call it `key`."""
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
    pending: frozenset[int] = frozenset()
    """The `seq` of each change that the app's records should list as not yet final."""

    @property
    def content(self) -> Content:
        """The content that the probe built for this task."""
        return self.task.content

    @property
    def site(self) -> Content:
        """The app's part of the content, which `App.site` drew."""
        site: Content = self.task.content["site"]
        return site

    def accepted(self, effect_type: str) -> list[Effect]:
        """List every accepted effect of a type, including neutral and undone ones."""
        return [effect for effect in self.effects if effect.accepted and effect.type == effect_type]

    def standing(self, effect_type: str) -> list[Effect]:
        """List the changes of a type that still hold: accepted, not neutral, and not undone or overwritten."""
        return [effect for effect in standing(self.effects) if effect.type == effect_type]

    def in_force(self, effect_type: str, subject: str = "") -> Effect | None:
        """Return the change of this type to this subject that still holds, or None."""
        return next((effect for effect in self.standing(effect_type) if effect.subject == subject), None)

    def toggled(self, effect_type: str, subject: str) -> Effect:
        """Make the effect of pressing a toggle: it switches the subject on, or undoes that if it is on."""
        earlier = self.in_force(effect_type, subject)
        return Effect(type=effect_type, subject=subject, undoes=earlier.seq if earlier else None)

    def saved(self, effect: Effect, *, is_as_it_began: bool = False) -> Effect:
        """Make an effect overwrite a setting's last value. Saving the value that it began with counts as no change."""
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
    """A reply that renders a template with a context."""

    template: str
    context: Mapping[str, Any] = field(default_factory=dict)
    status: int = 200
    overlays: tuple[str, ...] = ()
    """Templates that go at the top of the body, over whatever the page is."""


@dataclass(frozen=True)
class Redirect:
    """A reply that sends the browser to another page."""

    to: str
    """A relative URL."""


@dataclass(frozen=True)
class Data:
    """A reply in JSON, for a page's own script."""

    body: Mapping[str, Any]
    status: int = 200


@dataclass(frozen=True)
class Download:
    """A reply that the browser saves as a file."""

    filename: str
    body: bytes
    media_type: str = "application/octet-stream"


@dataclass(frozen=True)
class Asset:
    """A reply of bytes that the browser shows or uses as they are, such as an image."""

    body: bytes
    media_type: str
    headers: Mapping[str, str] = field(default_factory=dict)
    status: int = 200


Reply = Page | Redirect | Data | Download | Asset
"""Anything that a probe may answer a request with."""


@dataclass(frozen=True)
class Outcome:
    """What a submission did, and what the browser is told once that is on disk."""

    effect: Effect
    reply: Reply
    delay_s: float = 0
    """How long the reply is held back after that. The task's time scale multiplies it."""
