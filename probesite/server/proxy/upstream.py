"""The connections to a user's app. They go only to its origins, keep no cookie and follow no redirect."""

import asyncio
import functools
import ssl
from collections.abc import AsyncIterator, Sequence

import httpx

from probesite.core.errors import SetupError
from probesite.core.own_app import origin_of
from probesite.net.urls import is_loopback

_TIMEOUTS = httpx.Timeout(None, connect=10).as_dict()  # a stream of events may be silent for as long as it likes


class AppDownError(SetupError):
    """The app did not answer."""

    def __init__(self, url: str, error: Exception, *, may_have_arrived: bool) -> None:
        super().__init__(f"the app at {url} did not answer ({str(error) or type(error).__name__})")
        self.may_have_arrived = may_have_arrived


@functools.cache
def tls_context(*, on_this_machine: bool) -> ssl.SSLContext:
    """A development server signs its own certificate, and nobody can come between two programs on one machine."""
    if not on_this_machine:
        return ssl.create_default_context()
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname, context.verify_mode = False, ssl.CERT_NONE
    return context


class Upstream:
    def __init__(self, origins: Sequence[str]) -> None:
        limits = httpx.Limits(max_connections=None, keepalive_expiry=1)  # shorter than any server keeps one open
        self._transports = {
            origin: httpx.AsyncHTTPTransport(verify=tls_context(on_this_machine=is_loopback(origin)), limits=limits)
            for origin in origins
        }

    async def send(
        self,
        method: str,
        url: httpx.URL,
        headers: Sequence[tuple[str, str]] = (),
        content: bytes | AsyncIterator[bytes] = b"",
    ) -> httpx.Response:
        """Gives the reply once its headers have come. The caller closes it."""
        origin = origin_of(str(url))
        raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        request = httpx.Request(method, url, headers=raw, content=content, extensions={"timeout": _TIMEOUTS})
        try:
            return await self._transports[origin].handle_async_request(request)
        except (httpx.ConnectError, httpx.ConnectTimeout) as error:
            raise AppDownError(origin, error, may_have_arrived=False) from error
        except httpx.TransportError as error:
            raise AppDownError(origin, error, may_have_arrived=True) from error

    async def connect(self, origin: str) -> None:
        """Raises `AppDownError` unless something listens there. It sends no request."""
        url = httpx.URL(origin)
        try:
            _, writer = await asyncio.open_connection(url.host, url.port or (443 if url.scheme == "https" else 80))
        except OSError as error:
            raise AppDownError(origin, error, may_have_arrived=False) from error
        writer.close()

    async def close(self) -> None:
        for transport in self._transports.values():
            await transport.aclose()
