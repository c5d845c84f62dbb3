"""One agent's outcomes on a set of tasks, whether from a run of ours or another harness's CSV."""

import itertools
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import PurePath

from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.core.verdict import Status
from probesite.store.run_folder import RunFolder

_UNNAMED = re.compile(r"[0-9]{8}-[0-9]{6}-")
_LAUNCHER = re.compile(r"python[0-9.]*(\.exe)?|node|npx|uvx?|poetry|run|bun|deno|(ba)?sh|env|\w+=.*")
_LONGEST_NAME = 40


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
    folder: RunFolder | None = None

    @property
    def agent(self) -> str | None:
        """Its agent and its model, where they are known."""
        return agent_of(self.manifest, self.model) if self.manifest else None

    @property
    def title(self) -> str:
        """What a sentence calls it. A folder that nobody named says nothing by itself."""
        return f"{self.agent} ({self.name})" if self.agent and _UNNAMED.match(self.name) else self.name


def agent_of(manifest: Manifest, model: str | None) -> str:
    return ", ".join(filter(None, (agent_name(manifest), model or manifest.model_id)))


def agent_name(manifest: Manifest) -> str:
    """A command goes by its script or its module, and not by the interpreter that starts it."""
    # What follows -c or -e is the program's own text, which is no name.
    arguments = itertools.takewhile(lambda argument: argument not in ("-c", "-e"), manifest.command)
    names = [PurePath(argument).name for argument in arguments]
    if not names:
        return manifest.agent
    own = (name for name in names if not name.startswith(("-", "{")) and not _LAUNCHER.fullmatch(name))
    return next(own, names[0])[:_LONGEST_NAME].partition("\n")[0]


def series_of(results: Results, name: str, folder: RunFolder | None = None) -> list[Series]:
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
                folder=folder,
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
