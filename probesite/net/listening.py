"""ASGI apps on sockets, in a background thread."""

import asyncio
import contextlib
import errno
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from typing import Any

import uvicorn
from starlette.types import ASGIApp

from probesite.core.errors import SetupError
from probesite.core.limits import FORM_BYTES


def listen(host: str, port: int, flag: str) -> socket.socket:
    try:
        listener = socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. Stop what is using it, or choose another with {flag} (0 picks a free one)."
            ) from error
        raise SetupError(f"Cannot listen on {host}:{port}: {error.strerror}. Check --host and {flag}.") from error
    # asyncio sets this only on sockets that name their protocol. Without it every reply waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


@contextlib.contextmanager
def serving(apps: Mapping[socket.socket, ASGIApp], *, socket_message_bytes: int = FORM_BYTES) -> Iterator[None]:
    servers = {listener: uvicorn.Server(_config(app, socket_message_bytes)) for listener, app in apps.items()}

    async def serve_all() -> None:
        await asyncio.gather(*(server.serve([listener]) for listener, server in servers.items()))

    thread = threading.Thread(target=lambda: asyncio.run(serve_all()), name="probesite-server", daemon=True)
    thread.start()
    try:
        while not all(server.started for server in servers.values()):
            if not thread.is_alive():
                raise SetupError("The server stopped as it started. The lines above say why.")
            time.sleep(0.01)
        yield
    finally:
        for server in servers.values():
            server.should_exit = True
        thread.join()


def serve_in_this_loop(
    app: ASGIApp, listener: socket.socket, closing: asyncio.Event, message_bytes: int
) -> asyncio.Task[None]:
    """Serve one more port from a running server's thread, adding no header, until `closing` is set."""
    own = {"interface": "asgi3", "lifespan": "off", "server_header": False, "date_header": False}
    server = uvicorn.Server(_config(app, ws_max_size=message_bytes, proxy_headers=False, **own))

    async def serve() -> None:
        running = asyncio.create_task(server.serve([listener]))
        await closing.wait()
        while not (server.started or running.done()):  # uvicorn closes only a socket that it has started on
            await asyncio.sleep(0.01)
        server.should_exit = True
        await running

    return asyncio.create_task(serve())


def _config(app: ASGIApp, ws_max_size: int = FORM_BYTES, **more: Any) -> uvicorn.Config:
    return uvicorn.Config(
        app,
        ws="websockets-sansio",
        ws_ping_interval=None,  # a quiet wait has to be quiet
        ws_max_size=ws_max_size,
        log_config=None,
        access_log=False,
        # Longer than clients keep an idle connection, so that none sends a form down one that is being closed.
        timeout_keep_alive=600,
        timeout_graceful_shutdown=3,
        **more,
    )
