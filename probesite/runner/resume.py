"""Picks a run up where it stopped."""

from dataclasses import dataclass, field

from probesite.core.errors import InputError
from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.runner.manifest import episode_specs
from probesite.runner.seeds import Seeds
from probesite.store.run_folder import RunFolder

# How and when it is run, as against what is run.
_FREE = ("started", "jobs", "no_snapshots")


@dataclass(frozen=True)
class Earlier:
    results: Results | None = None
    finished: dict[int, EpisodeResult] = field(default_factory=dict)
    """By the episode's number."""


def differences(one: Manifest, other: Manifest, *, but_for: tuple[str, ...] = ()) -> list[str]:
    before, now = one.model_dump(mode="json"), other.model_dump(mode="json")
    # The scenarios' order decides the episodes' numbers.
    before["scenarios"], now["scenarios"] = list(one.scenarios.items()), list(other.scenarios.items())
    differing = [name for name in before if before[name] != now[name] and name not in (*_FREE, *but_for)]
    return [f"{name} ({str(before[name])[:80]}, not {str(now[name])[:80]})" for name in differing]


def seeds_drawn_before(asked: Seeds, before: Manifest) -> Seeds:
    """The earlier run's seeds, if these ask for the same ones: `fresh:N` must not draw again."""
    named = asked.all[: len(asked.all) - len(asked.fresh)]
    asks_the_same = asked.all == before.seeds or (
        len(asked.fresh) == len(before.fresh_seeds) and (*named, *before.fresh_seeds) == before.seeds
    )
    return Seeds(before.seeds, before.fresh_seeds) if asks_the_same else asked


def pick_up(folder: RunFolder, manifest: Manifest) -> Earlier:
    """What is missing is what has no outcome, and what met a fault of ours. Whatever those left is set aside."""
    results = folder.read_results()
    if changed := differences(results.manifest, manifest):
        raise InputError(
            f"{folder.path} was run with another {changed[0]}. Give the same flags, or only --resume and --out."
        )
    listed = {episode.folder: episode for episode in results.episodes}
    finished = {}
    for spec in episode_specs(manifest):
        relative = folder.episode_path(spec.name)
        outcome = listed.get(relative) or folder.read_outcome(relative)
        if outcome and outcome.verdict.reason != "harness_error" and folder.has_evidence(relative):
            finished[spec.number] = outcome
        else:
            folder.set_aside(relative)
    return Earlier(results, finished)
