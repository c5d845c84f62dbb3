"""An episode's pages and forms: passes each request through the task's traps to its app, and records it."""

import hashlib
import logging
import secrets
from collections.abc import Mapping, Sequence

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from pydantic import ValidationError

from probesite.catalog.registry import load_probe
from probesite.core.errors import ConflictError, NotFoundError
from probesite.core.evidence import Effect, Event, Facts
from probesite.core.own_app import is_on_own_app
from probesite.core.task import Task
from probesite.sdk import exchange
from probesite.server.episodes import Episodes
from probesite.server.site.backend import AppBackend
from probesite.server.site.pipeline import Pipeline
from probesite.server.snapshots import is_part_of_the_look, path_of
from probesite.store.episodes import StoredEpisode

_log = logging.getLogger(__name__)
NEVER_CACHE = {"Cache-Control": "no-store"}
FACTS_FIELD = "_s"  # the recorder adds it to every form that is posted
_URL_KEPT = 2000


def router(episodes: Episodes) -> APIRouter:
    routes = APIRouter()

    def exchange_of(
        request: Request, episode: StoredEpisode, effects: Sequence[Effect], form: Mapping[str, str]
    ) -> exchange.Exchange:
        second_host = episodes.addresses.second_host(seen_as=request.url.hostname)
        seen = exchange.Exchange(
            method=request.method,
            path=request.path_params.get("path", ""),
            backend=AppBackend(episode.task, f"{second_host}/e/{episode.id}/" if second_host else None),
            query=dict(request.query_params),
            form=form,
            headers=request.headers,
            effects=effects,
            now=episodes.clock(episode),
            time_scale=episode.task.time_scale,
        )
        return episodes.virtual_clocks.timed(episode.id, seen)

    async def sent(response: exchange.Response, episode: StoredEpisode) -> Response:
        response = await episodes.virtual_clocks.delayed(episode.id, response, episode.task.time_scale)
        return Response(response.body, response.status, {"cache-control": "no-store", **response.headers})

    @routes.get("/e/{episode_id}")
    async def add_slash(episode_id: str) -> Response:
        return RedirectResponse(f"{episodes.get(episode_id).id}/", 307)

    @routes.head("/e/{episode_id}/")
    async def exists(episode_id: str) -> Response:
        episodes.get(episode_id)
        return HTMLResponse(headers=NEVER_CACHE)

    @routes.get("/e/{episode_id}/")
    @routes.get("/e/{episode_id}/{path:path}")
    async def show(request: Request, episode_id: str) -> Response:
        episode = episodes.get(episode_id)
        if is_on_own_app(episode.task):
            if own_port := episodes.own_apps.url_of(episode_id, request.url.hostname or ""):
                return RedirectResponse(own_port, 303, headers=NEVER_CACHE)
            raise ConflictError("This episode is over, and its port is closed.")
        seen, pipeline = exchange_of(request, episode, episodes.effects(episode), {}), _pipeline(episode.task)
        url = (f"{seen.path}?{request.url.query}" if request.url.query else seen.path)[:_URL_KEPT]
        at = episodes.clock(episode)
        _log.debug("Episode %s: GET %r", episode_id, url)
        try:
            with episodes.owning_faults(episode):
                response = await pipeline.handle(seen)
        finally:
            served = Event(type="request", page=secrets.token_hex(6), seq=0, at=at, url=url, traps=pipeline.met)
            await episodes.record(episode, [served])
        if response.status == 200 and is_part_of_the_look(media_type := response.headers.get("content-type", "")):
            episodes.snapshots.keep_file(episode, path_of(request), media_type, response.body)
        return await sent(response, episode)

    @routes.post("/e/{episode_id}/")
    @routes.post("/e/{episode_id}/{path:path}")
    async def submit(request: Request, episode_id: str) -> Response:
        # Before any other wait: once a closing browser has hung up, its body can no longer be read.
        form = await _read_form(request)
        facts = _facts(form.pop(FACTS_FIELD, ""))
        episode = episodes.get(episode_id)
        if is_on_own_app(episode.task):
            raise NotFoundError("This episode has a port of its own. Open its URL to get there.")
        pipeline = _pipeline(episode.task)
        with episodes.owning_faults(episode):
            response = await episodes.apply(
                episode_id, lambda effects: pipeline.handle(exchange_of(request, episode, effects, form)), facts
            )
        return await sent(response, episode)

    return routes


async def _read_form(request: Request) -> dict[str, str]:
    typed: dict[str, str] = {}
    files: dict[str, str] = {}
    async with request.form() as posted:
        for name, value in posted.items():
            if isinstance(value, str):
                typed[name] = value.replace("\r\n", "\n")  # browsers send every line break as CRLF
            elif value.filename:
                sha256 = hashlib.sha256(await value.read()).hexdigest()
                files |= {name: value.filename, f"{name}.sha256": sha256, f"{name}.size": str(value.size)}
    # Only real bytes may give a hash.
    return {name: value for name, value in typed.items() if not name.endswith((".sha256", ".size"))} | files


def _facts(text: str) -> Facts | None:
    try:
        return Facts.model_validate_json(text)
    except ValidationError:
        return None


def _pipeline(task: Task) -> Pipeline:
    return Pipeline(*load_probe(task.probe).traps(task))
