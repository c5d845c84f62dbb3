"""What the agents of the screenshot environment share: its rules, its screen, and the pictures that are kept."""

import contextlib
from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from probesite.agents.base import Assignment, Attempt, OutOfTimeError
from probesite.agents.browsers import BROWSER_FAULTS, browser_fault, check_browser, kept_browser
from probesite.core.errors import StuckError
from probesite.core.evidence import Closing
from probesite.env.actions import FULL, POINTER, ActionSet, Viewport
from probesite.env.episode import Assist, EnvEpisode
from probesite.env.screen import Screen
from probesite.env.window import Window
from probesite.harness.model import ModelError


@dataclass(frozen=True)
class Rules:
    viewport: Viewport
    budget: int
    assist: Assist
    actions: ActionSet = POINTER


class ScreenshotAgent(ABC):
    def __init__(self, rules: Rules) -> None:
        self._rules = rules

    def describe(self) -> dict[str, Any]:
        rules = self._rules
        actions = None if rules.actions is POINTER else rules.actions.name
        return {"viewport": rules.viewport, "budget": rules.budget, "assist": rules.assist, "actions": actions}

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
                    screen = screen or (Window if self._rules.actions is FULL else Screen)(
                        browser(), self._rules.viewport
                    )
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

    @abstractmethod
    def _play(self, screen: Screen, play: EnvEpisode, assignment: Assignment) -> Closing:
        """Takes the episode's steps."""

    def _attempt(self, screen: Screen, assignment: Assignment) -> Closing:
        client, rules = assignment.client, self._rules
        play = EnvEpisode(
            screen, client, assignment.episode, probe=assignment.probe, budget=rules.budget, assist=rules.assist
        )
        try:
            return self._play(screen, play, assignment)
        except OutOfTimeError:
            return play.closing("timeout")
        except ModelError as fault:
            return play.closing("harness_error", problem=str(fault))


def keep_screenshot(screen: Screen, play: EnvEpisode, assignment: Assignment) -> bytes:
    """`step-N.png` is what the agent sees after N actions of its own."""
    png = screen.png()
    (assignment.folder / f"step-{len(play.own_steps)}.png").write_bytes(png)
    return png
