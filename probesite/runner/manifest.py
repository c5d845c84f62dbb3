"""A run's manifest, derived from its options, and the episodes that a manifest stands for."""

import itertools
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any

from probesite import __version__
from probesite.agents.base import Agent
from probesite.agents.redact import HIDDEN, redacted
from probesite.core.results import Manifest
from probesite.core.scenario_info import ScenarioInfo
from probesite.runner.config import RunConfig
from probesite.store.run_folder import episode_folder_name

# An option is recorded if the manifest has a field of its name. These few are recorded in another form.
_CONVERTED = ("agent", "scenarios", "seeds", "scenarios_dir", "viewport", "actions", "budget", "assist", "act_url")
RECORDED_AS_GIVEN = tuple(n for n in RunConfig.model_fields if n in Manifest.model_fields and n not in _CONVERTED)


@dataclass(frozen=True)
class EpisodeSpec:
    """One episode of a run."""

    number: int
    scenario: str
    seed: int
    repeat: int
    twin: bool
    model: str | None
    dialect: str | None

    @property
    def name(self) -> str:
        return episode_folder_name(self.number, self.scenario, self.seed, twin=self.twin)


def manifest_of(config: RunConfig, scenarios: Sequence[ScenarioInfo], agent: Agent) -> Manifest:
    recorded: dict[str, Any] = {name: getattr(config, name) for name in RECORDED_AS_GIVEN}
    recorded |= {name: redacted([url])[0] for name, url in recorded.items() if name.endswith("_url") and url}
    recorded |= {name: _without_keys(recorded[name]) for name in ("llm_fields", "judge_fields")}
    recorded["replay"] = str(config.replay) if config.replay else None
    manifest = Manifest(
        **recorded,
        **agent.describe(),
        probesite=__version__,
        started=datetime.now(UTC).isoformat(timespec="seconds"),
        agent=agent.name,
        scripted=agent.scripted,
        scenarios={info.id: info.revision for info in scenarios},
        scenarios_dir=str(config.scenarios_dir) if config.scenarios_dir else None,
        seeds=config.seeds.all,
        fresh_seeds=config.seeds.fresh,
        options=config.scenario_settings,
        timeout_s=config.timeout,
        planned=0,
    )
    return manifest.model_copy(update={"planned": len(_task_numbers(manifest)) * len(_attempts_at_a_task(manifest))})


def _without_keys(fields: dict[str, Any]) -> dict[str, Any]:
    texts = {name: f"{name}={json.dumps(value)}" for name, value in fields.items()}
    return {name: value if redacted([texts[name]]) == (texts[name],) else HIDDEN for name, value in fields.items()}


def episode_specs(manifest: Manifest) -> Iterator[EpisodeSpec]:
    """The manifest's episodes in order. A shard's episodes have the numbers that they have in the whole run."""
    scenarios, attempts = list(manifest.scenarios), _attempts_at_a_task(manifest)
    for task in _task_numbers(manifest):
        scenario, seed = divmod(task, len(manifest.seeds))
        for number, attempt in enumerate(attempts, task * len(attempts) + 1):
            yield EpisodeSpec(number, scenarios[scenario], manifest.seeds[seed], *attempt)


def _task_numbers(manifest: Manifest) -> range:
    """A task stays in one shard with its twin, its repeats and its other models."""
    index, count = manifest.shard or (1, 1)
    return range(index - 1, len(manifest.scenarios) * len(manifest.seeds), count)


def _attempts_at_a_task(manifest: Manifest) -> list[tuple[int, bool, str | None, str | None]]:
    twins = (False, True) if manifest.twins else (False,)
    models: Sequence[str | None] = manifest.models or [None]
    dialects: Sequence[str | None] = manifest.dialects or [None]
    return list(itertools.product(range(1, manifest.repeats + 1), twins, models, dialects))
