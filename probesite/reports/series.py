"""One agent's outcomes on a set of tasks, whether from a run of ours or another harness's CSV."""

import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.core.verdict import Status


@dataclass(frozen=True)
class AttemptResult:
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
    outcomes: tuple[AttemptResult, ...]
    twins: tuple[AttemptResult, ...] = ()
    manifest: Manifest | None = None
    model: str | None = None
    dialect: str | None = None
    label: str | None = None
    """What sets it apart from the other series of its run: its model, its dialect, or both."""
    elapsed_s: float | None = None
    retired: Mapping[str, str] = field(default_factory=dict)
    """Tasks that were taken out, with the reason for each."""
    warnings: tuple[str, ...] = ()
    """What was left out when its file was read."""


def series_of(results: Results, name: str) -> list[Series]:
    """One for each of the run's models, in each of its dialects."""
    models: tuple[str | None, ...] = results.manifest.models or (None,)
    dialects: tuple[str | None, ...] = results.manifest.dialects or (None,)
    found = []
    for model, dialect in itertools.product(models, dialects):
        label = " ".join(str(part) for part, among in ((model, models), (dialect, dialects)) if len(among) > 1)
        episodes = [episode for episode in results.episodes if (episode.model, episode.dialect) == (model, dialect)]
        found.append(
            Series(
                name=f"{name} {label}" if label else name,
                outcomes=tuple(_outcome(episode) for episode in episodes if not episode.twin),
                twins=tuple(_outcome(episode) for episode in episodes if episode.twin),
                manifest=results.manifest,
                model=model,
                dialect=dialect,
                label=label or None,
                elapsed_s=results.summary.elapsed_s,
            )
        )
    return found


def _outcome(episode: EpisodeResult) -> AttemptResult:
    return AttemptResult(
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
