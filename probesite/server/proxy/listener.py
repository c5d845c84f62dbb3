"""The proxy's ports for one episode: one for each of the app's origins, and each leads only to that origin."""

import asyncio
import contextlib
import functools
import json
import secrets
import socket
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Protocol
from urllib.parse import urlsplit

import httpx
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import PlainTextResponse
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from probesite.core import limits
from probesite.core.assets import assets
from probesite.core.errors import ProbesiteError
from probesite.core.own_app import origin_of
from probesite.net.listening import serve_in_this_loop
from probesite.net.urls import with_host
from probesite.sdk.exchange import Response
from probesite.server.guards import BodyLimit, OwnNames
from probesite.server.proxy.bodies import RequestBody
from probesite.server.proxy.cookies import Cookies
from probesite.server.proxy.forwarding import Forwarding, Route
from probesite.server.proxy.ports import Ports
from probesite.server.proxy.sockets import relay
from probesite.server.proxy.upstream import Upstream
from probesite.server.site.events import Acknowledgement, Batch, take_by_post, take_by_socket
from probesite.server.static import Assets
from probesite.server.status import http_status

_SCRIPTS = ("site.js", "sight.js", "wire.js", "outline.js", "usage.js")
_STATIC = Assets(cache_control="max-age=600")


class Handler(Protocol):
    """What decides the proxy's answers: an episode, or the recording of one."""

    scripts: Sequence[str]
    """Further scripts for each page."""

    async def answer(self, forwarding: Forwarding) -> Response:
        """Answer a request to the app, or to one of probesite's own paths under `Route.folder`."""

    async def store(self, batch: Batch) -> Acknowledgement:
        """Take in a page's events."""

    def saw_message(self, text: str) -> None:
        """Take note of what a page sent down a WebSocket."""


