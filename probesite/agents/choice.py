"""Makes the agent that a run's flags name."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, cast, get_args

from probesite.agents.base import Agent
from probesite.agents.command import CommandAgent
from probesite.core.errors import InputError, unknown
from probesite.net.urls import checked_url

BUILT_IN = ("reference", "naive", "act", "trace", "harness")
IN_THE_ENVIRONMENT = ("act", "trace")
_SIDES = range(200, 4097)


@dataclass(frozen=True)
class AgentChoice:
    name: str | None = None
    command: Sequence[str] = ()
    act_url: str | None = None
    viewport: str | None = None
    budget: int | None = None
    assist: str | None = None
    harness: Mapping[str, Any] = field(default_factory=dict)

    def make(self) -> Agent:
        self._check()
        if self.name is None:
            return CommandAgent(self.command)
        # Only now, so that running a command does not load Playwright.
        from probesite.agents import harness, screenshot, scripted
        from probesite.env.episode import DEFAULT_BUDGET, Assist
        from probesite.env.screen import DEFAULT_VIEWPORT

        if self.name == "harness":
            return harness.HarnessAgent(self.harness, self._size() or scripted.DEFAULT_VIEWPORT)
        if self.name not in IN_THE_ENVIRONMENT:
            return scripted.ScriptedAgent(self.name, self._size() or scripted.DEFAULT_VIEWPORT)
        if self.assist not in (None, *get_args(Assist)):
            raise InputError(unknown("kind of --assist", str(self.assist), get_args(Assist)))
        assist = cast(Assist, self.assist or "none")
        rules = screenshot.Rules(self._size() or DEFAULT_VIEWPORT, self.budget or DEFAULT_BUDGET, assist)
        return (
            screenshot.ActAgent(checked_url(self.act_url, "--act-url"), rules)
            if self.act_url
            else screenshot.TraceAgent(rules)
        )

    def _check(self) -> None:
        name = self.name
        if name and self.command:
            raise InputError(f"Both --agent {name} and a command ({self.command[0]}) were given. Give one of them.")
        if not name and not self.command:
            raise InputError("No agent was given. End with `-- COMMAND {url} {goal}`, or try --agent reference.")
        if name and name not in BUILT_IN:
            raise InputError(
                f"{unknown('agent', name, BUILT_IN)} For your own, end with `-- COMMAND {{url}} {{goal}}`."
            )
        if (name == "act") != bool(self.act_url):
            raise InputError("--agent act and --act-url URL go together. Give both, or neither.")
        if name not in IN_THE_ENVIRONMENT and (self.budget or self.assist not in (None, "none")):
            raise InputError(
                "--budget and --assist are rules of the screenshot environment. Use them with --agent act."
            )
        if self.harness and name != "harness":
            raise InputError(
                f"harness.{next(iter(self.harness))} is a setting of --agent harness. Give that, or drop it."
            )
        if self.command and self.viewport:
            raise InputError("A command opens its own browser, so --viewport cannot reach it. Set the size there.")

    def _size(self) -> tuple[int, int] | None:
        if self.viewport is None:
            return None
        found = re.fullmatch(r"([0-9]{1,5})[xX×]([0-9]{1,5})", self.viewport)
        if not found or int(found[1]) not in _SIDES or int(found[2]) not in _SIDES:
            raise InputError(f"Bad --viewport {self.viewport!r}. Write it like 1440x900, with sides of 200 to 4096.")
        return int(found[1]), int(found[2])
