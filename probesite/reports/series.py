"""One agent's outcomes on a set of tasks, whether from a run of ours or another harness's CSV."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.core.verdict import Status


@dataclass(frozen=True)
class Outcome:
    task: str
    """`<scenario>:<seed>`, or a CSV's `id`."""
    status: Status
    repeat: int = 1
    reason: str | None = None
    site: str | None = None
    cost_usd: float | None = None
    elapsed_s: float | None = None
    actions: float | None = None
    episode: EpisodeResult | None = None

    @property
    def id(self) -> str:
        return self.task if self.repeat == 1 else f"{self.task}#{self.repeat}"

    @property
    def scenario(self) -> str | None:
        """Known for our own runs, and for their exports."""
        found = re.fullmatch(r"([\w-]+):[0-9]+", self.task)
        return found[1] if found else None

    @property
    def cluster(self) -> str | None:
        """What its result is correlated with."""
        return self.scenario or self.site


@dataclass(frozen=True)
class Series:
    name: str
    outcomes: tuple[Outcome, ...]
    twins: tuple[Outcome, ...] = ()
    manifest: Manifest | None = None
    model: str | None = None
    elapsed_s: float | None = None
    retired: Mapping[str, str] = field(default_factory=dict)
    """Tasks that were taken out, with the reason for each."""


def series_of(results: Results, name: str) -> list[Series]:
    """One for each of the run's models."""
    models: tuple[str | None, ...] = results.manifest.models or (None,)
    whole = Series(name, (), manifest=results.manifest, elapsed_s=results.summary.elapsed_s)
    return [
        replace(
            whole,
            name=f"{name} {model}" if len(models) > 1 else name,
            model=model,
            outcomes=tuple(_outcome(e) for e in results.episodes if e.model == model and not e.twin),
            twins=tuple(_outcome(e) for e in results.episodes if e.model == model and e.twin),
        )
        for model in models
    ]


def _outcome(episode: EpisodeResult) -> Outcome:
    return Outcome(
        task=f"{episode.scenario}:{episode.seed}",
        status=episode.verdict.status,
        repeat=episode.repeat,
        reason=episode.verdict.reason,
        site=episode.app,
        cost_usd=episode.cost_usd,
        elapsed_s=episode.elapsed_s,
        actions=episode.actions,
        episode=episode,
    )
