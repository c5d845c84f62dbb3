"""`--agent act`: a model behind an HTTP server that speaks the IGG benchmark's protocol."""

import base64
import logging
import re
import time
from typing import Any

import httpx

from probesite.agents.base import Assignment, OutOfTimeError, StoppedError
from probesite.agents.redact import redacted
from probesite.agents.screenshot import Rules, ScreenshotAgent, keep_screenshot
from probesite.agents.trace import follow_reference
from probesite.core.errors import SetupError
from probesite.core.evidence import Closing
from probesite.env.episode import EnvEpisode
from probesite.env.screen import DEFAULT_VIEWPORT, Screen
from probesite.env.window import Window
from probesite.grading.clauses import counted
from probesite.grading.text import shortened
from probesite.harness.model import ModelError
from probesite.net.retrying import may_pass, with_retries

_log = logging.getLogger(__name__)

_REFERENCE_BUDGET = 50
_BACKOFF_S = (1, 2, 4, 8)
_NO_ACTION = re.compile(r"\bpars(e|ing)\b|unpars|\b(no|invalid|unsupported) (\w+ )?action", re.IGNORECASE)
_RATE_LIMIT = re.compile(r"rate_?limit_?error", re.IGNORECASE)


class ActAgent(ScreenshotAgent):
    name = "act"
    scripted = False

    def __init__(self, url: str, rules: Rules) -> None:
        super().__init__(rules)
        self._url = url.removesuffix("/act")
        self._http = httpx.Client(base_url=self._url, trust_env=False)
        self._model_id: str | None = None

    def describe(self) -> dict[str, Any]:
        return {**super().describe(), "act_url": redacted([self._url])[0], "model_id": self._model_id}

    def check(self) -> None:
        try:
            health = self._http.get("/health", timeout=30).json()
        except (httpx.HTTPError, ValueError) as error:
            raise SetupError(
                f"{self._url}/health gave no JSON ({error}). Start the model server, or change --act-url."
            ) from error
        if not isinstance(health, dict) or health.get("ok") is not True:
            raise SetupError(f'{self._url}/health did not answer {{"ok": true}}. Wait for the model to load.')
        self._model_id = str(health["modelId"]) if "modelId" in health else None
        if self._rules.viewport != DEFAULT_VIEWPORT:
            _log.warning(
                "Warning: IGG's model servers assume a viewport of 1440x900, and this run has %dx%d."
                " If yours is one of them, its points will be in the wrong places.",
                *self._rules.viewport,
            )
        super().check()

    def close(self) -> None:
        self._http.close()

    def _play(self, screen: Screen, play: EnvEpisode, assignment: Assignment) -> Closing:
        try:
            png = keep_screenshot(screen, play, assignment)
            while not play.over:
                self._take_turn(screen, play, png, assignment)
                png = keep_screenshot(screen, play, assignment)
        except httpx.ConnectError as error:  # the model was never asked
            raise ModelError(f"the model's server could not be reached ({error})") from error
        except httpx.HTTPError as error:
            return play.closing("crashed", problem=f"The model server at {self._url} stopped answering: {error}")
        closing = play.closing()
        if not play.done or isinstance(screen, Window):
            return closing
        # The model's time ends here, and the reference is measured on a copy of the episode.
        elapsed_s = time.monotonic() - assignment.began
        reference = self._reference_length(screen, assignment)
        return closing.model_copy(update={"reference_actions": reference, "elapsed_s": elapsed_s})

    def _take_turn(self, screen: Screen, play: EnvEpisode, png: bytes, assignment: Assignment) -> None:
        request: dict[str, Any] = {
            "instruction": play.goal,
            "screenshotBase64": base64.b64encode(png).decode(),
            "trace": [step.action if step.kind else {"type": "invalid"} for step in play.own_steps],
            "stepIndex": len(play.own_steps),
        }
        if isinstance(screen, Window):
            request |= {"browser": screen.state(), "error": play.steps[-1].error if play.steps else None}
        reply = self._ask(request, assignment)
        error = None if reply.get("ok") else str(reply.get("error") or "the reply did not say `ok: true`")
        raw_text = reply.get("rawText")
        play.step(reply.get("action"), raw_text=None if raw_text is None else str(raw_text), error=error)

    def _ask(self, request: dict[str, Any], assignment: Assignment) -> dict[str, Any]:
        """A server that is busy or failing is asked again, and that costs the model no step."""
        failures: list[httpx.Response] = []

        def send() -> httpx.Response:
            timeout_s = assignment.timeout_s + 1
            response = assignment.wait_for(lambda: self._http.post("/act", json=request, timeout=timeout_s))
            if _is_the_servers_fault(response):
                failures.append(response)
            return response

        def wait(seconds: float) -> bool:
            return assignment.wait_for(lambda: assignment.stop.wait(seconds))

        try:
            response = with_retries(send, _BACKOFF_S, wait, _is_the_servers_fault)
            if response not in failures:
                return _reply(response)
        except (OutOfTimeError, httpx.HTTPError):
            if not failures:
                raise
        if assignment.stop.is_set():
            raise StoppedError
        said = f" and said “{shortened(str(error), 200)}”" if (error := _reply(failures[-1]).get("error")) else ""
        tries = counted(len(failures), "time")
        raise ModelError(f"the model's server failed {tries}; it last answered {failures[-1].status_code}{said}")

    def _reference_length(self, screen: Screen, assignment: Assignment) -> int | None:
        client, assist = assignment.client, self._rules.assist
        copy = client.start(assignment.request)
        play = EnvEpisode(screen, client, copy, probe=assignment.probe, budget=_REFERENCE_BUDGET, assist=assist)
        follow_reference(screen, play, assignment)
        client.finish(copy.id, play.closing())
        return len(play.own_steps) if play.done else None


def _reply(response: httpx.Response) -> dict[str, Any]:
    try:
        return dict(response.json())
    except (ValueError, TypeError, RecursionError):
        return {"error": f"HTTP {response.status_code} with no JSON object"}


def _is_the_servers_fault(response: httpx.Response) -> bool:
    reply = _reply(response)
    error = "" if reply.get("ok") else str(reply.get("error"))
    # IGG's servers also answer 500 when the model's words hold no action, and that is the model's own miss.
    if response.status_code == 500 and _NO_ACTION.search(error):
        return False
    return may_pass(response) or bool(_RATE_LIMIT.search(error))
