"""The gateway's port. It listens on loopback only, and each episode's URL stops working when the episode ends."""

import asyncio
import contextlib
import re
import secrets
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from probesite.core.limits import PROMPT_BYTES, megabytes
from probesite.core.task import Task
from probesite.gateway.prices import Prices
from probesite.gateway.relay import Relay, refusal
from probesite.gateway.session import GatewaySession
from probesite.net.listening import listen, serving
from probesite.net.urls import is_loopback, local_url

DEFAULT_TIMEOUT_S = 300
_PATH = re.compile(r"[\w:@-][\w.:@-]*", re.ASCII)  # no dot segments, which would leave the upstream's base URL


@dataclass(frozen=True)
class Upstream:
    url: str
    prices: Prices = field(default_factory=Prices)
    timeout_s: float = DEFAULT_TIMEOUT_S
    """The longest that it may stay silent."""


class Gateway:
    def __init__(self, upstream: Upstream, url: str) -> None:
        self._upstream, self._url = upstream, url
        self._sessions: dict[str, GatewaySession] = {}
        self._http = httpx.AsyncClient(
            timeout=httpx.Timeout(upstream.timeout_s, connect=min(upstream.timeout_s, 20)),
            limits=httpx.Limits(max_connections=None),
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # one episode's must not reach the next
            trust_env=not is_loopback(upstream.url),
        )

    @contextlib.contextmanager
    def session(self, task: Task, dialect: str | None = None) -> Iterator[GatewaySession]:
        key = secrets.token_hex(8)
        self._sessions[key] = GatewaySession(f"{self._url}/m/{key}/v1", task, dialect, self._upstream.prices)
        try:
            yield self._sessions[key]
        finally:
            del self._sessions[key]

    @contextlib.asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        async with self._http:
            yield

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope, receive)
        session, path = self._sessions.get(request.path_params["key"]), request.path_params["path"]
        # Some clients add /v1 to a base URL themselves.
        path = path.removeprefix("v1/")
        if session is None:
            return await refusal(404, "this episode is over. Each has its own {llm_url}.")(scope, receive, send)
        if len(path) > 200 or not all(_PATH.fullmatch(part) for part in path.rstrip("/").split("/")):
            return await refusal(404, "that is not a path under the base URL.")(scope, receive, send)
        body = bytearray()
        with contextlib.suppress(ClientDisconnect):
            async for part in request.stream():
                body += part
                if len(body) > PROMPT_BYTES:
                    return await refusal(413, f"a request holds at most {megabytes(PROMPT_BYTES)}.")(
                        scope, receive, send
                    )
            call = asyncio.create_task(
                Relay(self._http, session, request, send).carry(self._upstream.url, path, bytes(body))
            )
            # An agent that has hung up should not go on paying for its call.
            hang_up = asyncio.ensure_future(receive())
            hang_up.add_done_callback(lambda _: call.cancel())
            await asyncio.wait([call])
            hang_up.cancel()
            if not call.cancelled():
                call.result()
        return None


@contextlib.contextmanager
def gateway(upstream: Upstream) -> Iterator[Gateway]:
    with listen("127.0.0.1", 0, "--llm-url") as listener:
        served = Gateway(upstream, local_url(*listener.getsockname()))
        app = Starlette(routes=[Route("/m/{key}/v1/{path:path}", served)], lifespan=served.lifespan)
        with serving({listener: app}):
            yield served
