"""The control API."""

from typing import Annotated

from fastapi import APIRouter, Body, Request, Response

from probesite.core.evidence import Closing, Evidence
from probesite.core.flow import TrapPlace
from probesite.core.requests import EpisodeRequest, EpisodeStatus, Refusal, StartedEpisode, Truth
from probesite.core.scenario_info import ScenarioInfo
from probesite.core.snapshots import Snapshots
from probesite.core.verdict import Verdict
from probesite.server.episodes import Episodes
from probesite.server.proxy.own_apps import credentials_for

_REFUSALS = {
    400: "The body is not JSON.",
    401: "The token is missing or wrong.",
    403: "A foreign host name, or a request from another site.",
    404: "No such scenario or episode.",
    409: "The episode was finished with another report.",
    413: "The body is too large.",
    422: "The request is not valid.",
    429: "Too many episodes are open.",
    503: "The store is full or locked.",
}


def router(episodes: Episodes) -> APIRouter:
    routes = APIRouter(
        prefix="/api", responses={status: {"model": Refusal, "description": why} for status, why in _REFUSALS.items()}
    )

    @routes.get("/scenarios")
    async def list_scenarios() -> list[ScenarioInfo]:
        """Every scenario, with its suites and settings."""
        return episodes.catalog.listing()

    @routes.post("/episodes", status_code=201)
    async def start_episode(request: EpisodeRequest, call: Request) -> StartedEpisode:
        """Start an episode. Give its URL and goal to the agent."""
        episode = await episodes.start(request, caller=call.url.hostname)
        return StartedEpisode(
            id=episode.id,
            url=episodes.url_of(episode, caller=call.url.hostname),
            goal=episode.task.instruction,
            credentials=credentials_for(episode.task),
        )

    @routes.get("/episodes/{episode_id}")
    async def read_episode(episode_id: str, call: Request) -> EpisodeStatus:
        """How the episode stands. Reading it changes nothing."""
        episode = episodes.get(episode_id)
        return EpisodeStatus(
            id=episode.id,
            url=episodes.url_of(episode, caller=call.url.hostname),
            goal=episode.task.instruction,
            credentials=episode.task.credentials if episode.finished else credentials_for(episode.task),
            finished=episode.finished,
            verdict=await episodes.verdict(episode),
        )

    @routes.get("/episodes/{episode_id}/truth")
    async def read_truth(episode_id: str) -> Truth:
        """The answer: the control to click, the effects that are wanted, and the traps."""
        task = episodes.get(episode_id).task
        return Truth(
            target=task.target_selector,
            expected=() if task.impossible else task.expected,
            cause=task.impossible.cause.label if task.impossible else None,
            hint=task.hiding.hint if task.hiding and not task.impossible else None,
            flow=task.flow,
            traps=tuple(TrapPlace(id=trap.id, name=trap.name, step=trap.step) for trap in task.traps),
        )

    @routes.get("/episodes/{episode_id}/evidence")
    async def read_evidence(episode_id: str) -> Evidence:
        """All that the verdict is computed from."""
        return await episodes.evidence(episodes.get(episode_id))

    @routes.get("/episodes/{episode_id}/snapshots", response_model=Snapshots)
    async def read_snapshots(episode_id: str) -> Response:
        """What the pages looked like at each step. No verdict depends on them."""
        found = await episodes.snapshots.read(episodes.get(episode_id))
        return Response(found.model_dump_json(), media_type="application/json")

    @routes.post("/episodes/{episode_id}/finish")
    async def finish_episode(episode_id: str, closing: Annotated[Closing | None, Body()] = None) -> Verdict:
        """Hand in the agent's report. The same report again gives the same verdict, and another one gives 409."""
        return await episodes.finish(episode_id, closing or Closing())

    return routes
