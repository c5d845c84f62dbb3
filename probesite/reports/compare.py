"""Sets runs against each other on the tasks that both have graded."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import replace

from probesite.core.flow import MAX_LEVEL
from probesite.core.model import Model
from probesite.reports import wording
from probesite.reports.figures import Figures, figures
from probesite.reports.series import Series
from probesite.reports.statistics import SIGNIFICANCE, mcnemar

_FEWEST_THAT_CAN_TELL = 6  # with fewer differing tasks, no split reaches p < 0.05
# Seeds and scenarios are left out: pairing sets aside what is not shared.
_CONDITIONS = {
    "agent": ("agent", "command", "act_url"),
    "settings": ("options",),
    "request fields": ("llm_fields",),
    "--only-trap": ("only_traps",),
    "--ask-outcome": ("ask_outcome",),
    "time scale": ("time_scale",),
    "time-out": ("timeout_s",),
    "viewport": ("viewport",),
    "--actions": ("actions",),
    "budget": ("budget",),
    "assistance": ("assist",),
    "probesite's version": ("probesite",),
}


class Pair(Model):
    a: str
    b: str
    shared: int
    only_a: int
    only_b: int
    p_value: float
    passed_only_in_a: tuple[str, ...]
    passed_only_in_b: tuple[str, ...]
    sentence: str
    warnings: tuple[str, ...]


class Comparison(Model):
    runs: tuple[Figures, ...]
    pairs: tuple[Pair, ...]
    warnings: tuple[str, ...] = ()


def compare(runs: Sequence[Series], warnings: Sequence[str] = ()) -> Comparison:
    pairs = tuple(pair(a, b) for a, b in itertools.combinations(runs, 2) if _belong_together(a, b))
    return Comparison(runs=tuple(map(figures, runs)), pairs=pairs, warnings=tuple(warnings))


def _belong_together(a: Series, b: Series) -> bool:
    """Among many dialects, each is set against its run's leading one, and against itself elsewhere."""
    if a.dialect == b.dialect or not (a.manifest and b.manifest and a.manifest.dialects and b.manifest.dialects):
        return True
    if len(a.manifest.dialects) == len(b.manifest.dialects) == 1:
        return True
    return a.manifest is b.manifest and a.model == b.model and a.dialect == a.manifest.dialects[0]


def pair(a: Series, b: Series) -> Pair:
    in_a, in_b = ({o.id: o.status for o in run.outcomes if o.status != "ungraded"} for run in (a, b))
    shared = [task for task in in_a if task in in_b]
    only_a = tuple(task for task in shared if (in_a[task], in_b[task]) == ("pass", "fail"))
    only_b = tuple(task for task in shared if (in_a[task], in_b[task]) == ("fail", "pass"))
    p_value = mcnemar(len(only_a), len(only_b))
    sentence = _sentence(a.title, b.title, len(shared), len(only_a), len(only_b), p_value)
    if shared and all(in_a[task] == in_b[task] == "pass" for task in shared):
        sentence = _both_pass(a, b, set(shared))
    return Pair(
        a=a.name,
        b=b.name,
        shared=len(shared),
        only_a=len(only_a),
        only_b=len(only_b),
        p_value=p_value,
        passed_only_in_a=only_a,
        passed_only_in_b=only_b,
        sentence=sentence,
        warnings=tuple(_warnings(a, b)),
    )


def _both_pass(a: Series, b: Series, shared: set[str]) -> str:
    """Passes cannot tell them apart, so it sets what the passes took side by side."""
    one, other = (figures(replace(run, outcomes=tuple(o for o in run.outcomes if o.id in shared))) for run in (a, b))
    spent = [
        f"{label} {show(ours)} against {show(theirs)}"
        for label, show, ours, theirs in (
            ("cost a task", wording.dollars, one.cost_per_task, other.cost_per_task),
            ("median time", wording.seconds, one.median_pass_s, other.median_pass_s),
            ("median actions", "{:g}".format, one.median_actions, other.median_actions),
        )
        if ours is not None and theirs is not None
    ]
    tasks = f"all {len(shared)} tasks" if len(shared) > 1 else "the one task"
    sentence = f"{a.title} and {b.title} both passed {tasks} graded in both"
    sentence += f": {'; '.join(spent)}." if spent else "."
    if a.manifest and b.manifest and not any(o.episode and o.episode.level == MAX_LEVEL for o in a.outcomes):
        sentence += " Harder tasks may tell them apart: try --suite gauntlet."
    return sentence


def _sentence(a: str, b: str, shared: int, only_a: int, only_b: int, p_value: float) -> str:
    if not shared:
        return f"{a} and {b} have no graded task in common."
    p = "p < 0.001" if p_value < 0.001 else f"p = {p_value:.3f}"
    counts = f"of {shared} graded in both, {only_a} passed only in {a} and {only_b} only in {b} ({p})"
    if p_value < SIGNIFICANCE:
        return f"{a if only_a > only_b else b} did better: {counts}."
    if only_a + only_b == 0 and shared >= _FEWEST_THAT_CAN_TELL:
        return f"{a} and {b} agree on all {shared} tasks graded in both: too few tasks to tell them apart."
    return f"There are too few tasks to tell {a} from {b}: {counts}."


def _warnings(a: Series, b: Series) -> Iterator[str]:
    one, other = a.manifest, b.manifest
    if one is None or other is None:
        return
    for run in (a, b) if one is not other else ():
        if run.manifest and run.manifest.replay:
            yield f"{run.name} is a replay, so its cost and its time are not those of a run with a model."
    differing = [
        name for name, fields in _CONDITIONS.items() if any(getattr(one, f) != getattr(other, f) for f in fields)
    ]
    if (a.model, one.model_id) != (b.model, other.model_id):
        differing.append("model")
    if len(differing) > 1:
        listed = ", ".join(differing)
        yield f"More than one thing differs between {a.name} and {b.name} ({listed}), so no one of them explains it."
    for scenario, revision in one.scenarios.items():
        if other.scenarios.get(scenario, revision) != revision:
            yield f"{scenario} is at another revision in {b.name} than in {a.name}, so its tasks are not the same."
