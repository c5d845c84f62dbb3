"""Keeps each episode's cookies apart.

A browser shares cookies between all the ports of a host. So the browser holds each cookie under a prefix that names its
episode and its host, and the app is sent only those, without the prefix.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from urllib.parse import urlsplit

_OURS = re.compile(r"_([a-z0-9]{10})_[0-9]+_")
# The browser reaches the proxy by plain HTTP, and under another host's name.
_DROPPED = re.compile(r"secure|partitioned|domain\s*=.*|samesite\s*=\s*none", re.IGNORECASE)


class Cookies:
    def __init__(self, episode_id: str, origins: Sequence[str]) -> None:
        self._episode_id = episode_id
        self._hosts = list(dict.fromkeys(map(_host, origins)))

    def prefix(self, origin: str) -> str:
        return self._prefix(_host(origin))

    def for_the_app(self, header: str, origin: str) -> str:
        prefix = self.prefix(origin)
        return "; ".join(pair.removeprefix(prefix) for pair in _pairs(header) if pair.startswith(prefix))

    def for_the_browser(self, set_cookie: str, origin: str) -> Iterator[str]:
        """A cookie for a whole domain is set once for each of the app's hosts in that domain."""
        pair, *attributes = _pairs(set_cookie) or [""]
        kept = [attribute for attribute in attributes if not _DROPPED.fullmatch(attribute)]
        domain = next((a.partition("=")[2].strip(". ") for a in attributes if a.lower().startswith("domain")), "")
        for host in self._hosts:
            if host == _host(origin) or (domain and f".{host}".endswith(f".{domain.lower()}")):
                yield "; ".join([self._prefix(host) + pair, *kept])

    def _prefix(self, host: str) -> str:
        return f"_{self._episode_id}_{self._hosts.index(host)}_"


def expired_cookies(header: str, is_over: Callable[[str], bool]) -> list[str]:
    """Removes the cookies of finished episodes, which would pile up in a browser that is kept."""
    ours = ((pair.partition("=")[0], _OURS.match(pair)) for pair in _pairs(header))
    return [f"{name}=; Path=/; Max-Age=0" for name, found in ours if found and is_over(found[1])]


def _pairs(header: str) -> list[str]:
    return [pair.strip() for pair in header.split(";") if pair.strip()]


def _host(origin: str) -> str:
    return urlsplit(origin).hostname or ""
