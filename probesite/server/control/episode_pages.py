"""The pages of the episodes in the server's store: starting one by hand, watching it, and grading its answer."""

import asyncio
from typing import Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Form, Request
from fastapi.responses import RedirectResponse, Response

from probesite.core.evidence import FAULT, Evidence
from probesite.core.own_app import OwnApp
from probesite.core.requests import EpisodeRequest
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.filmstrip.frames import Track, filmstrip
from probesite.reports.timeline import timeline
from probesite.server.control.forms import PostedAnswer, PostedCorrection
from probesite.server.control.paging import AskedPage
from probesite.server.control.passes import Passes
from probesite.server.control.views import STEPS_LISTED, paged_steps, render
from probesite.server.episodes import WAS_DOWN, Episodes
from probesite.store.episodes import StoredEpisode

_EPISODES_LISTED = 50


def router(episodes: Episodes, passes: Passes) -> APIRouter:
    routes = APIRouter(include_in_schema=False)

    def state_of(episode: StoredEpisode) -> str:
        """An open page reloads when this changes, since what it offers is then out of date."""
        guided = passes.holding(episode.id)
        return "finished" if episode.finished else "pass-ended" if guided and guided.ended else "open"

    @routes.get("/episodes")
    async def list_episodes(paging: AskedPage) -> Response:
        page = paging.of(episodes.latest_ids(paging.words), _EPISODES_LISTED)
        return render("episodes", page=page, episodes=episodes.each_of(page.items))

    @routes.post("/episodes")
    async def start(request: Annotated[EpisodeRequest, Form()]) -> Response:
        episode = await episodes.start(request)
        return RedirectResponse(f"/episodes/{episode.id}", 303)

    @routes.get("/episodes/{episode_id}")
    async def show(request: Request, episode_id: str, paging: AskedPage, guided: str = "") -> Response:
        """`guided` is accepted and not needed: an episode is shown in its pass by whichever link it is reached."""
        episode, within = episodes.get(episode_id), passes.holding(episode_id)
        evidence, app = await episodes.evidence(episode), OwnApp.of(episode.task)
        shown: dict[str, Any] = {
            "episode": episode,
            "evidence": evidence,
            "title": next((s.title for s in episodes.catalog.listing() if s.id == episode.task.scenario), None),
            "guided": within,
            "tasks": passes.episodes(within) if within else [],
            "has_run": within and passes.has_run(within),
            "place_in_run": within and passes.place_in_run(within, episode),
        }
        if episode.finished:
            moments = await asyncio.to_thread(timeline, evidence)
            embedding = Embedding(served=True)
            film = filmstrip(Track(evidence, await episodes.snapshots.read(episode), embedding))
            return render("verdict", **shown, **paged_steps(moments, paging), film=film, embedding=embedding)
        has_lost_its_port = app and not episodes.own_apps.url_of(episode_id, "localhost")
        return render(
            "episode",
            **shown,
            **await _live_view(evidence),
            state=state_of(episode),
            url=None if has_lost_its_port else episodes.url_of(episode, caller=request.url.hostname),
            account=app and app.account,
        )

    @routes.get("/episodes/{episode_id}/timeline")
    async def live(episode_id: str) -> Response:
        episode = episodes.get(episode_id)
        response = render("live", **await _live_view(await episodes.evidence(episode)))
        response.headers["Episode-State"] = state_of(episode)
        return response

    @routes.post("/episodes/{episode_id}/reading")
    async def preview(episode_id: str, closing: PostedAnswer) -> Response:
        episode = episodes.get(episode_id)
        evidence = await episodes.evidence(episode)
        response = render(
            "reading",
            verdict=await episodes.preview(episode, closing),
            closing=closing,
            evidence=evidence,
        )
        response.headers["Episode-State"] = state_of(episode)
        return response

    @routes.post("/episodes/{episode_id}/finish")
    async def finish(episode_id: str, closing: PostedAnswer, guided: Annotated[str, Form()] = "") -> Response:
        await (passes.finish(guided, episode_id, closing) if guided else episodes.finish(episode_id, closing))
        return _back_to(episode_id, guided)

    @routes.post("/episodes/{episode_id}/correction")
    async def correct_answer(episode_id: str, correction: PostedCorrection, guided: str = "") -> Response:
        episode, within = episodes.get(episode_id), passes.holding(episode_id)
        await episodes.correct(episode_id, correction)
        if within:
            await passes.correct_in_run(within, episode, correction)
        return _back_to(episode_id, guided)

    return routes


async def _live_view(evidence: Evidence) -> dict[str, Any]:
    fault = evidence.noted(FAULT)
    if not evidence.opened:  # a restart does not count against a task that is first opened after it
        return {"moments": [], "most": STEPS_LISTED, "fault": None if fault == WAS_DOWN else fault}
    return {"moments": await asyncio.to_thread(timeline, evidence), "most": STEPS_LISTED, "fault": fault}


def _back_to(episode_id: str, guided: str) -> Response:
    return RedirectResponse(f"/episodes/{episode_id}{f'?guided={quote(guided)}' if guided else ''}", 303)
