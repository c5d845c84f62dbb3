"""Picks a run up where it stopped."""

from dataclasses import dataclass, field

from probesite.core.errors import InputError
from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.runner.plan import Plan
from probesite.store.run_folder import RunFolder

# How and when it is run, as against what is run.
_FREE = ("started", "jobs")


@dataclass(frozen=True)
class Earlier:
    results: Results | None = None
    finished: dict[int, EpisodeResult] = field(default_factory=dict)
    """By spec number."""


def differences(one: Manifest, other: Manifest, *, but_for: tuple[str, ...] = ()) -> list[str]:
    before, now = one.model_dump(mode="json"), other.model_dump(mode="json")
    # The scenarios' order decides the episodes' numbers.
    before["scenarios"], now["scenarios"] = list(one.scenarios.items()), list(other.scenarios.items())
    differing = [name for name in before if before[name] != now[name] and name not in (*_FREE, *but_for)]
    return [f"{name} ({str(before[name])[:80]}, not {str(now[name])[:80]})" for name in differing]


def pick_up(folder: RunFolder, plan: Plan, manifest: Manifest) -> Earlier:
    """What is missing is what has no outcome, and what met a fault of ours. Whatever those left is set aside."""
    results = folder.read_results()
    if changed := differences(results.manifest, manifest):
        raise InputError(
            f"{folder.path} was run with another {changed[0]}. Give the same flags, or only --resume and --out."
        )
    listed = {episode.folder: episode for episode in results.episodes}
    finished = {}
    for spec in plan.specs():
        relative = folder.episode_path(spec.name)
        outcome = listed.get(relative) or folder.read_outcome(relative)
        if outcome and outcome.verdict.reason != "harness_error" and folder.has_evidence(relative):
            finished[spec.number] = outcome
        else:
            folder.set_aside(relative)
    return Earlier(results, finished)
