"""Carries the Responses API over a WebSocket. Each `response.create` on it is one call."""

import asyncio
import contextlib
import json
import time
from collections import defaultdict, deque

from starlette.responses import Response
from starlette.websockets import WebSocket, WebSocketDisconnect
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException

from probesite.core.limits import PROMPT_BYTES
from probesite.gateway.bodies import loaded
from probesite.gateway.call import Call
from probesite.gateway.failures import NoAnswerError
from probesite.gateway.headers import keys_of, passed_on
from probesite.gateway.recording import HANDSHAKE
from probesite.gateway.relay import refusal
from probesite.gateway.replay import Player
from probesite.gateway.session import GatewaySession
from probesite.gateway.sse import Event
from probesite.gateway.upstream import NOT_HERE, Upstream
from probesite.net.urls import is_loopback
from probesite.transcripts.parsing import mapping

_SERVER_ERROR = 1011
_CHECK_EVERY_S = 1


class SocketRelay:
    def __init__(self, upstream: Upstream, session: GatewaySession, agent: WebSocket, path: str) -> None:
        self._upstream, self._session, self._agent, self._path = upstream, session, agent, path
        self._keys = keys_of(agent, upstream.url)
        # Calls with the same `stream_id` are answered in turn, and those with different ones side by side.
        self._waiting: dict[str, deque[Call]] = defaultdict(deque)
        self._last_news = time.monotonic()

    async def carry(self, version: str) -> None:
        try:
            with contextlib.suppress(WebSocketDisconnect):
                if self._session.player:
                    await self._replay(self._session.player)
                elif server := await self._connect(version):
                    async with server:
                        await self._relay(server)
        finally:
            for call in self._open_calls():
                call.abandon()

    async def _connect(self, version: str) -> ClientConnection | None:
        """None if the agent was refused, as the upstream refused the gateway."""
        headers = [(name.decode(), value.decode("latin-1")) for name, value in passed_on(self._agent.headers.raw)]
        urls = self._upstream.urls(version, self._path, self._agent.url.query)
        for url in urls:
            try:
                return await connect(
                    "ws" + url[len("http") :],
                    additional_headers=headers,
                    user_agent_header=None,
                    subprotocols=self._agent.scope.get("subprotocols") or None,
                    proxy=None if is_loopback(url) else True,
                    open_timeout=min(self._upstream.timeout_s, 20),
                    ping_interval=None,
                    max_size=PROMPT_BYTES,
                )
            except InvalidStatus as error:
                got = error.response
                if got.status_code not in NOT_HERE or url == urls[-1]:
                    status = got.status_code if got.status_code >= 400 else 502
                    await self._refuse(self._handshake(), status, bytes(got.body or b""))
                    break
            except (OSError, ValueError, WebSocketException) as error:
                await self._refuse_unanswered(self._handshake(), NoAnswerError(502, self._upstream.unreachable(error)))
                break
        return None

    async def _relay(self, server: ClientConnection) -> None:
        await self._agent.accept(server.subprotocol)
        directions = [asyncio.create_task(self._forward(server)), asyncio.create_task(self._bring_back(server))]
        try:
            ended, _ = await asyncio.wait(directions, return_when=asyncio.FIRST_COMPLETED)
            for direction in ended:
                direction.result()
        finally:
            for direction in directions:
                direction.cancel()

    async def _forward(self, server: ClientConnection) -> None:
        while (message := await self._receive()) is not None:
            call = self._begin(message)
            with contextlib.suppress(ConnectionClosed):  # the other direction reports it
                await server.send(call.restored.decode() if call and call.restored else message)

    async def _bring_back(self, server: ClientConnection) -> None:
        while True:
            try:
                async with asyncio.timeout(min(_CHECK_EVERY_S, self._upstream.timeout_s)):
                    message = await server.recv()
            except TimeoutError:
                if self._open_calls() and time.monotonic() - self._last_news > self._upstream.timeout_s:
                    return await self._break_off(NoAnswerError(504, self._upstream.silent()))
            except ConnectionClosed:
                return await self._break_off(NoAnswerError(502, "the model's server closed its WebSocket"))
            else:
                self._last_news = time.monotonic()
                await self._pass_on(message)

    async def _pass_on(self, message: str | bytes) -> None:
        data = mapping(loaded(message))
        queue = self._waiting[str(data.get("stream_id"))]
        if not queue and data.get("type") == "response.created":  # the server goes on by itself after steering
            queue.append(self._call(b"{}"))
        sent = [event := Event(None, data, b"")]
        if queue and data:
            queue[0].heard()
            sent = queue[0].event(event)
            if queue[0].is_over:
                queue.popleft()
        for each in sent:
            text = message if each is event else json.dumps(each.data)
            await (self._agent.send_text(text) if isinstance(text, str) else self._agent.send_bytes(text))

    async def _replay(self, player: Player) -> None:
        if player.next_number(f"{HANDSHAKE} {self._path}") < player.next_number("responses, streamed"):
            call = self._handshake()
            try:
                got = player.response(call.recorded())
            except NoAnswerError as error:
                return await self._refuse_unanswered(call, error)
            return await self._refuse(call, got.status_code, await got.aread())
        await self._agent.accept()
        while (message := await self._receive()) is not None:
            if not (begun := self._begin(message)):
                continue
            try:
                await player.wait(recorded := begun.recorded())
            except NoAnswerError as error:
                return await self._break_off(error)
            stream_id = mapping(loaded(message)).get("stream_id")
            for data in (event.data for event in player.events(recorded) if isinstance(event.data, dict)):
                await self._pass_on(json.dumps(data | ({"stream_id": stream_id} if stream_id else {})))
            if not begun.is_over and not recorded.abandoned:
                return await self._break_off(NoAnswerError(502, recorded.lost or "the recorded reply is not complete"))
        return None

    async def _receive(self) -> str | bytes | None:
        """The agent's next message, or None once it has hung up."""
        message = await self._agent.receive()
        text: str | None = message.get("text")
        return message.get("bytes") if text is None else text

    def _begin(self, message: str | bytes) -> Call | None:
        body = message.encode() if isinstance(message, str) else message
        request = loaded(body)
        if mapping(request).get("type") != "response.create":
            self._session.look_for_the_password(body, request)
            return None
        self._last_news = self._last_news if self._open_calls() else time.monotonic()
        self._waiting[str(request.get("stream_id"))].append(call := self._call(body))
        return call

    def _call(self, body: bytes) -> Call:
        return Call(self._session, "POST", self._path, body, self._keys, on_a_socket=True)

    def _handshake(self) -> Call:
        """Only one that fails counts as a call."""
        return Call(self._session, HANDSHAKE, self._path, b"", self._keys)

    def _open_calls(self) -> list[Call]:
        return [call for queue in self._waiting.values() for call in queue]

    async def _refuse(self, handshake: Call, status: int, body: bytes) -> None:
        body = handshake.whole(status, "application/json", body)
        await self._agent.send_denial_response(Response(body, status, media_type="application/json"))

    async def _refuse_unanswered(self, handshake: Call, error: NoAnswerError) -> None:
        handshake.lose(error, in_a_stream=False)
        await self._agent.send_denial_response(refusal(error.status, error.cause))

    async def _break_off(self, error: NoAnswerError) -> None:
        events = [call.lose(error, in_a_stream=True) for call in self._open_calls()]
        for event in events[:1]:
            await self._agent.send_text(json.dumps(event.data))
        await self._agent.close(_SERVER_ERROR if events else 1000)
