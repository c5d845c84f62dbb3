"""Plans a run again from its manifest."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from probesite.agents.choice import BUILT_IN, IN_THE_ENVIRONMENT, AgentChoice
from probesite.agents.redact import HIDDEN
from probesite.core.errors import InputError
from probesite.core.results import Manifest
from probesite.core.scenario_info import ScenarioInfo, choose
from probesite.runner.plan import Plan
from probesite.runner.seeds import Seeds


def agent_of(manifest: Manifest, source: Path, given: AgentChoice) -> AgentChoice:
    """The manifest's agent and rules, but for what is given again."""
    if not given.name and not given.command:
        if manifest.agent not in (*BUILT_IN, "command"):
            raise InputError(
                f"{source} is of a run made by hand. Give an agent for its tasks: `-- COMMAND` or --agent."
            )
        name = manifest.agent if manifest.agent in BUILT_IN else None
        given = replace(given, name=name, command=manifest.command, act_url=given.act_url or manifest.act_url)
        if any(HIDDEN in part for part in (*given.command, given.act_url or "")):
            raise InputError(f"A key was kept out of {source}, so its agent cannot be started. Give the agent again.")
    if given.name and manifest.viewport:
        given = replace(given, viewport=given.viewport or "{}x{}".format(*manifest.viewport))
    if given.name == "harness":
        given = replace(given, harness={**manifest.harness, **given.harness})
    if given.name in IN_THE_ENVIRONMENT:
        given = replace(given, budget=given.budget or manifest.budget, assist=given.assist or manifest.assist)
    return given


def plan_of(manifest: Manifest, listing: Sequence[ScenarioInfo]) -> Plan:
    scenarios = choose(listing, suite=None, ids=list(manifest.scenarios))
    for info in scenarios:
        if info.revision != manifest.scenarios[info.id]:
            raise InputError(
                f"{info.id} was at revision {manifest.scenarios[info.id]} and is now at {info.revision}, so its"
                f" seeds give other tasks. Install probesite {manifest.probesite} to repeat that run."
            )
    return Plan(
        scenarios=scenarios,
        seeds=Seeds(manifest.seeds, fresh=()),
        repeats=manifest.repeats,
        twins=manifest.twins,
        models=manifest.models,
        options=manifest.options,
        time_scale=manifest.time_scale,
        timeout_s=manifest.timeout_s,
        jobs=manifest.jobs,
        shard=manifest.shard,
    )
