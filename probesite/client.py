"""A typed client of the control API."""

from typing import Any

import httpx

from probesite.core.errors import ConflictError, InputError, NotFoundError, SetupError, UnavailableError
from probesite.core.evidence import Closing, Evidence
from probesite.core.requests import EpisodeRequest, EpisodeStatus, StartedEpisode, Truth
from probesite.core.scenario_info import ScenarioInfo
from probesite.core.snapshots import Snapshots
from probesite.core.verdict import Verdict

_ERRORS = {404: NotFoundError, 409: ConflictError, 413: InputError, 422: InputError}


class Client:
    """Calls a running server's control API, with one typed method for each route.

    It is safe to share between threads. A refused request raises `InputError`, and a wrong token or a server that does
    not answer raises `SetupError`. `probesite.connect` is a simpler way to do the same things.

    Example:
        import os

        from probesite.client import Client
        from probesite.core.evidence import Closing
        from probesite.core.requests import EpisodeRequest

        client = Client("http://127.0.0.1:8401", os.environ["PROBESITE_TOKEN"])
        episode = client.start(EpisodeRequest(scenario="cookie-banner", seed=3))
        print(client.finish(episode.id, Closing(success=False)).summary)
        client.close()
    """

    def __init__(self, control_url: str, token: str) -> None:
        self._url = control_url
        # No proxy from the environment: one that is set for the agent's model would not find a local server.
        self._http = httpx.Client(
            base_url=control_url, headers={"Authorization": f"Bearer {token}"}, timeout=60, trust_env=False
        )

    def close(self) -> None:
        """Close the client's connections. The server keeps running."""
        self._http.close()

    def scenarios(self) -> list[ScenarioInfo]:
        """List the server's scenarios."""
        return [ScenarioInfo.model_validate(item) for item in self._call("GET", "scenarios")]

    def start(self, request: EpisodeRequest) -> StartedEpisode:
        """Start an episode, and return its id, URL and goal."""
        return StartedEpisode.model_validate(
            self._call("POST", "episodes", request.model_dump_json(exclude_defaults=True))
        )

    def status(self, episode_id: str) -> EpisodeStatus:
        """Return whether an episode is finished, and its verdict so far."""
        return EpisodeStatus.model_validate(self._call("GET", f"episodes/{episode_id}"))

    def truth(self, episode_id: str) -> Truth:
        """Return the answer to an episode's task. Do not show it to the agent."""
        return Truth.model_validate(self._call("GET", f"episodes/{episode_id}/truth"))

    def evidence(self, episode_id: str) -> Evidence:
        """Return all that is recorded about an episode so far."""
        return Evidence.model_validate(self._call("GET", f"episodes/{episode_id}/evidence"))

    def snapshots(self, episode_id: str) -> Snapshots:
        """Return what an episode's pages looked like at each step so far."""
        return Snapshots.model_validate(self._call("GET", f"episodes/{episode_id}/snapshots"))

    def finish(self, episode_id: str, closing: Closing) -> Verdict:
        """End an episode with the agent's report, and return the verdict."""
        return Verdict.model_validate(self._call("POST", f"episodes/{episode_id}/finish", closing.model_dump_json()))

    def _call(self, method: str, path: str, body: str | None = None) -> Any:
        try:
            response = self._http.request(
                method, f"/api/{path}", content=body, headers={"Content-Type": "application/json"}
            )
        except httpx.HTTPError as error:
            raise UnavailableError(
                f"No answer from {self._url} ({error}). Is `probesite serve` running there?"
            ) from error
        if response.status_code == 401:
            raise SetupError(f"{self._url} refused the token. Set PROBESITE_TOKEN to the one that the server printed.")
        if response.status_code == 503 and "json" in response.headers.get("content-type", ""):
            raise UnavailableError(response.json().get("detail"))
        if response.status_code == 500 and "json" in response.headers.get("content-type", ""):
            raise SetupError(response.json().get("detail"))
        if response.is_server_error:
            raise SetupError(f"The server at {self._url} failed with status {response.status_code}. See its log.")
        is_json = response.headers.get("content-type", "").startswith("application/json")
        if not is_json or (path == "scenarios" and response.status_code == 404):
            raise SetupError(f"{self._url} is not a control port. Use the control URL that `probesite serve` printed.")
        if response.is_error:
            raise _ERRORS.get(response.status_code, SetupError)(response.json().get("detail"))
        return response.json()
