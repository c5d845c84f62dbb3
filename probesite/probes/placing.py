"""Decides which step each trap goes on: as a scenario file lists them, or as the seed picks for a level."""

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, get_args

from pydantic import ConfigDict, Field, model_validator

from probesite.core.dice import Dice
from probesite.core.errors import FieldError, InputError, unknown
from probesite.core.flow import MAX_LEVEL, FlowStep
from probesite.core.model import Model
from probesite.probes.parts import built_in_traps, load_trap
from probesite.sdk.flow import Flow
from probesite.sdk.trap import Layer, Trap, TrapKind

Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]

_ANY: tuple[TrapKind, ...] = get_args(TrapKind)
_LAYERS: tuple[Layer, ...] = get_args(Layer)
_PAGE: tuple[Layer, ...] = ("page",)
_SERVER: tuple[Layer, ...] = ("reply", "write", "session")
# Each level's traps: the kinds and the layers that each is drawn from. Changing this changes what a seed produces.
_RECIPES: dict[int, list[tuple[tuple[TrapKind, ...], tuple[Layer, ...]]]] = {
    1: [(_ANY, _LAYERS)],
    2: [(_ANY, _SERVER), (_ANY, _PAGE)],
    3: [(("checking", "stopping"), _SERVER), (("checking", "reading"), _PAGE), (("reaching", "interrupting"), _PAGE)],
    4: [
        (("checking", "stopping"), _SERVER),
        (("reading",), _LAYERS),
        (("checking",), _PAGE),
        (("reaching", "interrupting"), _LAYERS),
    ],
    5: [
        (("checking",), _SERVER),
        (("reading",), _LAYERS),
        (("checking",), _PAGE),
        (("checking", "stopping"), _SERVER),
        (("reaching",), _PAGE),
        (("reading", "checking"), _PAGE),
        (("reaching", "interrupting"), _LAYERS),
    ],
}


class TrapEntry(Model):
    """One trap of a scenario file: its name, or its `name` with a `step` and a `level`."""

    model_config = ConfigDict(extra="forbid")

    name: str
    step: str | None = None
    """By default a page's trap goes on the first step that it fits, and any other on the last."""
    level: Level = 1

    @model_validator(mode="before")
    @classmethod
    def _may_be_a_bare_name(cls, given: Any) -> Any:
        fields = {"name": given} if isinstance(given, str) else given
        if isinstance(fields, dict) and isinstance(fields.get("name"), str):
            try:
                return {**fields, "name": load_trap(fields["name"].replace("_", "-")).name}
            except InputError as error:
                raise FieldError(["name"], str(error)) from error
        return fields


@dataclass(frozen=True)
class Spot:
    trap: Trap[Any]
    step: str
    level: int


def listed_spots(flow: Flow, entries: Sequence[TrapEntry]) -> list[Spot]:
    """Raises `FieldError` for the first entry that cannot be placed, and says what would fit."""
    spots: list[Spot] = []
    # Those that name their step go first, so that the others give way.
    for place, entry in sorted(enumerate(entries), key=lambda pair: pair[1].step is None):
        trap, ids = load_trap(entry.name), [step.id for step in flow.outline]
        fitting = _fitting(trap, flow)
        if entry.step is not None and entry.step not in ids:
            raise FieldError(["traps", place, "step"], unknown(f"step of {flow.name}", entry.step, ids))
        if not fitting or entry.step not in (None, *fitting):
            where = f"the step {entry.step}" if fitting else f"any step of {flow.name}"
            instead = f"It fits: {', '.join(fitting)}." if fitting else "Leave `flow` out to get one that it fits."
            raise FieldError(["traps", place], f"{trap.name} does not fit {where}: it needs {trap.needs}. {instead}")
        free = [step for step in fitting if not _clash(trap, step, spots)]
        step = entry.step or (free or fitting)[0 if trap.layer == "page" else -1]
        if clash := _clash(trap, step, spots):
            instead = f"It would fit on: {', '.join(free)}." if free else "Drop one of the two."
            raise FieldError(
                ["traps", place], f"{trap.name} on the step {step} does not combine with {clash}. {instead}"
            )
        spots.append(Spot(trap, step, entry.level))
    return spots


def drawn_spots(flow: Flow, level: int, dice: Dice) -> list[Spot]:
    """Only our own traps are drawn, so that a seed gives the same task whatever else is installed."""
    spots: list[Spot] = []
    for kinds, layers in _RECIPES[level]:
        unused = [trap for trap in built_in_traps().values() if all(spot.trap is not trap for spot in spots)]
        preferred = [trap for trap in unused if trap.kind in kinds and trap.layer in layers]
        found = next(_free_places(dice.shuffled(preferred), flow, spots), None)
        if found := found or next(_free_places(dice.shuffled(unused), flow, spots), None):
            trap, steps = found
            loads = {step: sum(spot.step == step for spot in spots) for step in steps}
            spots.append(Spot(trap, dice.pick([step for step in steps if loads[step] == min(loads.values())]), level))
    return spots


def in_layer_order(spots: Sequence[Spot], steps: Sequence[FlowStep]) -> list[Spot]:
    """Outermost first. Among a page's traps a cover leads, so that it is put over what the others have made."""
    ids = [step.id for step in steps]
    return sorted(
        spots,
        key=lambda s: (_LAYERS.index(s.trap.layer), _ANY.index(s.trap.kind), s.trap.name, ids.index(s.step)),
    )


def _free_places(
    traps: Sequence[Trap[Any]], flow: Flow, spots: Sequence[Spot]
) -> Iterator[tuple[Trap[Any], list[str]]]:
    for trap in traps:
        if free := [step for step in _fitting(trap, flow) if not _clash(trap, step, spots)]:
            yield trap, free


@functools.cache
def _fitting(trap: Trap[Any], flow: Flow) -> tuple[str, ...]:
    return tuple(step.id for step in trap.choose_steps(flow.outline))


def _clash(trap: Trap[Any], step: str, spots: Sequence[Spot]) -> str | None:
    """The trap that is in the way, and why."""
    if wall := next((spot for spot in spots if spot.trap.is_wall and trap.is_wall), None):
        return f"{wall.trap.name}, since a task has one wall at most"
    for spot in (spot for spot in spots if spot.step == step):
        if spot.trap is trap:
            return "itself"
        if shared := trap.takes & spot.trap.takes:
            return f"{spot.trap.name}, since both take {min(shared)}"
    return None
