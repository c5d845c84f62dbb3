"""Puts the control port together."""

from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from starlette.exceptions import HTTPException

from probesite import __version__
from probesite.core import limits
from probesite.core.errors import ProbesiteError, describe_invalid
from probesite.server.control import dashboard, episode_pages, routes, runs
from probesite.server.control.access import Access
from probesite.server.control.passes import Passes
from probesite.server.control.views import render
from probesite.server.episodes import Episodes
from probesite.server.guards import BodyLimit
from probesite.server.static import Assets
from probesite.server.status import http_status


def control_app(episodes: Episodes, passes: Passes, access: Access, *, runs_dir: Path) -> FastAPI:
    # FastAPI's own docs pages load from a CDN, so `/docs` is rendered here from the same schema.
    app = FastAPI(title="probesite control API", version=__version__, docs_url=None, redoc_url=None)

    @app.exception_handler(ProbesiteError)
    async def our_error(request: Request, error: ProbesiteError) -> Response:
        return _refuse(request, str(error), http_status(error))

    @app.exception_handler(RequestValidationError)
    async def invalid_body(request: Request, error: RequestValidationError) -> Response:
        return _refuse(request, f"The request is not valid. {describe_invalid(error.errors())}.", 422)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        response = _refuse(request, error.detail, error.status_code)
        response.headers.update(error.headers or {})
        return response

    @app.get("/healthz")
    async def health() -> dict[str, bool]:
        """Answers once the server is up. It needs no token."""
        return {"ok": True}

    @app.get("/docs", include_in_schema=False)
    async def docs() -> Response:
        return render("api", schema=app.openapi())

    app.include_router(routes.router(episodes), dependencies=[Depends(access.require_token)])
    for pages in (
        dashboard.router(episodes, passes, access),
        episode_pages.router(episodes, passes),
        runs.router(runs_dir),
    ):
        app.include_router(pages, dependencies=[Depends(access.require_browser)])
    app.mount("/static", Assets())
    app.add_middleware(
        BodyLimit,
        limit_for=lambda path, _: limits.REPORT_BYTES if path.endswith(("/finish", "/reading")) else limits.FORM_BYTES,
    )
    return app


def _refuse(request: Request, message: str, status: int) -> Response:
    if request.url.path.startswith("/api/"):
        return JSONResponse({"detail": message}, status)
    return render("refusal", status=status, message=message)