class Listener:
    def __init__(self, name: str, origins: Sequence[str], ports: Ports, names: OwnNames, upstream: Upstream) -> None:
        self._name, self._names, self._upstream = name, names, upstream
        self._cookies, self._nonce = Cookies(name, origins), secrets.token_urlsafe(12)
        self._routes: dict[tuple[str, str], Route] = {}
        self._closing, self._is_new = asyncio.Event(), True
        self._servers: list[asyncio.Task[None]] = []
        with contextlib.ExitStack() as stack:
            self._sockets: dict[str, socket.socket] = {origin: stack.enter_context(ports.open()) for origin in origins}
            stack.pop_all()
        self._ports = {origin: each.getsockname()[1] for origin, each in self._sockets.items()}

    def seen_as(self, host: str) -> dict[str, str]:
        """The origin that stands for each of the app's, for a browser that calls this machine by that name."""
        return {origin: with_host(f"http://host:{port}", host) for origin, port in self._ports.items()}

    def url_of(self, url: str, host: str) -> str:
        """The proxy's URL for one of the app's."""
        parts = urlsplit(url)
        return (
            self.seen_as(host)[origin_of(url)] + parts._replace(scheme="", netloc="", path=parts.path or "/").geturl()
        )

    def start(self, handler: Handler) -> None:
        for origin, each in self._sockets.items():
            app = functools.partial(self._serve, handler, origin)
            self._servers.append(serve_in_this_loop(app, each, self._closing, limits.PROXIED_MESSAGE_BYTES))

    async def close(self) -> None:
        self._closing.set()
        await asyncio.gather(*self._servers)
        await self._upstream.close()

    async def _serve(self, handler: Handler, origin: str, scope: Scope, receive: Receive, send: Send) -> None:
        request = HTTPConnection(scope)
        # The app is sent its own name as the host, so it cannot refuse a stranger's name that points here.
        if not (self._names.includes(request.headers.get("host", "")) and scope["raw_path"].startswith(b"/")):
            return await PlainTextResponse("This port leads only to one app.", 403)(scope, receive, send)
        route = self._route(origin, request.url.hostname or "")
        own = scope["path"].removeprefix(route.folder) if scope["path"].startswith(route.folder) else None
        if scope["type"] == "websocket":
            browser = WebSocket(scope, receive, send)
            if own == "_m":
                return await take_by_socket(browser, handler.store)
            return await relay(browser, route.url_of(browser), route.headers_of(browser), handler.saw_message)
        if own == "_m":
            limited = BodyLimit(functools.partial(_take_events, handler), limit_for=lambda *_: limits.FORM_BYTES)
            return await limited(scope, receive, send)
        if own and own.startswith("static/"):
            return await _STATIC({**scope, "root_path": f"{route.folder}static"}, receive, send)
        if own == "site.js":
            return await self._reply(_page_script(route, handler.scripts), route, receive, send)
        if "service-worker" in request.headers:
            # One would outlive the episode, and could answer a write or a page without the proxy's seeing it.
            return await PlainTextResponse("Service workers are switched off here.", 404)(scope, receive, send)
        body = RequestBody(Request(scope, receive).stream(), request.headers)
        forwarding = Forwarding(request, body, route, self._upstream)
        try:
            await body.read_start()
            await self._reply(self._with_a_clean_start(await handler.answer(forwarding)), route, receive, send)
        except ClientDisconnect:
            return None
        finally:
            await forwarding.close()

    def _route(self, origin: str, host: str) -> Route:
        if (origin, host) not in self._routes:
            route = Route(origin, self.seen_as(host), f"/_{self._name}/", self._cookies, self._nonce)
            self._routes[origin, host] = route
        return self._routes[origin, host]

    def _with_a_clean_start(self, response: Response) -> Response:
        """A port from a range comes round again, and its origin with it."""
        was_new, self._is_new = self._is_new, False
        return replace(response, headers={**response.headers, "clear-site-data": '"storage"'}) if was_new else response

    async def _reply(self, response: Response, route: Route, receive: Receive, send: Send) -> None:
        # After a stream, the body is what the traps have added.
        allowed = f'<script nonce="{route.nonce}" '.encode()
        added = response.body.replace(b"<script ", allowed) if response.stream else response.body
        length = {} if response.stream else {"content-length": str(len(added))}
        headers = [*{**response.headers, **length}.items(), *(("set-cookie", each) for each in response.cookies)]
        raw = [(name.encode("latin-1"), value.encode("latin-1")) for name, value in headers]
        await send({"type": "http.response.start", "status": response.status, "headers": raw})

        async def send_body() -> None:
            if response.stream:
                async for chunk in response.stream:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
            await send({"type": "http.response.body", "body": added})

        async def hang_up() -> None:
            while (await receive())["type"] != "http.disconnect":
                pass

        sending = asyncio.create_task(send_body())
        others = [asyncio.create_task(hang_up()), asyncio.create_task(self._closing.wait())]
        try:
            await asyncio.wait([sending, *others], return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in (sending, *others):
                task.cancel()
        # An app that breaks off its reply has that passed on as a reply that is broken off.
        with contextlib.suppress(asyncio.CancelledError, httpx.HTTPError):
            await sending


async def _take_events(handler: Handler, scope: Scope, receive: Receive, send: Send) -> None:
    try:
        response = await take_by_post(Request(scope, receive), handler.store)
    except ProbesiteError as error:
        response = PlainTextResponse(str(error), http_status(error))
    except ClientDisconnect:
        return
    await response(scope, receive, send)


def _page_script(route: Route, further: Sequence[str]) -> Response:
    """One file, in a scope of its own, so that it costs one request and adds no name to the app's page."""
    setup: Mapping[str, object] = {
        "folder": route.own_url,
        "origins": route.seen,
        "cookiePrefix": route.cookies.prefix(route.origin),
    }
    text = f"(() => {{\nconst proxied = {json.dumps(setup)};\n{_joined((*_SCRIPTS, *further))}}})();\n"
    headers = {"content-type": "text/javascript; charset=utf-8", "cache-control": "max-age=600"}
    return Response(200, text.encode(), headers)


@functools.cache
def _joined(names: tuple[str, ...]) -> str:
    return "".join(assets()[f"js/{name}"].read_text(encoding="utf-8") for name in names)
