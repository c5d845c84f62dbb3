"""`--agent trace`: the reference solution, carried out with the screenshot environment's actions alone."""

import contextlib
from collections.abc import Callable
from typing import Any

from probesite.agents.base import Assignment
from probesite.agents.screenshot import ScreenshotAgent, keep_screenshot
from probesite.agents.window_driver import Act, InformedWindowDriver, WindowDriver
from probesite.catalog.registry import load_probe
from probesite.client import Client
from probesite.core.errors import StuckError
from probesite.core.evidence import Closing, Report
from probesite.core.own_app import is_on_own_app
from probesite.core.requests import StartedEpisode
from probesite.env.episode import EnvEpisode
from probesite.env.screen import Screen
from probesite.env.trace import follow_solution
from probesite.env.window import Window


class TraceAgent(ScreenshotAgent):
    name = "trace"
    scripted = True

    def _play(self, screen: Screen, play: EnvEpisode, assignment: Assignment) -> Closing:
        def after_each_step() -> None:
            keep_screenshot(screen, play, assignment)
            assignment.checkpoint()

        after_each_step()
        follow_reference(screen, play, assignment, after_each_step)
        return play.closing().model_copy(update={"reference_actions": len(play.own_steps) if play.done else None})


def follow_reference(
    screen: Screen, play: EnvEpisode, assignment: Assignment, after_each_step: Callable[[], None] = lambda: None
) -> None:
    def act(action: dict[str, Any]) -> None:
        if play.over:
            raise StuckError("The budget is spent.")
        play.step(action)
        after_each_step()

    with contextlib.suppress(StuckError):
        if isinstance(screen, Window):
            solve_in_a_window(screen, act, assignment.client, play.episode)
        elif any(step.assisted for step in play.steps):
            # Following it again would close what it opened.
            x, y = screen.target_point()
            act({"type": "click", "x": x, "y": y})
        else:
            follow_solution(screen, act, probe=assignment.probe, goal=play.episode.goal)


def solve_in_a_window(window: Window, act: Act, client: Client, episode: StartedEpisode) -> None:
    """Does the task, and answers with the truth."""
    task, account = client.evidence(episode.id).task, episode.credentials
    driver = (
        InformedWindowDriver(window, act, account, lambda: client.evidence(episode.id).effects)
        if is_on_own_app(task)
        else WindowDriver(window, act, account)
    )
    try:
        report = load_probe(task.probe).solve_knowing(driver, task)
    except StuckError as error:
        report = Report(answer=f"I could not finish the task. {error}")
    said = {"text": "\n\n".join(filter(None, (report.answer, report.reasoning))), "success": report.success}
    act({"type": "answer", **{name: value for name, value in said.items() if value is not None}})
