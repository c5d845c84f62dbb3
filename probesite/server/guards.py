"""Refusals that come before any route: a body past its limit, and a caller that the control port does not trust."""

import ipaddress
from collections.abc import Callable, Collection
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from probesite.core.errors import TooLargeError
from probesite.core.limits import megabytes


class BodyLimit:
    def __init__(self, app: ASGIApp, *, limit_for: Callable[[str, Headers], int]) -> None:
        self._app, self._limit_for = app, limit_for

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or scope["method"] in ("GET", "HEAD"):
            return await self._app(scope, receive, send)
        headers = Headers(scope=scope)
        limit = left = self._limit_for(scope["path"], headers)
        message = f"The request is over {megabytes(limit)}, the most that this address takes."
        refusal = JSONResponse({"detail": message}, 413)
        if int(headers.get("content-length", 0)) > limit:
            return await refusal(scope, receive, send)
        if "content-length" in headers:
            return await self._app(scope, receive, send)

        async def counted() -> Message:
            nonlocal left
            part = await receive()
            left -= len(part.get("body", b""))
            if left < 0:
                raise TooLargeError(message)
            return part

        async def answered(part: Message) -> None:
            # FastAPI turns any error in reading a body into a 400 of its own.
            if left >= 0:
                await send(part)
            elif part["type"] == "http.response.start":
                await refusal(scope, receive, send)

        return await self._app(scope, counted, answered)


class OwnNames:
    """The host names under which this server may be called."""

    def __init__(self, names: Collection[str], *, on_every_interface: bool) -> None:
        self._names, self._on_every_interface = {"localhost", *(name.lower() for name in names)}, on_every_interface

    def includes(self, host: str) -> bool:
        try:
            name = urlsplit(f"//{host}").hostname or ""
        except ValueError:
            return False
        # A name with no dot, such as a compose service's, cannot be registered by a stranger.
        if name in self._names or (self._on_every_interface and name and "." not in name):
            return True
        try:
            return ipaddress.ip_address(name).is_loopback or self._on_every_interface
        except ValueError:
            return False


class OwnCallersOnly:
    """A page on another site can reach a loopback port: by a request of its own, or by pointing its DNS name at it."""

    def __init__(self, app: ASGIApp, names: OwnNames) -> None:
        self._app, self._names = app, names

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        problem = self._problem(scope) if scope["type"] == "http" and scope["path"] != "/healthz" else None
        await (JSONResponse({"detail": problem}, 403) if problem else self._app)(scope, receive, send)

    def _problem(self, scope: Scope) -> str | None:
        headers = Headers(scope=scope)
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self._names.includes(host):
            return f"This server does not answer to the name {host[:100]!r}. Start it with --allow-host NAME."
        # The site port is the same "site" to a browser, so SameSite alone would let its pages post here.
        from_elsewhere = headers.get("sec-fetch-site") in ("cross-site", "same-site")
        follows_a_link = (scope["method"], headers.get("sec-fetch-dest")) == ("GET", "document")
        if (origin and origin.partition("://")[2] != host) or (from_elsewhere and not follows_a_link):
            return "This request was sent from another site."
        return None
