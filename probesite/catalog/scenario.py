"""A scenario: a probe and its settings. With a seed, it makes a task."""

from collections.abc import Mapping
from typing import Any

from pydantic import Field, ValidationError

from probesite.catalog.registry import load_probe
from probesite.core.dice import Dice
from probesite.core.errors import InputError, describe_invalid, unknown
from probesite.core.model import Model
from probesite.core.task import Task
from probesite.sdk.probe import Settings


class Scenario(Model):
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
        settable = [name for name in model.model_fields if name not in model.fixed]
        for key in options:
            if key not in settable:
                raise InputError(unknown(f"setting of {self.id}", key, settable))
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
            settings=settings.settable(),
        )
