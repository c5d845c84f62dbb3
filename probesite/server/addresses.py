"""The URLs under which an agent reaches the site."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from probesite.net.urls import with_host

# Two names for this machine that a browser treats as different sites.
_OTHER_LOOPBACK_NAME = {"127.0.0.1": "localhost", "localhost": "127.0.0.1", "::1": "localhost"}


@dataclass(frozen=True)
class Addresses:
    site_url: str
    alt_url: str | None = None
    answers_to_any_name: bool = False
    """It listens on every interface with no public URL, so whoever calls is given the name that they called it by."""

    def episode_url(self, episode_id: str, *, caller: str | None = None) -> str:
        return f"{self._site_for(caller)}/e/{episode_id}/"

    def site_host(self, *, caller: str | None = None) -> str:
        return urlsplit(self._site_for(caller)).hostname or ""

    def second_host(self, *, seen_as: str | None = None) -> str | None:
        """The site under a host name other than the one in use (`seen_as`), or None if it has no other."""
        site = self._site_for(seen_as)
        name = _OTHER_LOOPBACK_NAME.get(urlsplit(site).hostname or "")
        on_loopback = name and with_host(site, name)
        # In a container, a caller from the host cannot resolve the alias that sibling containers use.
        other = (on_loopback or self.alt_url) if self.answers_to_any_name else (self.alt_url or on_loopback)
        return site if other and urlsplit(other).hostname == seen_as else other

    def _site_for(self, caller: str | None) -> str:
        return with_host(self.site_url, caller) if caller and self.answers_to_any_name else self.site_url
