"""Plans a run again from its manifest."""

from collections.abc import Sequence
from pathlib import Path

from probesite.agents.choice import BUILT_IN, AgentChoice
from probesite.agents.redact import HIDDEN
from probesite.core.errors import InputError
from probesite.core.listing import ScenarioInfo, choose
from probesite.core.results import Manifest
from probesite.runner.plan import Plan
from probesite.runner.seeds import Seeds


def agent_of(manifest: Manifest, source: Path) -> AgentChoice:
    if manifest.agent not in (*BUILT_IN, "command"):
        raise InputError(f"{source} is of a run made by hand. Give an agent for its tasks: `-- COMMAND` or --agent.")
    if any(HIDDEN in part for part in (*manifest.command, manifest.act_url or "")):
        raise InputError(
            f"A key was kept out of {source}, so its agent cannot be started from it. Give the agent again."
        )
    return AgentChoice(
        name=manifest.agent if manifest.agent in BUILT_IN else None,
        command=manifest.command,
        act_url=manifest.act_url,
        viewport=manifest.viewport and "{}x{}".format(*manifest.viewport),
        budget=manifest.budget,
        assist=manifest.assist,
    )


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
    )
