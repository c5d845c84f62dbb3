"""Checks and builds base URLs."""

import ipaddress
import re
from collections.abc import Iterable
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


def checked_model_url(url: str, flag: str) -> str:
    """A model server's base URL. It may have a query, such as Azure's `api-version`, and an API's path is dropped."""
    base, mark, query = url.partition("?")
    base = checked_url(url if "#" in url else base, flag)
    return re.sub(r"(?<!/)/(?:chat/completions|responses|messages)$", "", base) + (mark + query if query else "")


def is_loopback(url: str) -> bool:
    """Whether it is on this machine, where a proxy from the environment would not find it."""
    host = urlsplit(url).hostname or ""
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost"
    return address.is_loopback or address.is_unspecified


def require_allowed(origins: Iterable[str], allowed: Iterable[str]) -> None:
    """Refuse an app on another machine, unless its host is named in `allowed`, by itself or in a URL."""
    hosts = {urlsplit(name if "//" in name else f"//{name}").hostname for name in allowed}
    for origin in origins:
        if not is_loopback(origin) and (host := urlsplit(origin).hostname) not in hosts:
            raise InputError(
                f"{origin} is not on this machine, and an agent's writes to it would be real."
                f" If that is what you want, give --allow-upstream {host}."
            )


def local_url(host: str, port: int) -> str:
    return with_host(f"http://host:{port}", EVERY_INTERFACE.get(host, host))


def with_host(url: str, host: str) -> str:
    parts = urlsplit(url)
    name = f"[{host}]" if ":" in host else host
    return parts._replace(netloc=f"{name}:{parts.port}" if parts.port else name).geturl()
