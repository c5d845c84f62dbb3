"""Carries one HTTP call to the upstream and its reply back. What needs no change goes through byte for byte."""

import contextlib
from collections.abc import AsyncIterator, Iterable
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Send

from probesite.gateway.bodies import decompressed
from probesite.gateway.call import Call
from probesite.gateway.failures import NoAnswerError, error_body
from probesite.gateway.headers import Headers, keys_of, passed_on
from probesite.gateway.session import GatewaySession
from probesite.gateway.sse import MEDIA_TYPE, Event, EventReader
from probesite.gateway.upstream import NOT_HERE, Upstream, most_telling
from probesite.net.urls import is_loopback


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse(error_body(status, message), status)


class Sender:
    """The gateway's connections to the upstream."""

    def __init__(self, upstream: Upstream) -> None:
        self.upstream = upstream
        self.http = httpx.AsyncClient(
            timeout=httpx.Timeout(upstream.timeout_s, connect=min(upstream.timeout_s, 20)),
            limits=httpx.Limits(max_connections=None),
            cookies=CookieJar(DefaultCookiePolicy(allowed_domains=[])),  # one episode's must not reach the next
            trust_env=not is_loopback(upstream.url),
        )
        self._served: set[str] = set()

    @contextlib.asynccontextmanager
    async def send(self, method: str, urls: list[str], headers: Headers, body: bytes) -> AsyncIterator[httpx.Response]:
        """Try each URL until the upstream knows one. After that, only that one is used."""
        urls = [url for url in urls if url.partition("?")[0] in self._served] or urls
        missed: list[httpx.Response] = []
        try:
            for url in urls:
                async with self.http.stream(method, url, content=body, headers=headers) as got:
                    if got.status_code in NOT_HERE:
                        await got.aread()
                        missed.append(got)
                        continue
                    if got.is_success:
                        self._served.add(url.partition("?")[0])
                    yield got
                    return
            yield most_telling(missed)
        except httpx.ReadTimeout as error:
            raise NoAnswerError(504, self.upstream.silent()) from error
        except (httpx.HTTPError, httpx.InvalidURL) as error:
            raise NoAnswerError(502, self.upstream.unreachable(error)) from error


class Relay:
    def __init__(self, sender: Sender, session: GatewaySession, request: Request, send: Send) -> None:
        self._sender, self._session, self._request, self._send = sender, session, request, send
        self._is_streaming = False

    async def carry(self, version: str, path: str, body: bytes) -> None:
        request, upstream = self._request, self._sender.upstream
        encoding = request.headers.get("content-encoding", "")
        call = Call(self._session, request.method, path, decompressed(body, encoding), keys_of(request, upstream.url))
        try:
            if player := self._session.player:
                await player.wait(recorded := call.recorded())
                await self._bring_back(call, player.response(recorded))
                return
            headers = passed_on(request.headers.raw)
            headers += [(b"content-encoding", encoding.encode("latin-1"))] if encoding and not call.restored else []
            urls = upstream.urls(version, path, request.url.query)
            async with self._sender.send(request.method, urls, headers, call.restored or body) as got:
                await self._bring_back(call, got)
        except NoAnswerError as error:
            was_over, event = call.is_over, call.lose(error, in_a_stream=self._is_streaming)
            if self._is_streaming:
                await self._write([] if was_over else [event], more=False)
            else:
                await refusal(error.status, error.cause)(request.scope, request.receive, self._send)
        finally:
            call.abandon()

    async def _bring_back(self, call: Call, got: httpx.Response) -> None:
        media_type = got.headers.get("content-type", "")
        if got.is_success and media_type.lower().startswith(MEDIA_TYPE):
            return await self._stream(call, got)
        body = await got.aread()
        if got.is_success and body.lstrip().startswith((b"data:", b"event:")):  # a stream under another label
            return await self._stream(call, got)
        body = call.whole(
            got.status_code, media_type if media_type.isascii() and media_type.isprintable() else "", body
        )
        await self._start(got, [(b"content-length", str(len(body)).encode())])
        return await self._send({"type": "http.response.body", "body": body})

    async def _stream(self, call: Call, got: httpx.Response) -> None:
        await self._start(got, [])
        self._is_streaming, reader = True, EventReader()
        async for piece in got.aiter_bytes():
            call.heard()
            await self._write([sent for event in reader.feed(piece) for sent in call.event(event)], more=True)
        last = [sent for event in reader.end() for sent in call.event(event)]
        await self._write([*last, *call.end_of_stream()], more=False)

    async def _start(self, got: httpx.Response, extra: Headers) -> None:
        headers = [*passed_on(got.headers.raw), *extra]
        await self._send({"type": "http.response.start", "status": got.status_code, "headers": headers})

    async def _write(self, events: Iterable[Event], *, more: bool) -> None:
        body = b"".join(event.raw for event in events)
        await self._send({"type": "http.response.body", "body": body, "more_body": more})
