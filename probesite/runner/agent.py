"""Makes the agent that a run's options name."""

from typing import cast

from probesite.agents.base import Agent
from probesite.agents.command import CommandAgent
from probesite.agents.function import FunctionAgent
from probesite.core.errors import InputError
from probesite.net.urls import checked_url
from probesite.runner.config import SCREENSHOT_AGENTS, RunConfig


def make_agent(config: RunConfig) -> Agent:
    agent = config.agent
    if not agent:
        raise InputError("No agent was given. End with `-- COMMAND {url} {goal}`, or try --agent reference.")
    if isinstance(agent, tuple):
        return CommandAgent(agent)
    if not isinstance(agent, str):
        return FunctionAgent(agent)
    # Only now, so that running a command does not load Playwright.
    from probesite.agents import harness, screenshot, scripted
    from probesite.env.episode import DEFAULT_BUDGET, Assist
    from probesite.env.screen import DEFAULT_VIEWPORT

    if agent == "harness":
        viewport = config.viewport or scripted.DEFAULT_VIEWPORT
        made = harness.HarnessAgent(config.harness_settings, viewport, config.llm_api or "chat", config.llm_fields)
        if not (config.models and config.uses_gateway):
            raise InputError("--agent harness needs a model. Give --model NAME and --llm-url URL.")
        return made
    if agent not in SCREENSHOT_AGENTS:
        return scripted.ScriptedAgent(agent, config.viewport or scripted.DEFAULT_VIEWPORT)
    assist = cast(Assist, config.assist or "none")
    rules = screenshot.Rules(config.viewport or DEFAULT_VIEWPORT, config.budget or DEFAULT_BUDGET, assist)
    if config.act_url:
        return screenshot.ActAgent(checked_url(config.act_url, "--act-url"), rules)
    return screenshot.TraceAgent(rules)
