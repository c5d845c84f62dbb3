"""An episode's pages and forms: hands each request to the task's probe, and renders the answer."""

import asyncio
import hashlib
import logging
import secrets
from collections.abc import Sequence
from functools import partial
from urllib.parse import quote

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, JSONResponse, RedirectResponse, Response
from pydantic import ValidationError

from probesite.catalog.registry import load_probe
from probesite.core.evidence import Effect, Event, Facts
from probesite.sdk.templating import templates
from probesite.sdk.web import Asset, Data, Download, Page, Redirect, Reply, Visit, control_key
from probesite.server.episodes import Episodes
from probesite.store.episodes import StoredEpisode

_log = logging.getLogger(__name__)
NEVER_CACHE = {"Cache-Control": "no-store"}
FACTS_FIELD = "_s"  # the recorder adds it to every form that is posted
_URL_KEPT = 2000

_NOT_FOUND = Page(
    "apps/text_page.html",
    {"title": "Page not found", "lead": "We could not find that page. It may have moved.", "sections": []},
    status=404,
)


def router(episodes: Episodes) -> APIRouter:
    routes = APIRouter()

    def visit(request: Request, episode: StoredEpisode, effects: Sequence[Effect]) -> Visit:
        second_host = episodes.addresses.second_host(seen_as=request.url.hostname)
        return Visit(
            task=episode.task,
            effects=effects,
            now=episodes.clock(episode),
            path=request.path_params.get("path", ""),
            query=dict(request.query_params),
            second_host_url=f"{second_host}/e/{episode.id}/" if second_host else None,
        )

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
        seen = visit(request, episode, episodes.effects(episode))
        url = f"{seen.path}?{request.url.query}" if request.url.query else seen.path
        _log.debug("Episode %s: GET %r", episode_id, url[:_URL_KEPT])
        served = Event(type="request", page=secrets.token_hex(6), seq=0, at=seen.now, url=url[:_URL_KEPT])
        await episodes.record(episode, [served])
        with episodes.owning_faults(episode):
            return _respond(load_probe(episode.task.probe).page(seen) or _NOT_FOUND, seen)

    @routes.post("/e/{episode_id}/")
    @routes.post("/e/{episode_id}/{path:path}")
    async def submit(request: Request, episode_id: str) -> Response:
        # Before any other wait: once a closing browser has hung up, its body can no longer be read.
        form = await _read_form(request)
        facts = _facts(form.pop(FACTS_FIELD, ""))
        episode = episodes.get(episode_id)
        probe = load_probe(episode.task.probe)
        with episodes.owning_faults(episode):
            outcome = await episodes.apply(
                episode_id, lambda effects: probe.submit(visit(request, episode, effects), form), facts
            )
            if outcome and outcome.delay_s:
                await asyncio.sleep(outcome.delay_s * episode.task.time_scale)
            reply = outcome.reply if outcome else _NOT_FOUND
            return _respond(reply, visit(request, episode, episodes.effects(episode)))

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


def _respond(reply: Reply, visit: Visit) -> Response:
    match reply:
        case Redirect(to):
            return RedirectResponse(to, 303, headers=NEVER_CACHE)
        case Data(body, status):
            return JSONResponse(dict(body), status, headers=NEVER_CACHE)
        case Download(filename, content, media_type):
            saved_as = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(filename)}"}
            return Response(content, media_type=media_type, headers=NEVER_CACHE | saved_as)
        case Asset(content, media_type, headers, status):
            return Response(content, status, {**NEVER_CACHE, **headers}, media_type)
        case Page():
            return HTMLResponse(_render(reply, visit), reply.status, headers=NEVER_CACHE)


def _render(page: Page, visit: Visit) -> str:
    # Templates get the content and not the task, so that none can print the answer.
    shared = {
        "layout": f"apps/{visit.task.app}/layout.html",
        "path": visit.path,
        "query": visit.query,
        "content": visit.content,
        "site": visit.site,
        "key": partial(control_key, visit.site),
        "overlays": page.overlays,
    }
    if "/" in visit.path:  # our relative links would be wrong from there
        return templates.get_template("notice.html").render(message="There is no such page.")
    chrome = load_probe(visit.task.probe).chrome(visit)
    return templates.get_template(page.template).render({**shared, **chrome, **page.context})
