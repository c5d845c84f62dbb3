"""Fills in a run's options from the manifest of an earlier run, for `--manifest` and `--resume`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from probesite.agents.redact import HIDDEN
from probesite.core.errors import InputError
from probesite.core.results import Manifest
from probesite.core.scenario_info import ScenarioInfo
from probesite.runner.config import BUILT_IN_AGENTS, HARNESS_PREFIX, SCREENSHOT_AGENTS
from probesite.runner.manifest import RECORDED_AS_GIVEN
from probesite.runner.seeds import Seeds
from probesite.store.run_folder import RunFolder

# Each option that decides the tasks, and its flag.
_DECIDED = {
    "suite": "--suite",
    "scenarios": "--scenario",
    "seeds": "--seeds",
    "repeats": "--repeats",
    "twins": "--twins",
    "only_traps": "--only-trap",
    "models": "--model",
    "timeout": "--timeout",
    "time_scale": "--time-scale",
    "dialects": "--dialect",
}


def repeating(source: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options of the run in `source`, but for those that are given again."""
    manifest = RunFolder.open(source).read_manifest()
    settings = given.get("settings", {})
    refused = [flag for name, flag in _DECIDED.items() if name in given]
    refused += ["--set" for name in settings if not name.startswith(HARNESS_PREFIX)]
    if refused:
        raise InputError(f"--manifest decides the tasks, so {refused[0]} cannot be given with it. Drop one.")
    options = {name: getattr(manifest, name) for name in RECORDED_AS_GIVEN}
    # Prompts are kept only where this very run asks for that.
    options["record"] = manifest.record and bool(given.get("resume"))
    if given.get("agent") and not isinstance(given["agent"], str):
        options["llm_fields"] = {}
    if given.get("llm_url") and not given.get("replay"):
        options |= {"replay": None, "replay_wait": 1}
    if given.get("ray"):
        del options["jobs"]
    options |= {
        "scenarios": list(manifest.scenarios),
        "scenarios_dir": manifest.scenarios_dir,
        "seeds": Seeds(manifest.seeds, fresh=()),
        "timeout": manifest.timeout_s,
        **_agent_options(manifest, source, given),
        **given,
        "manifest": source,
    }
    harness = manifest.harness if options["agent"] == "harness" else {}
    options["settings"] = {**manifest.options, **{HARNESS_PREFIX + k: v for k, v in harness.items()}, **settings}
    if HIDDEN in f"{options['llm_url']} {options['judge_url']}":
        raise InputError(f"A key was kept out of a URL in {source}. Give --llm-url or --judge-url again.")
    if HIDDEN in f"{options['llm_fields']} {options['judge_fields']}":
        raise InputError(f"A key was kept out of a field in {source}. Give --llm-field or --judge-field again.")
    return options


def replaying(source: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    """The options of a replay of the run in `source`: that run's, but for its servers and for what is given."""
    no_judge: dict[str, Any] = {"judge_url": None, "judge_model": None, "judge_api": None, "judge_fields": {}}
    own = {name: value for name, value in given.items() if name not in (*_DECIDED, "settings")}
    options = repeating(source, {**no_judge, **own, "llm_url": None})
    if "suite" in given:
        del options["scenarios"]
    settings = {**options["settings"], **given.get("settings", {})}
    chosen = {"settings": settings, "record": given.get("record", False), "manifest": given.get("manifest")}
    return {**options, **given, **chosen, "llm_url": None}


def check_revisions(source: Path, scenarios: Sequence[ScenarioInfo]) -> None:
    """Refuse to repeat a run whose seeds now give other tasks."""
    manifest = RunFolder.open(source).read_manifest()
    for info in scenarios:
        if info.revision != manifest.scenarios.get(info.id, info.revision):
            raise InputError(
                f"{info.id} was at revision {manifest.scenarios[info.id]} and is now at {info.revision}, so its"
                f" seeds give other tasks. To repeat that run, use the probesite and the file that made it."
            )


def _agent_options(manifest: Manifest, source: Path, given: Mapping[str, Any]) -> dict[str, Any]:
    agent = given.get("agent")
    options: dict[str, Any] = {}
    if not agent:
        if manifest.agent not in (*BUILT_IN_AGENTS, "command"):
            how = "of a Python function" if manifest.agent.startswith("function ") else "made by hand"
            raise InputError(f"{source} is of a run {how}. Give an agent for its tasks: `-- COMMAND` or --agent.")
        agent, act_url = manifest.command or manifest.agent, given.get("act_url") or manifest.act_url
        if any(HIDDEN in part for part in (*manifest.command, act_url or "")):
            raise InputError(f"A key was kept out of {source}, so its agent cannot be started. Give the agent again.")
        options = {"agent": agent, "act_url": act_url}
    if isinstance(agent, str):
        options["viewport"] = manifest.viewport
    if agent in SCREENSHOT_AGENTS:
        options |= {"budget": manifest.budget, "assist": manifest.assist, "actions": manifest.actions}
    return options
