"""A scenario: a probe and its settings. With a seed, it makes a task."""

from collections.abc import Mapping, Sequence
from typing import Any

from pydantic import Field, ValidationError

from probesite.catalog.registry import load_probe
from probesite.core.dice import Dice
from probesite.core.errors import InputError, describe_invalid, unknown
from probesite.core.model import Model
from probesite.core.task import Blueprint, Task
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
        self,
        seed: int,
        *,
        twin: bool = False,
        time_scale: float = 1,
        options: Mapping[str, Any] | None = None,
        only_traps: Sequence[str] | None = None,
    ) -> Task:
        twin = twin or (only_traps is not None and not only_traps)
        probe = load_probe(self.probe)
        settings = self.settings_with(options or {})
        blueprint = probe.build(Dice(self.id, seed), settings, twin=twin)
        if only_traps and not twin:
            blueprint = _with_only(blueprint, only_traps, f"{self.id}, seed {seed},")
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


def _with_only(blueprint: Blueprint, chosen: Sequence[str], name: str) -> Blueprint:
    """A trap is chosen by its id, or by its name on whichever step it is."""
    for given in chosen:
        if not any(given in (trap.id, trap.name) for trap in blueprint.traps):
            ids = ", ".join(trap.id for trap in blueprint.traps)
            has = f"Its traps are: {ids}." if ids else "Only a flow has traps to choose from."
            raise InputError(f"{name} has no trap {given!r}. {has}")
    kept = tuple(trap for trap in blueprint.traps if trap.id in chosen or trap.name in chosen)
    impossible = blueprint.impossible if any(trap.risk.is_wall for trap in kept) else None
    return blueprint.model_copy(update={"traps": kept, "impossible": impossible})
