"""Takes tasks out of runs that are already scored, each for a stated reason."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import yaml

from probesite.core.decoding import read_text
from probesite.core.errors import InputError, unknown
from probesite.reports.series import AttemptResult, Series

_FORM = "Write one line a task, such as `iframe:3: the goal is ambiguous`, or a scenario's id for all of its seeds."


def read_list(path: Path) -> dict[str, str]:
    try:
        listed = yaml.load(read_text(path), yaml.BaseLoader)  # every value a string, or 12:30 would be a number
    except (yaml.YAMLError, RecursionError) as error:
        raise InputError(f"{path} is not YAML: {' '.join(str(error).split())}. {_FORM}") from error
    if not isinstance(listed, dict):
        raise InputError(f"{path} does not list tasks. {_FORM}")
    for task, reason in listed.items():
        if not isinstance(reason, str) or not reason.strip():
            raise InputError(f"{path} gives no reason for retiring {task!r}. {_FORM}")
    return listed


def retire(runs: Sequence[Series], reasons: Mapping[str, str]) -> tuple[list[Series], list[str]]:
    """The runs without those tasks, and a warning for each entry that named none of them."""

    def names(outcome: AttemptResult) -> list[str]:
        return [outcome.task, outcome.scenario] if outcome.scenario else [outcome.task]

    def reason(outcome: AttemptResult) -> str | None:
        return next((reasons[name] for name in names(outcome) if name in reasons), None)

    known = dict.fromkeys(name for run in runs for outcome in run.outcomes for name in names(outcome))
    warnings = [
        unknown("task to retire", name, list(known)[:5000]).split(" Choose")[0] for name in reasons if name not in known
    ]
    kept = [
        replace(
            run,
            outcomes=tuple(outcome for outcome in run.outcomes if not reason(outcome)),
            twins=tuple(twin for twin in run.twins if not reason(twin)),
            retired={outcome.task: why for outcome in run.outcomes if (why := reason(outcome))},
        )
        for run in runs
    ]
    return kept, warnings
