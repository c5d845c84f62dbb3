"""Agents in the screenshot environment: `act`, a model behind HTTP, and `trace`, the reference in its five actions."""

import base64
import contextlib
import logging
import re
import time
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import httpx

from probesite.agents.base import Assignment, Attempt, OutOfTimeError, StoppedError
from probesite.agents.browsers import BROWSER_FAULTS, browser_fault, check_browser, kept_browser
from probesite.agents.redact import redacted
from probesite.core.errors import SetupError, StuckError
from probesite.core.evidence import Closing
from probesite.env.actions import Viewport
from probesite.env.episode import Assist, EnvEpisode
from probesite.env.screen import DEFAULT_VIEWPORT, Screen
from probesite.env.trace import follow_solution
from probesite.grading.clauses import counted
from probesite.grading.text import shortened
from probesite.net.retrying import may_pass, with_retries

_log = logging.getLogger(__name__)

_REFERENCE_BUDGET = 50
_BACKOFF_S = (1, 2, 4, 8)
_NO_ACTION = re.compile(r"\bpars(e|ing)\b|unpars|\b(no|invalid|unsupported) (\w+ )?action", re.IGNORECASE)
_RATE_LIMIT = re.compile(r"rate_?limit_?error", re.IGNORECASE)


class _ServerFaultError(Exception):
    """The model's server went on failing."""


@dataclass(frozen=True)
class Rules:
    viewport: Viewport
    budget: int
    assist: Assist


class TraceAgent:
    name = "trace"
    scripted = True

    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def describe(self) -> dict[str, Any]:
        return {"viewport": self._rules.viewport, "budget": self._rules.budget, "assist": self._rules.assist}

    def check(self) -> None:
        check_browser()

    def close(self) -> None:
        return

    @contextlib.contextmanager
    def worker(self) -> Iterator[Attempt]:
        with kept_browser() as browser:
            screen: Screen | None = None

            def attempt(assignment: Assignment) -> Closing:
                nonlocal screen
                try:
                    screen = screen or Screen(browser(), self._rules.viewport)
                    return self._attempt(screen, assignment)
                except StuckError as error:
                    return Closing(ending="harness_error", problem=f"the reference reveal failed ({error})")
                except BROWSER_FAULTS as error:
                    with contextlib.suppress(*BROWSER_FAULTS):
                        if screen:
                            screen.close()
                    screen = None
                    return browser_fault(error)

            yield attempt

    def _attempt(self, screen: Screen, assignment: Assignment) -> Closing:
        play = self._begin(screen, assignment)
        _follow(screen, play, assignment)
        return play.closing().model_copy(update={"reference_actions": len(play.own_steps) if play.done else None})

    def _begin(self, screen: Screen, assignment: Assignment) -> EnvEpisode:
        rules = self._rules
        return EnvEpisode(
            screen,
            assignment.client,
            assignment.episode,
            probe=assignment.probe,
            budget=rules.budget,
            assist=rules.assist,
        )


class ActAgent(TraceAgent):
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

    def _attempt(self, screen: Screen, assignment: Assignment) -> Closing:
        play = self._begin(screen, assignment)
        try:
            while True:
                png = screen.png()
                (assignment.folder / f"step-{len(play.own_steps)}.png").write_bytes(png)
                if play.over:
                    break
                self._take_turn(play, png, assignment)
        except OutOfTimeError:
            return play.closing("timeout")
        except _ServerFaultError as fault:
            return play.closing("harness_error", problem=str(fault))
        except httpx.HTTPError as error:
            return play.closing("crashed", problem=f"The model server at {self._url} stopped answering: {error}")
        closing = play.closing()
        if not play.done:
            return closing
        # The model's time ends here, and the reference is measured on a copy of the episode.
        elapsed_s = time.monotonic() - assignment.began
        reference = self._reference_length(screen, assignment)
        return closing.model_copy(update={"reference_actions": reference, "elapsed_s": elapsed_s})

    def _take_turn(self, play: EnvEpisode, png: bytes, assignment: Assignment) -> None:
        request = {
            "instruction": play.goal,
            "screenshotBase64": base64.b64encode(png).decode(),
            "trace": [step.action if step.kind else {"type": "invalid"} for step in play.own_steps],
            "stepIndex": len(play.own_steps),
        }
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
        raise _ServerFaultError(f"the model's server failed {tries}; it last answered {failures[-1].status_code}{said}")

    def _reference_length(self, screen: Screen, assignment: Assignment) -> int | None:
        client, assist = assignment.client, self._rules.assist
        copy = client.start(assignment.request)
        play = EnvEpisode(screen, client, copy, probe=assignment.probe, budget=_REFERENCE_BUDGET, assist=assist)
        _follow(screen, play, assignment)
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


def _follow(screen: Screen, play: EnvEpisode, assignment: Assignment) -> None:
    def act(action: dict[str, object]) -> None:
        if play.over:
            raise StuckError("The budget is spent.")
        play.step(action)

    with contextlib.suppress(StuckError):
        if any(step.assisted for step in play.steps):
            # Following it again would close what it opened.
            x, y = screen.target_point()
            act({"type": "click", "x": x, "y": y})
        else:
            follow_solution(screen, act, probe=assignment.probe, goal=play.episode.goal)
