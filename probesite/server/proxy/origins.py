"""Translates between the app's own origins and those that the browser sees, in headers and in streamed text."""

import re
from collections.abc import AsyncIterator, Iterator, Mapping
from urllib.parse import urlsplit

from probesite.net.urls import is_loopback

_SOCKET_SCHEMES = {"http": "ws", "https": "wss"}
# As text has them, as JSON may escape them, and as a query has them.
_SPELLINGS = ((":", "//"), (":", r"\/\/"), ("%3A", "%2F%2F"), ("%3a", "%2f%2f"))


class Translator:
    """Replaces each of some origins with another, wherever a URL begins with it."""

    def __init__(self, origins: Mapping[str, str], *, with_aliases: bool = False) -> None:
        self._new = {
            old.encode(): new.encode()
            for source, target in origins.items()
            for alias in (_aliases(source) if with_aliases else [source])
            for old, new in _spellings(alias, target)
            if with_aliases is False or alias == source or alias not in origins
        }
        longest_first = sorted(self._new, key=len, reverse=True)
        self._pattern = re.compile(b"|".join(re.escape(old) + _end_of(old) for old in longest_first))
        self._hosts = {re.split(rb"//|\\/\\/|%2[Ff]%2[Ff]", old)[1] for old in self._new}
        self._beginnings = {old[:end] for old in self._new for end in range(1, len(old) + 1)}
        self._longest = len(longest_first[0])

    def text(self, text: str) -> str:
        return self.whole(text.encode("latin-1")).decode("latin-1")

    def whole(self, data: bytes) -> bytes:
        if not any(host in data for host in self._hosts):
            return data
        return self._pattern.sub(lambda found: self._new[found[0]], data)

    async def stream(self, chunks: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
        """Holds back only an end that may be the start of an origin, so that an event is never kept waiting."""
        held = b""
        async for chunk in chunks:
            data = held + chunk
            lengths = range(min(self._longest, len(data)), 0, -1)
            cut = len(data) - next((length for length in lengths if data[-length:] in self._beginnings), 0)
            held = data[cut:]
            if cut:
                yield self.whole(data[:cut])
        if held:
            yield self.whole(held)


def _aliases(origin: str) -> list[str]:
    """An app on this machine may call itself by either of its names."""
    parts = urlsplit(origin)
    if not (is_loopback(origin) and parts.port):
        return [origin]
    return [origin, *(f"{parts.scheme}://{name}:{parts.port}" for name in ("127.0.0.1", "localhost"))]


def _spellings(source: str, target: str) -> Iterator[tuple[str, str]]:
    old, new = urlsplit(source), urlsplit(target)
    schemes = ((old.scheme, new.scheme), (_SOCKET_SCHEMES[old.scheme], _SOCKET_SCHEMES[new.scheme]))
    for colon, slashes in _SPELLINGS:
        old_host, new_host = (slashes + netloc.replace(":", colon) for netloc in (old.netloc, new.netloc))
        yield old_host, new_host
        yield from ((one + colon + old_host, other + colon + new_host) for one, other in schemes)


def _end_of(origin: bytes) -> bytes:
    """Port 5173 is not the start of port 51730, nor is example.com the start of example.com.au."""
    return rb"(?![0-9])" if re.search(rb"(:|%3[Aa])[0-9]+$", origin) else rb"(?![\w:-]|\.\w|%3[Aa])"
