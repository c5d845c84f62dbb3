"""Takes in what the pages' recorders send, over a socket or a plain POST. An acknowledgement means on disk."""

import asyncio
import contextlib

from fastapi import APIRouter, Request, WebSocket, WebSocketDisconnect
from fastapi.responses import JSONResponse, Response
from pydantic import ValidationError

from probesite.core.errors import NotFoundError, describe_invalid
from probesite.core.evidence import Event
from probesite.core.model import Model
from probesite.server.episodes import Episodes
from probesite.store.episodes import Episode

_PATH = "/e/{episode_id}/_m"
_POLICY_VIOLATION = 1008


class Batch(Model):
    now: float
    """The page's clock when it sent this. The events' `at` are on that clock too."""
    events: tuple[Event, ...]


def router(episodes: Episodes) -> APIRouter:
    routes = APIRouter()

    async def store(episode: Episode, batch: Batch) -> dict[str, list[int]]:
        offset = episodes.clock(episode) - batch.now
        timed = [event.model_copy(update={"at": round(event.at + offset, 4)}) for event in batch.events]
        await episodes.record(episode.id, timed)
        return {"stored": [event.seq for event in timed]}

    @routes.post(_PATH)
    async def by_post(request: Request, episode_id: str) -> Response:
        try:
            batch = Batch.model_validate_json(await request.body())
        except ValidationError as error:
            return JSONResponse({"detail": describe_invalid(error.errors())}, 422)
        return JSONResponse(await store(episodes.get(episode_id), batch))

    @routes.websocket(_PATH)
    async def by_socket(socket: WebSocket, episode_id: str) -> None:
        try:
            episode = episodes.get(episode_id)
        except NotFoundError:
            await socket.close(_POLICY_VIOLATION)
            return
        await socket.accept()

        async def store_and_acknowledge(batch: Batch) -> None:
            receipt = await store(episode, batch)
            with contextlib.suppress(WebSocketDisconnect, RuntimeError):
                await socket.send_json(receipt)

        # Reading never waits for the disk, or a browser that closes would take its unread messages with it.
        async with asyncio.TaskGroup() as writes:
            while (message := await socket.receive())["type"] == "websocket.receive":
                try:
                    writes.create_task(store_and_acknowledge(Batch.model_validate_json(message.get("text") or "")))
                except ValidationError:
                    await socket.close(_POLICY_VIOLATION, "Not a batch of events.")
                    return

    return routes
