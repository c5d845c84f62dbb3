"""Carries one call to the upstream and its reply back. What needs no change goes through byte for byte."""

import json
import logging
import re
from collections.abc import AsyncIterator
from typing import Any

import httpx
from starlette.requests import Request
from starlette.responses import JSONResponse
from starlette.types import Send

from probesite.gateway.session import GatewaySession
from probesite.gateway.translate import TranslatedReply
from probesite.transcripts.parsing import mapping

_log = logging.getLogger(__name__)
CHAT = "chat/completions"
# They describe one connection or one encoding of the body, and the gateway makes its own of each.
_NOT_PASSED_ON = frozenset({
    b"accept-encoding", b"connection", b"content-encoding", b"content-length", b"date", b"expect", b"host",
    b"keep-alive", b"proxy-authorization", b"server", b"te", b"trailer", b"transfer-encoding", b"upgrade",
})  # fmt: skip
_EVENT_END = re.compile(rb"\r\n\r\n|\n\n|\r\r")
_DATA = re.compile(rb"^data: ?(.*?)\r?$", re.MULTILINE)


def refusal(status: int, message: str) -> JSONResponse:
    return JSONResponse({"error": {"message": f"probesite's gateway: {message}", "type": "gateway_error"}}, status)


class Relay:
    def __init__(self, http: httpx.AsyncClient, session: GatewaySession, request: Request, send: Send) -> None:
        self._http, self._session, self._request, self._send = http, session, request, send
        self._reply: TranslatedReply | None = None
        self._usage: dict[str, Any] = {}
        self._model = ""
        self._began = self._settled = False
        # Listing the models is not a call to one.
        self._counts = request.method == "POST"

    async def carry(self, upstream: str, path: str, body: bytes) -> None:
        session, request = self._session, self._request
        parsed = _loaded(body)
        self._model = str(mapping(parsed).get("model"))
        if self._counts:
            session.asked(body, parsed)
        if path.rstrip("/") == CHAT and isinstance(parsed, dict) and session.translator.active:
            self._reply = TranslatedReply(session.translator)
            if (restored := session.translator.restore(parsed)) != parsed:
                body = json.dumps(restored).encode()
        url = f"{upstream}/{path}" + (f"?{request.url.query}" if request.url.query else "")
        try:
            async with self._http.stream(request.method, url, content=body, headers=_kept(request.headers.raw)) as got:
                await self._bring_back(got)
        except httpx.HTTPError as error:
            await self._fail(error)

    async def _bring_back(self, got: httpx.Response) -> None:
        if got.is_success and got.headers.get("content-type", "").startswith("text/event-stream"):
            await self._start(got, [])
            async for event in self._events(got):
                await self._write(self._translated(event), more=True)
            await self._write(self._closing_events(), more=False)
            return
        body = await got.aread()
        completion = _loaded(body) if got.is_success else None
        self._note_usage(completion)
        if self._reply and isinstance(completion, dict):
            body = json.dumps(self._reply.whole(completion)).encode()
        self._settle(None if got.is_success else f"the model's server answered {got.status_code}")
        await self._start(got, [(b"content-length", str(len(body)).encode())])
        await self._write(body, more=False)

    async def _events(self, got: httpx.Response) -> AsyncIterator[bytes]:
        held = b""
        async for data in got.aiter_bytes():
            if self._counts and not self._settled:
                self._session.heard(more_to_come=True)
            held += data
            while end := _EVENT_END.search(held):
                yield held[: end.end()]
                held = held[end.end() :]
        if held:
            yield held

    def _translated(self, event: bytes) -> bytes:
        data = b"\n".join(_DATA.findall(event))
        if data.strip() == b"[DONE]":
            return self._closing_events() + event  # clients hang up on this line, so the books are closed before it
        chunk = _loaded(data)
        self._note_usage(chunk)
        if self._reply is None or not isinstance(chunk, dict) or "choices" not in chunk:
            return event
        chunks = self._reply.chunk(chunk)
        self._session.passed_on(self._reply)
        return _as_events(chunks)

    def _closing_events(self) -> bytes:
        held_back = _as_events(self._reply.end()) if self._reply else b""
        self._settle(None)
        return held_back

    def _note_usage(self, body: Any) -> None:
        holder = mapping(mapping(body).get("response") or body)
        self._usage = mapping(holder.get("usage")) or self._usage

    def _settle(self, failure: str | None, *, unanswered: bool = False) -> None:
        if self._settled or not self._counts:
            return
        self._settled = True
        _log.debug("A call to the model %r: %s", self._model, failure or "answered")
        if failure:
            self._session.failed(failure, unanswered=unanswered)
            return
        self._session.heard(more_to_come=False)
        self._session.answered(self._model, self._usage, self._reply)
        if self._reply:
            self._session.passed_on(self._reply)

    async def _fail(self, error: httpx.HTTPError) -> None:
        if isinstance(error, httpx.ReadTimeout):
            status, cause = 504, f"the model's server sent nothing for {self._http.timeout.read:g} s (--llm-timeout)"
        else:
            status, cause = 502, f"the model's server at --llm-url did not answer ({type(error).__name__})"
        self._settle(cause, unanswered=True)
        answer = refusal(status, cause)
        if self._began:
            await self._write(b"data: " + bytes(answer.body) + b"\n\n", more=False)
        else:
            await answer(self._request.scope, self._request.receive, self._send)

    async def _start(self, got: httpx.Response, extra: list[tuple[bytes, bytes]]) -> None:
        self._began = True
        headers = [*_kept(got.headers.raw), *extra]
        await self._send({"type": "http.response.start", "status": got.status_code, "headers": headers})

    async def _write(self, data: bytes, *, more: bool) -> None:
        await self._send({"type": "http.response.body", "body": data, "more_body": more})


def _kept(headers: list[tuple[bytes, bytes]]) -> list[tuple[bytes, bytes]]:
    return [(name.lower(), value) for name, value in headers if name.lower() not in _NOT_PASSED_ON]


def _loaded(data: bytes) -> Any:
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


def _as_events(chunks: list[dict[str, Any]]) -> bytes:
    return b"".join(b"data: " + json.dumps(chunk).encode() + b"\n\n" for chunk in chunks)
