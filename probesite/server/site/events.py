"""Takes in what the pages' recorders send, over a socket or a plain POST. An acknowledgement means on disk."""

import asyncio
import contextlib
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TYPE_CHECKING

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse, Response
from pydantic import ValidationError

from probesite.core import limits
from probesite.core.errors import NotFoundError, ProbesiteError, TooManyError, describe_invalid
from probesite.core.evidence import SERVERS_OWN, Event
from probesite.core.model import Model
from probesite.core.snapshots import SnapshotPart

if TYPE_CHECKING:
    from probesite.server.episodes import Episodes

_PATH = "/e/{episode_id}/_m"
_POLICY_VIOLATION = 1008
_YEAR_S = 31_536_000


class Batch(Model):
    now: float
    """The page's clock when it sent this. The events' `at` are on that clock too."""
    events: tuple[Event, ...]
    part: SnapshotPart | None = None
    """A part of a snapshot comes in a batch of its own, with no events, and is acknowledged by its `number`."""
    number: int = 0


Acknowledgement = dict[str, list[int] | int]
StoreBatch = Callable[[Batch], Awaitable[Acknowledgement]]


def router(episodes: "Episodes") -> APIRouter:
    routes = APIRouter()

    async def by_post(request: Request) -> Response:
        return await take_by_post(request, partial(store_batch, episodes, request.path_params["episode_id"]))

    # A plain route: this is the busiest one, and it needs nothing that FastAPI adds.
    routes.add_route(_PATH, by_post, methods=["POST"])

    @routes.websocket(_PATH)
    async def by_socket(socket: WebSocket, episode_id: str) -> None:
        try:
            episodes.get(episode_id)
        except NotFoundError:
            return await socket.close(_POLICY_VIOLATION)
        return await take_by_socket(socket, partial(store_batch, episodes, episode_id))

    return routes


async def store_batch(episodes: "Episodes", episode_id: str, batch: Batch) -> Acknowledgement:
    episode = episodes.get(episode_id)
    if batch.part:
        return {"part": batch.number} if await episodes.snapshots.keep(episode, batch.part) else {"refused": True}
    offset = episodes.clock(episode) - batch.now
    own = [event for event in batch.events if event.type not in SERVERS_OWN and event.page not in SERVERS_OWN]
    timed = [event.model_copy(update={"at": _within_a_year(event.at + offset)}) for event in own]
    if not await episodes.record(episode, timed):
        raise TooManyError("This episode has all the events that it may keep.")
    return {"stored": [event.seq for event in batch.events]}


async def take_by_post(request: Request, store: StoreBatch) -> Response:
    try:
        batch = Batch.model_validate_json(await request.body())
    except ValidationError as error:
        return JSONResponse({"detail": describe_invalid(error.errors())}, 422)
    return JSONResponse(await store(batch))


async def take_by_socket(socket: WebSocket, store: StoreBatch) -> None:
    await socket.accept()

    async def store_and_acknowledge(batch: Batch) -> None:
        # What is not acknowledged, the page sends again.
        with contextlib.suppress(ProbesiteError, WebSocketDisconnect, RuntimeError):
            await socket.send_json(await store(batch))

    # Reading never waits for the disk, or a browser that closes would take its unread messages with it.
    async with asyncio.TaskGroup() as writes:
        while (message := await socket.receive())["type"] == "websocket.receive":
            try:
                text = (message.get("text") or "")[: limits.FORM_BYTES]
                writes.create_task(store_and_acknowledge(Batch.model_validate_json(text)))
            except ValidationError:
                await socket.close(_POLICY_VIOLATION, "Not a batch of events.")
                return


def _within_a_year(seconds: float) -> float:
    """A page can send any number, and the sum of two can be too large to store."""
    return round(max(-_YEAR_S, min(seconds, _YEAR_S)), 4)
