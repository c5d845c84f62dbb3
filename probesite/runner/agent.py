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
    from probesite.agents import act, computer_use, harness, screenshot, scripted, trace
    from probesite.env.actions import ACTION_SETS
    from probesite.env.episode import Assist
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
    actions = ACTION_SETS[config.action_set]
    rules = screenshot.Rules(config.viewport or DEFAULT_VIEWPORT, config.budget or actions.budget, assist, actions)
    if agent == "computer-use":
        if not (config.models and config.uses_gateway and config.llm_api in computer_use.PROVIDERS):
            mend = "Give --model NAME, --llm-url URL, and --llm-api anthropic or responses."
            raise InputError(f"--agent computer-use needs a provider's model. {mend}")
        return computer_use.ComputerUseAgent(config.llm_api, rules, config.llm_fields)
    if config.act_url:
        return act.ActAgent(checked_url(config.act_url, "--act-url"), rules)
    return trace.TraceAgent(rules)
