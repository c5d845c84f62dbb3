"""One request and its response, as traps see them. They are plain HTTP, so any app can stand behind them."""

from collections.abc import AsyncIterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Protocol

from probesite.core.evidence import Effect


@dataclass(frozen=True)
class Response:
    """What the browser is sent, and the effects that are stored before it is."""

    status: int = 200
    body: bytes = b""
    headers: Mapping[str, str] = field(default_factory=dict)
    """By their names in lower case."""
    effects: tuple[Effect, ...] = ()
    delay_s: float = 0
    """How long it is held back once its effects are stored. The task's time scale multiplies it."""
    stream: AsyncIterator[bytes] | None = None
    """What a user's app is sending. It goes out as it comes, ahead of `body`."""
    cookies: tuple[str, ...] = ()
    """Each is a `Set-Cookie` header."""
    is_whole_page: bool = True
    """False for HTML that can take no more markup, such as a piece that a script has asked for."""

    @classmethod
    def redirect(cls, to: str, *effects: Effect) -> "Response":
        """Send the browser on to another URL."""
        return cls(303, headers={"location": to}, effects=effects)

    @property
    def is_html(self) -> bool:
        """Whether it is a web page."""
        return self.is_whole_page and self.headers.get("content-type", "").startswith("text/html")

    @property
    def made_a_change(self) -> bool:
        """Whether the app accepted the request."""
        return any(effect.accepted for effect in self.effects)

    def appended(self, html: str) -> "Response":
        """Add markup to the end of the page, and leave the rest of it byte for byte."""
        return replace(self, body=self.body + html.encode("ascii", "xmlcharrefreplace"))


@dataclass(frozen=True)
class Exchange:
    """One request to an episode, with what has happened in the episode so far."""

    method: str
    path: str
    """Relative to the episode's first page."""
    backend: "Backend"
    query: Mapping[str, str] = field(default_factory=dict)
    form: Mapping[str, str] = field(default_factory=dict)
    """The fields of a posted form."""
    headers: Mapping[str, str] = field(default_factory=dict)
    body: bytes = b""
    """The request's own bytes, for a backend that forwards them."""
    effects: Sequence[Effect] = ()
    now: float = 0
    """Seconds since the episode began."""
    time_scale: float = 1
    """Multiply every wait by this."""
    root_url: str = ""
    """What a page puts before a path of the episode to make a URL of it."""
    static_url: str = "../../static"
    """Where a page finds probesite's scripts and style sheets."""
    pending: frozenset[int] = frozenset()
    """The `seq` of each change that one of our apps should list as not yet final."""


class Backend(Protocol):
    """The app behind the traps."""

    async def send(self, exchange: Exchange) -> Response:
        """Let the app answer the request."""

    def reject(self, exchange: Exchange, message: str, status: int) -> Response:
        """Refuse the request in the app's own manner, with a rejected effect and no write."""

    def pretend(self, exchange: Exchange) -> Response:
        """Answer as the app would on success, with a rejected effect that has no error, and no write."""
