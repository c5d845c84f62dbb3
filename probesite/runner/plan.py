"""Which episodes a run holds."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from probesite import __version__
from probesite.agents.base import Agent
from probesite.agents.redact import redacted
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError, unknown
from probesite.core.requests import MAX_TIME_SCALE, EpisodeRequest
from probesite.core.results import Manifest
from probesite.core.scenario_info import ScenarioInfo
from probesite.gateway.app import Upstream
from probesite.runner.judge import Judge
from probesite.runner.seeds import Seeds
from probesite.store.run_folder import episode_folder_name


@dataclass(frozen=True)
class EpisodeSpec:
    number: int
    request: EpisodeRequest
    probe: str
    repeat: int
    model: str | None
    dialect: str | None = None

    @property
    def name(self) -> str:
        request = self.request
        return episode_folder_name(self.number, request.scenario, request.seed, twin=request.twin)


@dataclass(frozen=True)
class Plan:
    scenarios: Sequence[ScenarioInfo]
    seeds: Seeds
    repeats: int = 1
    twins: bool = False
    models: Sequence[str] = ()
    options: Mapping[str, Any] = field(default_factory=dict)
    """Each applies to the scenarios that have a setting of that name."""
    time_scale: float = 1
    timeout_s: float = 600
    jobs: int = 1
    upstream: Upstream | None = None
    """The model's server, if calls go through the gateway."""
    dialects: Sequence[str] = ()
    judge: Judge | None = None
    shard: tuple[int, int] | None = None
    scenarios_dir: Path | None = None

    @classmethod
    def outline(cls, manifest: Manifest) -> "Plan":
        """Enough of a whole run's plan to name its episodes, with no catalogue."""
        blank: dict[str, Any] = {"title": "", "suites": (), "tests": "", "passing": "", "probe": "", "settings": {}}
        return cls(
            scenarios=[ScenarioInfo(id=name, revision=number, **blank) for name, number in manifest.scenarios.items()],
            seeds=Seeds(manifest.seeds, ()),
            upstream=Upstream(manifest.llm_url) if manifest.llm_url else None,
            **manifest.model_dump(include={"repeats", "twins", "models", "dialects"}),
        )

    def __post_init__(self) -> None:
        if not 0 < self.timeout_s < float("inf"):
            raise InputError(f"Bad --timeout {self.timeout_s:g}. Give a number of seconds above 0.")
        if not 0 <= self.time_scale <= MAX_TIME_SCALE:
            raise InputError(f"Bad --time-scale {self.time_scale:g}. Give a number from 0 to {MAX_TIME_SCALE}.")
        if self.dialects and not self.upstream:
            raise InputError("--dialect rewrites a model's replies, so it needs the gateway. Give --llm-url URL too.")
        known = sorted({name for info in self.scenarios for name in info.settings})
        for name in self.options:
            if name not in known:
                raise InputError(unknown("setting for these scenarios", name, known))

    def __len__(self) -> int:
        index, count = self.shard or (1, 1)
        return len(range(index - 1, len(self.scenarios) * len(self.seeds.all), count)) * self._episodes_a_task

    @property
    def _episodes_a_task(self) -> int:
        return self.repeats * (1 + self.twins) * max(len(self.models), 1) * max(len(self.dialects), 1)

    def options_for(self, info: ScenarioInfo) -> dict[str, Any]:
        return {name: value for name, value in self.options.items() if name in info.settings}

    def check_settings(self, catalog: Catalog) -> None:
        for info in self.scenarios:
            catalog.scenario(info.id).settings_with(self.options_for(info))

    def specs(self) -> Iterator[EpisodeSpec]:
        models: Sequence[str | None] = self.models or [None]
        dialects: Sequence[str | None] = self.dialects or [None]
        twins = (False, True) if self.twins else (False,)
        choices = itertools.product(self.scenarios, self.seeds.all, range(1, self.repeats + 1), twins, models, dialects)
        for number, (info, seed, repeat, twin, model, dialect) in enumerate(choices, 1):
            # A task stays in one shard with its twin, its repeats and its other models.
            if self.shard and (number - 1) // self._episodes_a_task % self.shard[1] != self.shard[0] - 1:
                continue
            request = EpisodeRequest(
                scenario=info.id, seed=seed, twin=twin, time_scale=self.time_scale, options=self.options_for(info)
            )
            yield EpisodeSpec(number, request, info.probe, repeat, model, dialect)

    def manifest(self, agent: Agent) -> Manifest:
        return Manifest(
            probesite=__version__,
            started=datetime.now(UTC).isoformat(timespec="seconds"),
            agent=agent.name,
            scripted=agent.scripted,
            **agent.describe(),
            scenarios={info.id: info.revision for info in self.scenarios},
            seeds=self.seeds.all,
            fresh_seeds=self.seeds.fresh,
            repeats=self.repeats,
            twins=self.twins,
            models=tuple(self.models),
            llm_url=redacted([self.upstream.url])[0] if self.upstream else None,
            prices=dict(self.upstream.prices.by_model) if self.upstream else {},
            dialects=tuple(self.dialects),
            judge_url=redacted([self.judge.url])[0] if self.judge else None,
            judge_model=self.judge.model if self.judge else None,
            options=dict(self.options),
            time_scale=self.time_scale,
            timeout_s=self.timeout_s,
            jobs=self.jobs,
            scenarios_dir=str(self.scenarios_dir) if self.scenarios_dir else None,
            shard=self.shard,
            planned=len(self),
        )


def parse_shard(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"([0-9]{1,6})/([0-9]{1,6})", text)
    if not found or not 1 <= int(found[1]) <= int(found[2]):
        raise InputError(f"Bad --shard {text!r}. Write it like 2/4, counting from 1.")
    return int(found[1]), int(found[2])
