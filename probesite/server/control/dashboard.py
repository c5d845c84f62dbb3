"""The dashboard's first page, and the guided passes that begin there."""

import secrets
from typing import Annotated

from fastapi import APIRouter, Form
from fastapi.responses import RedirectResponse, Response

from probesite.core.dice import MAX_SEED
from probesite.server.control.access import Access
from probesite.server.control.passes import Passes
from probesite.server.control.views import render
from probesite.server.episodes import Episodes

_LATEST_SHOWN = 6


def router(episodes: Episodes, passes: Passes, access: Access) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/")
    async def catalogue(token: str | None = None, no_run: bool = False) -> Response:
        if token is not None:
            return access.admit()
        scenarios = episodes.catalog.listing()
        return render(
            "catalogue",
            scenarios=scenarios,
            suites=list(dict.fromkeys(name for info in scenarios for name in info.suites if name != "all")),
            latest=episodes.each_of(episodes.latest_ids(most=_LATEST_SHOWN)),
            under_way=[(each, sum(e.finished for e in passes.episodes(each))) for each in passes.under_way()],
            form_key=secrets.token_hex(8),
            no_run=no_run,
        )

    @routes.post("/passes")
    async def start_pass(
        suite: Annotated[str, Form()],
        seed: Annotated[int, Form(ge=0, le=MAX_SEED)],
        agent: Annotated[str, Form(max_length=80)] = "",
        form_key: Annotated[str, Form(max_length=80)] = "",
    ) -> Response:
        guided = await passes.start(suite=suite, seed=seed, agent=agent.strip(), form_key=form_key)
        return RedirectResponse(f"/episodes/{guided.episode_ids[0]}?guided={guided.id}", 303)

    @routes.post("/passes/{pass_id}")
    async def go_on(pass_id: str, end: Annotated[bool, Form()] = False) -> Response:
        guided = passes.get(pass_id)
        waiting = [episode for episode in passes.episodes(guided) if not episode.finished]
        if waiting and not end and not guided.ended:
            return RedirectResponse(f"/episodes/{waiting[0].id}?guided={guided.id}", 303)
        await passes.end(pass_id)
        return RedirectResponse(f"/runs/{guided.id}" if passes.has_run(guided) else "/?no_run=true", 303)

    @routes.post("/passes/{pass_id}/delete")
    async def delete_pass(pass_id: str) -> Response:
        await passes.delete(pass_id)
        return RedirectResponse("/", 303)

    return routes
