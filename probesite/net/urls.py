"""Checks and builds base URLs."""

from urllib.parse import urlsplit

from probesite.core.errors import InputError

EVERY_INTERFACE = {"0.0.0.0": "127.0.0.1", "::": "::1"}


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
    return with_host(f"http://host:{port}", EVERY_INTERFACE.get(host, host))


def with_host(url: str, host: str) -> str:
    parts = urlsplit(url)
    name = f"[{host}]" if ":" in host else host
    return parts._replace(netloc=f"{name}:{parts.port}" if parts.port else name).geturl()
