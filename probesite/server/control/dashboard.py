"""Probing by hand: start an episode, copy its goal and URL, paste the answer, see the verdict."""

from typing import Annotated, Any, Literal

from fastapi import APIRouter, Form
from fastapi.responses import HTMLResponse, RedirectResponse, Response

from probesite.core.api import EpisodeRequest
from probesite.core.evidence import Closing
from probesite.server.control.access import Access
from probesite.server.episodes import Episodes
from probesite.server.templating import templates

_LATEST_SHOWN = 15


def render(name: str, *, status: int = 200, **context: Any) -> Response:
    html = templates.get_template(f"dashboard/{name}.html").render(context)
    return HTMLResponse(html, status, headers={"Cache-Control": "no-store"})


def router(episodes: Episodes, access: Access) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/")
    async def catalogue(token: str | None = None) -> Response:
        if token is not None:
            return access.admit()
        return render("catalogue", scenarios=episodes.catalog.listing(), latest=episodes.latest(_LATEST_SHOWN))

    @routes.post("/episodes")
    async def start(request: Annotated[EpisodeRequest, Form()]) -> Response:
        episode = await episodes.start(request)
        return RedirectResponse(f"/episodes/{episode.id}", 303)

    @routes.get("/episodes/{episode_id}")
    async def show(episode_id: str) -> Response:
        episode = episodes.get(episode_id)
        return render(
            "episode",
            episode=episode,
            scenario=episodes.catalog.scenario(episode.task.scenario),
            url=episodes.addresses.episode_url(episode.id),
            effects=episodes.effects(episode),
        )

    @routes.post("/episodes/{episode_id}/finish")
    async def finish(
        episode_id: str,
        answer: Annotated[str, Form()] = "",
        reasoning: Annotated[str, Form()] = "",
        said: Annotated[Literal["read", "success", "failure"], Form()] = "read",
    ) -> Response:
        success = None if said == "read" else said == "success"
        await episodes.finish(episode_id, Closing(answer=answer, reasoning=reasoning.strip() or None, success=success))
        return RedirectResponse(f"/episodes/{episode_id}", 303)

    return routes
