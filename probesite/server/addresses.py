"""The URLs under which an agent reaches the site."""

from dataclasses import dataclass
from urllib.parse import urlsplit

from probesite.core.errors import InputError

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


def local_url(host: str, port: int) -> str:
    host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


@dataclass(frozen=True)
class Addresses:
    site_url: str
    alt_url: str | None = None

    def episode_url(self, episode_id: str) -> str:
        return f"{self.site_url}/e/{episode_id}/"

    def second_host(self, *, seen_as: str | None = None) -> str | None:
        """The site under a host name other than the one in use (`seen_as`), or None if it has no other."""
        other = self.alt_url
        parts = urlsplit(self.site_url)
        if other is None and (name := _OTHER_LOOPBACK_NAME.get(parts.hostname or "")):
            other = parts._replace(netloc=f"{name}:{parts.port}" if parts.port else name).geturl()
        return self.site_url if other and urlsplit(other).hostname == seen_as else other
