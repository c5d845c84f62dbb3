"""The URLs under which an agent reaches the site."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from probesite.core.errors import InputError

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}
# Two names for this machine that a browser treats as different sites.
_OTHER_LOOPBACK_NAME = {"127.0.0.1": "localhost", "localhost": "127.0.0.1", "::1": "localhost"}


def checked_url(url: str, flag: str) -> str:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        valid = False
    if not valid or "?" in url or "#" in url:
        raise InputError(f"{flag} {url!r} is not a base URL. Give one such as http://127.0.0.1:8400.")
    return url.rstrip("/")


def is_loopback(url: str) -> bool:
    """A proxy from the environment would not find such a server."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def local_url(host: str, port: int) -> str:
    return _under(f"http://host:{port}", EVERY_INTERFACE.get(host, host))


@dataclass(frozen=True)
class Addresses:
    site_url: str
    alt_url: str | None = None
    answers_to_any_name: bool = False
    """It listens on every interface with no public URL, so whoever calls is given the name that they called it by."""

    def episode_url(self, episode_id: str, *, caller: str | None = None) -> str:
        return f"{self._site_for(caller)}/e/{episode_id}/"

    def second_host(self, *, seen_as: str | None = None) -> str | None:
        """The site under a host name other than the one in use (`seen_as`), or None if it has no other."""
        site = self._site_for(seen_as)
        name = _OTHER_LOOPBACK_NAME.get(urlsplit(site).hostname or "")
        on_loopback = name and _under(site, name)
        # In a container, a caller from the host cannot resolve the alias that sibling containers use.
        other = (on_loopback or self.alt_url) if self.answers_to_any_name else (self.alt_url or on_loopback)
        return site if other and urlsplit(other).hostname == seen_as else other

    def _site_for(self, caller: str | None) -> str:
        return _under(self.site_url, caller) if caller and self.answers_to_any_name else self.site_url


def _under(url: str, host: str) -> str:
    parts = urlsplit(url)
    name = f"[{host}]" if ":" in host else host
    return parts._replace(netloc=f"{name}:{parts.port}" if parts.port else name).geturl()
