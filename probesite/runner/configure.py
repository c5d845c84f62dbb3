"""Turns the keywords of `probesite.run`, or the flags of `probesite run`, into a `RunConfig`."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from probesite.core.errors import InputError
from probesite.runner.config import RunConfig

# A flag that may be repeated is also a keyword under its own name.
_FLAG_NAMES = {
    "scenario": "scenarios",
    "model": "models",
    "dialect": "dialects",
    "price": "prices",
    "llm_field": "llm_fields",
    "judge_field": "judge_fields",
    "set": "settings",
    "only_trap": "only_traps",
}


def configure(options: Mapping[str, Any]) -> RunConfig:
    """Check the options. `None` stands for an option that was not given."""
    given = {name: value for name, value in options.items() if value is not None}
    for flag, name in _FLAG_NAMES.items():
        if flag in given and name in given:
            raise InputError(f"`{flag}` and `{name}` are the same option. Give one of them.")
        if flag in given:
            given[name] = given.pop(flag)
    source = given.get("manifest")
    if not source and not given.get("agent") and given.get("resume") and holds_a_run(given.get("out")):
        source = given["out"]
    if source:
        from probesite.runner.repeat import repeating

        given = repeating(Path(source), given)
    if given.get("replay"):
        from probesite.runner.repeat import replaying

        given = replaying(Path(given["replay"]), given)
    return RunConfig.of(given)


def holds_a_run(folder: str | Path | None) -> bool:
    """With no run there yet, `--resume` starts one, so that one command line serves both times."""
    from probesite.store.run_folder import RESULTS

    return bool(folder and Path(folder, RESULTS).is_file())
