"""Passes a WebSocket through to the app."""

import asyncio
import contextlib
import socket
from collections.abc import Callable, Sequence

import httpx
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import WebSocketException
from websockets.typing import Subprotocol

from probesite.core import limits
from probesite.net.urls import is_loopback
from probesite.server.proxy.upstream import tls_context

_CONNECT_S = 10
_NORMAL, _FAILED = 1000, 1011
_NEVER_SENT = (1005, 1006, 1015)  # these codes only tell a program how a socket ended


async def relay(
    browser: WebSocket, url: httpx.URL, headers: Sequence[tuple[str, str]], on_message: Callable[[str], None]
) -> None:
    """`on_message` is shown what the browser sends."""
    try:
        app = await _connect(url, headers, browser.scope.get("subprotocols", ()))
    except (OSError, WebSocketException):
        return await browser.close(_FAILED)
    async with app:
        await browser.accept(app.subprotocol)
        directions = [asyncio.create_task(_to_app(browser, app, on_message)), asyncio.create_task(_back(app, browser))]
        try:
            await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for direction in directions:
                direction.cancel()
    return None


async def _connect(url: httpx.URL, headers: Sequence[tuple[str, str]], protocols: Sequence[str]) -> ClientConnection:
    is_secure = url.scheme == "https"
    # With a socket of ours, the library neither follows a redirect nor goes through a proxy from the environment.
    address = (url.host, url.port or (443 if is_secure else 80))
    opened = await asyncio.to_thread(socket.create_connection, address, _CONNECT_S)
    return await connect(
        str(url).replace("http", "ws", 1),
        sock=opened,
        ssl=tls_context(on_this_machine=is_loopback(str(url))) if is_secure else None,
        additional_headers=[(name, value) for name, value in headers if not name.startswith("sec-websocket-")],
        subprotocols=list(map(Subprotocol, protocols)) or None,
        user_agent_header=None,
        compression=None,
        ping_interval=None,
        max_size=limits.PROXIED_MESSAGE_BYTES,
    )


async def _to_app(browser: WebSocket, app: ClientConnection, on_message: Callable[[str], None]) -> None:
    with contextlib.suppress(WebSocketException):
        while (message := await browser.receive())["type"] == "websocket.receive":
            data: str | bytes = message["bytes"] if message.get("text") is None else message["text"]
            on_message(data if isinstance(data, str) else data.decode(errors="replace"))
            await app.send(data)
        await app.close(_sendable(message.get("code")))


async def _back(app: ClientConnection, browser: WebSocket) -> None:
    with contextlib.suppress(WebSocketDisconnect, RuntimeError):
        with contextlib.suppress(WebSocketException):
            async for data in app:
                await (browser.send_text(data) if isinstance(data, str) else browser.send_bytes(data))
        await browser.close(_sendable(app.close_code), app.close_reason)


def _sendable(code: int | None) -> int:
    return _NORMAL if code is None or code in _NEVER_SENT else code
