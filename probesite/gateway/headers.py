"""Which headers are passed on, and which of their values are keys."""

import re
from collections.abc import Iterable
from urllib.parse import parse_qsl, urlsplit

from starlette.requests import HTTPConnection

Headers = list[tuple[bytes, bytes]]
# They describe one connection or one encoding of the body, and the gateway makes its own of each.
_NOT_PASSED_ON = frozenset({
    b"accept-encoding", b"connection", b"content-encoding", b"content-length", b"date", b"expect", b"host",
    b"keep-alive", b"proxy-authorization", b"server", b"te", b"trailer", b"transfer-encoding", b"upgrade",
})  # fmt: skip
_HOLDS_A_KEY = re.compile(r"(?:authorization|api-?key|subscription-key|^key|token|secret)$", re.IGNORECASE)


def passed_on(headers: Iterable[tuple[bytes, bytes]]) -> Headers:
    named = ((name.lower(), value) for name, value in headers)
    return [each for each in named if each[0] not in _NOT_PASSED_ON and not each[0].startswith(b"sec-websocket-")]


def keys_of(connection: HTTPConnection, upstream_url: str) -> list[str]:
    """The keys that go to the upstream with this request. An error's text may repeat one."""
    upstream = urlsplit(upstream_url)
    pairs = [*connection.headers.items(), *connection.query_params.items(), *parse_qsl(upstream.query)]
    keys = [value.rpartition(" ")[2] for name, value in pairs if _HOLDS_A_KEY.search(name.replace("_", "-"))]
    return [*keys, *filter(None, [upstream.password])]
