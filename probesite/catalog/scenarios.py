"""Reads the scenario and suite files, and turns a scenario and a seed into a task."""

import importlib
import pkgutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml
from pydantic import ConfigDict, Field, ValidationError

from probesite.catalog import probes
from probesite.catalog.probe import Probe, Settings
from probesite.core.dice import Dice
from probesite.core.errors import InputError, NotFoundError, describe_invalid, unknown
from probesite.core.listing import ScenarioInfo
from probesite.core.model import Model
from probesite.core.resources import SCENARIOS
from probesite.core.task import Task


def load_probe(name: str) -> Probe[Any]:
    known = [module.name for module in pkgutil.iter_modules(probes.__path__)]
    if name not in known:
        raise NotFoundError(unknown("probe", name, known))
    probe: Probe[Any] = importlib.import_module(f"{probes.__name__}.{name}").PROBE
    return probe


class Scenario(Model):
    model_config = ConfigDict(extra="forbid")

    id: str
    title: str
    tests: str
    passing: str
    probe: str
    revision: int
    pointer_only: bool = False
    settings: dict[str, Any] = Field(default_factory=dict)

    def settings_with(self, options: Mapping[str, Any]) -> Settings:
        model: type[Settings] = load_probe(self.probe).settings
        for key in options:
            if key not in model.model_fields:
                raise InputError(unknown(f"setting of {self.id}", key, model.model_fields))
        try:
            return model.model_validate({**self.settings, **options})
        except ValidationError as error:
            raise InputError(f"Bad setting for {self.id}: {describe_invalid(error.errors())}.") from error

    def task(
        self, seed: int, *, twin: bool = False, time_scale: float = 1, options: Mapping[str, Any] | None = None
    ) -> Task:
        probe = load_probe(self.probe)
        settings = self.settings_with(options or {})
        blueprint = probe.build(Dice(self.id, seed), settings, twin=twin)
        return Task(
            **{**dict(blueprint), "app": blueprint.app or probe.app.name},
            scenario=self.id,
            revision=self.revision,
            probe=self.probe,
            seed=seed,
            twin=twin,
            time_scale=time_scale,
            settings=settings.model_dump(mode="json"),
        )


class Catalog:
    def __init__(self, folder: Path = SCENARIOS) -> None:
        found = {path.stem: Scenario(id=path.stem, **_read(path)) for path in sorted(folder.glob("*.yaml"))}
        self._suites: dict[str, list[str]] = {
            path.stem: _read(path)["scenarios"] for path in sorted(folder.glob("suites/*.yaml"))
        }
        # The suites' own order is the order to show things in, the default suite leading.
        listed = [
            *self._suites.get("probes", []),
            *self._suites.get("variants", []),
            *(name for suite in self._suites.values() for name in suite),
            *found,
        ]
        self._scenarios = {name: found[name] for name in listed if name in found}
        self._suites["all"] = list(self._scenarios)

    def scenario(self, scenario_id: str) -> Scenario:
        if scenario_id not in self._scenarios:
            raise NotFoundError(unknown("scenario", scenario_id, self._scenarios))
        return self._scenarios[scenario_id]

    def listing(self) -> list[ScenarioInfo]:
        return [
            ScenarioInfo(
                **scenario.model_dump(exclude={"settings"}),
                settings=scenario.settings_with({}).model_dump(mode="json"),
                suites=tuple(name for name, members in self._suites.items() if scenario.id in members),
            )
            for scenario in self._scenarios.values()
        ]


def _read(path: Path) -> Any:
    return yaml.safe_load(path.read_text(encoding="utf-8"))
