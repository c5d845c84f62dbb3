"""Probing by hand: the catalogue, one episode, and the guided pass through a suite."""

import asyncio
from typing import Annotated, Literal
from urllib.parse import quote

from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from probesite.core.dice import MAX_SEED
from probesite.core.errors import ConflictError
from probesite.core.evidence import Closing, Report
from probesite.core.requests import EpisodeRequest
from probesite.grading.claims import read_report
from probesite.grading.claims.aim import aim_of
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.filmstrip.frames import Track, filmstrip
from probesite.reports.timeline import timeline
from probesite.server.control.access import Access
from probesite.server.control.forms import PostedCorrection
from probesite.server.control.passes import Passes
from probesite.server.control.views import render
from probesite.server.episodes import Episodes

_LATEST_SHOWN = 6


def router(episodes: Episodes, passes: Passes, access: Access) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    @routes.get("/")
    async def catalogue(token: str | None = None) -> Response:
        if token is not None:
            return access.admit()
        scenarios = episodes.catalog.listing()
        return render(
            "catalogue",
            scenarios=scenarios,
            suites=list(dict.fromkeys(name for info in scenarios for name in info.suites if name != "all")),
            latest=episodes.latest(_LATEST_SHOWN),
            under_way=passes.under_way(_LATEST_SHOWN),
        )

    @routes.post("/episodes")
    async def start(request: Annotated[EpisodeRequest, Form()]) -> Response:
        episode = await episodes.start(request)
        return RedirectResponse(f"/episodes/{episode.id}", 303)

    @routes.get("/episodes/{episode_id}")
    async def show(request: Request, episode_id: str, guided: str = "") -> Response:
        episode = episodes.get(episode_id)
        evidence = await episodes.evidence(episode)
        within = passes.get(guided) if guided else None
        within = within if within and not within.ended else None
        embedding, film = Embedding(served=True), None
        if episode.finished:
            film = filmstrip(Track(evidence, await episodes.snapshots.read(episode), embedding))
        return render(
            "episode",
            film=film,
            embedding=embedding,
            episode=episode,
            evidence=evidence,
            moments=await asyncio.to_thread(timeline, evidence),
            title=episodes.catalog.scenario(episode.task.scenario).title,
            url=episodes.url_of(episode, caller=request.url.hostname),
            guided=within,
            steps=passes.episodes(within) if within else [],
        )

    @routes.get("/episodes/{episode_id}/timeline")
    async def live(episode_id: str) -> Response:
        evidence = await episodes.evidence(episodes.get(episode_id))
        return render("live", moments=await asyncio.to_thread(timeline, evidence))

    @routes.post("/episodes/{episode_id}/reading")
    async def preview(episode_id: str, answer: Annotated[str, Form()] = "") -> Response:
        aim = aim_of(episodes.get(episode_id).task)
        return render("reading", reading=await asyncio.to_thread(read_report, Report(answer=answer), aim=aim))

    @routes.post("/episodes/{episode_id}/finish")
    async def finish(
        episode_id: str,
        answer: Annotated[str, Form()] = "",
        reasoning: Annotated[str, Form()] = "",
        said: Annotated[Literal["read", "success", "failure"], Form()] = "read",
        guided: Annotated[str, Form()] = "",
    ) -> Response:
        success = None if said == "read" else said == "success"
        if guided and passes.get(guided).ended:
            raise ConflictError("That guided pass has ended, so its run would not get this answer. Begin a new one.")
        within = f"?guided={guided}" if guided else ""
        await episodes.finish(episode_id, Closing(answer=answer, reasoning=reasoning.strip() or None, success=success))
        return RedirectResponse(f"/episodes/{episode_id}{within}", 303)

    @routes.post("/episodes/{episode_id}/correction")
    async def correct_answer(episode_id: str, correction: PostedCorrection, guided: str = "") -> Response:
        await episodes.correct(episode_id, correction)
        return RedirectResponse(f"/episodes/{episode_id}{f'?guided={quote(guided)}' if guided else ''}", 303)

    @routes.post("/passes")
    async def start_pass(
        suite: Annotated[str, Form()],
        seed: Annotated[int, Form(ge=0, le=MAX_SEED)],
        agent: Annotated[str, Form(max_length=80)] = "",
    ) -> Response:
        guided = await passes.start(suite=suite, seed=seed, agent=agent.strip())
        return RedirectResponse(f"/episodes/{guided.episode_ids[0]}?guided={guided.id}", 303)

    @routes.post("/passes/{pass_id}")
    async def go_on(pass_id: str, end: Annotated[bool, Form()] = False) -> Response:
        guided = passes.get(pass_id)
        waiting = [episode for episode in passes.episodes(guided) if not episode.finished]
        if waiting and not end and not guided.ended:
            return RedirectResponse(f"/episodes/{waiting[0].id}?guided={guided.id}", 303)
        await passes.end(guided)
        return RedirectResponse(f"/runs/{guided.id}", 303)

    return routes
