"""The gateway's port. It listens on loopback only, and each episode's URL stops working when the episode ends."""

import asyncio
import contextlib
import re
import secrets
from collections.abc import AsyncIterator, Iterator

from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.routing import Route, WebSocketRoute
from starlette.types import Receive, Scope, Send
from starlette.websockets import WebSocket

from probesite.core.limits import PROMPT_BYTES, megabytes
from probesite.core.task import Task
from probesite.gateway.failures import NoAnswerError
from probesite.gateway.formats import format_of
from probesite.gateway.formats.responses import Responses
from probesite.gateway.relay import Relay, Sender, refusal
from probesite.gateway.session import GatewaySession, Recording
from probesite.gateway.sockets import SocketRelay
from probesite.gateway.upstream import Upstream, split_version
from probesite.net.listening import listen, serving
from probesite.net.urls import local_url

_PATH = re.compile(r"[\w:@-][\w.:@-]*", re.ASCII)  # no dot segments, which would leave the upstream's base URL
_ROUTE = "/m/{key}/{path:path}"


class Gateway:
    def __init__(self, upstream: Upstream, url: str) -> None:
        self._upstream, self._url, self._sender = upstream, url, Sender(upstream)
        self._sessions: dict[str, GatewaySession] = {}

    @contextlib.contextmanager
    def session(
        self, task: Task, dialect: str | None = None, recording: Recording | None = None
    ) -> Iterator[GatewaySession]:
        key = secrets.token_hex(8)
        self._sessions[key] = GatewaySession(f"{self._url}/m/{key}/v1", task, dialect, self._upstream.prices, recording)
        try:
            yield self._sessions[key]
        finally:
            del self._sessions[key]

    @contextlib.asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        async with self._sender.http:
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request, body = Request(scope, receive), bytearray()
        try:
            session, version, path = self._destination(request)
            async for part in request.stream():
                body += part
                if len(body) > PROMPT_BYTES:
                    raise NoAnswerError(413, f"a request holds at most {megabytes(PROMPT_BYTES)}.")
        except NoAnswerError as error:
            return await refusal(error.status, error.cause)(scope, receive, send)
        except ClientDisconnect:
            return None
        call = asyncio.create_task(Relay(self._sender, session, request, send).carry(version, path, bytes(body)))
        # An agent that has hung up should not go on paying for its call.
        hang_up = asyncio.ensure_future(receive())
        hang_up.add_done_callback(lambda _: call.cancel())
        await asyncio.wait([call])
        hang_up.cancel()
        return None if call.cancelled() else call.result()

    async def socket(self, agent: WebSocket) -> None:
        try:
            session, version, path = self._destination(agent)
            if format_of("POST", path) is not Responses:
                raise NoAnswerError(404, "only the Responses API is carried over a WebSocket.")
        except NoAnswerError as error:
            return await agent.send_denial_response(refusal(error.status, error.cause))
        return await SocketRelay(self._upstream, session, agent, path).carry(version)

    def _destination(self, connection: HTTPConnection) -> tuple[GatewaySession, str, str]:
        version, path = split_version(connection.path_params["path"])
        if (session := self._sessions.get(connection.path_params["key"])) is None:
            raise NoAnswerError(404, "this episode is over. Each has its own {llm_url}.")
        if len(path) > 200 or not all(_PATH.fullmatch(part) for part in path.rstrip("/").split("/")):
            raise NoAnswerError(404, "that is not a path under the base URL.")
        return session, version, path


@contextlib.contextmanager
def gateway(upstream: Upstream) -> Iterator[Gateway]:
    with listen("127.0.0.1", 0, "--llm-url") as listener:
        served = Gateway(upstream, local_url(*listener.getsockname()))
        app = Starlette(routes=[Route(_ROUTE, served), WebSocketRoute(_ROUTE, served.socket)], lifespan=served.lifespan)
        with serving({listener: app}, socket_message_bytes=PROMPT_BYTES):
            yield served
