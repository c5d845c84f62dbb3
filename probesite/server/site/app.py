"""Puts the site together."""

import contextlib
from collections.abc import AsyncIterator

from fastapi import FastAPI, Request
from fastapi.responses import HTMLResponse, RedirectResponse, Response
from pydantic import ValidationError
from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect

from probesite.core import limits
from probesite.core.errors import InputError, ProbesiteError, describe_invalid
from probesite.core.requests import EpisodeRequest
from probesite.sdk.templating import templates
from probesite.server.episodes import Episodes
from probesite.server.guards import BodyLimit
from probesite.server.site import events, pages
from probesite.server.static import Assets
from probesite.server.status import http_status


def site_app(episodes: Episodes) -> FastAPI:
    @contextlib.asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        yield
        await episodes.own_apps.close()

    app = FastAPI(openapi_url=None, redirect_slashes=False, lifespan=lifespan)

    @app.exception_handler(ProbesiteError)
    async def explain(request: Request, error: ProbesiteError) -> Response:
        return _notice(str(error), http_status(error))

    @app.exception_handler(ClientDisconnect)
    async def hung_up(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.get("/")
    async def front_door() -> Response:
        return _notice("This is probesite's site port. Open the URL of an episode, which ends in /e/<id>/.", 200)

    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        return {"ok": True}

    @app.get("/s/{scenario}")
    async def start(scenario: str, seed: str = "1") -> Response:
        try:
            request = EpisodeRequest.model_validate({"scenario": scenario, "seed": seed})
        except ValidationError as error:
            raise InputError(f"This link is not right. {describe_invalid(error.errors())}.") from error
        episode = await episodes.start(request)
        return RedirectResponse(f"../e/{episode.id}/", 303, headers=pages.NEVER_CACHE)

    app.include_router(events.router(episodes))
    app.include_router(pages.router(episodes))
    app.mount("/static", Assets(cache_control="max-age=600"))  # a kept browser asks for each file once
    app.add_middleware(BodyLimit, limit_for=_body_limit)
    return app


def _body_limit(path: str, headers: Headers) -> int:
    return limits.UPLOAD_BYTES if headers.get("content-type", "").startswith("multipart/") else limits.FORM_BYTES


def _notice(message: str, status: int) -> Response:
    return HTMLResponse(templates.get_template("notice.html").render(message=message), status)
