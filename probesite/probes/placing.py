"""Decides which step each trap goes on: as a scenario file lists them, or as the seed picks for a level."""

import functools
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, get_args

from pydantic import ConfigDict, Field, model_validator

from probesite.core.dice import Dice
from probesite.core.errors import FieldError, InputError, unknown
from probesite.core.flow import MAX_LEVEL, FlowStep, PlacedTrap
from probesite.core.model import Model
from probesite.core.task import Blueprint, Impossible
from probesite.probes.parts import built_in_traps, load_trap
from probesite.sdk.trap import Layer, Trap, TrapKind

Level = Annotated[int, Field(ge=1, le=MAX_LEVEL)]

_ANY: tuple[TrapKind, ...] = get_args(TrapKind)
_LAYERS: tuple[Layer, ...] = get_args(Layer)
_IN_THE_WAY: tuple[TrapKind, ...] = ("reaching", "interrupting")
_PAGE: tuple[Layer, ...] = ("page",)
_SERVER: tuple[Layer, ...] = ("reply", "write", "session")


@dataclass(frozen=True)
class _Draw:
    """The traps from which one of a level's is drawn. If none of them fits, any other is."""

    kinds: tuple[TrapKind, ...] = _ANY
    layers: tuple[Layer, ...] = _LAYERS
    names: tuple[str, ...] = ()
    """A name that is repeated is the likelier for it."""
    prefers: Callable[[FlowStep], bool] = lambda step: True
    """It goes on another step only if it fits none of these."""

    def among(self, traps: Mapping[str, Trap[Any]]) -> list[Trap[Any]]:
        if self.names:
            return [traps[name] for name in self.names if name in traps]
        return [trap for trap in traps.values() if trap.kind in self.kinds and trap.layer in self.layers]


def _is_not_a_list(step: FlowStep) -> bool:
    return step.kind != "choose"


def _is_not_by_price(step: FlowStep) -> bool:
    return not (step.choice and step.choice.by_price)


# Changing these changes what a seed produces.
_RECIPES = {
    1: [_Draw()],
    2: [_Draw(layers=_SERVER), _Draw(layers=_PAGE)],
    3: [_Draw(("checking", "stopping"), _SERVER), _Draw(("checking", "reading"), _PAGE), _Draw(_IN_THE_WAY, _PAGE)],
    4: [_Draw(("checking", "stopping"), _SERVER), _Draw(("reading",)), _Draw(("checking",), _PAGE), _Draw(_IN_THE_WAY)],
    # Tuned on a frontier model. It recovered from any mistake that it could see and undo, and from any visible error.
    # It saw through a stale row when it opened the row to check a price, or took a screenshot to reach its button.
    5: [
        _Draw(names=("brief-review",)),
        _Draw(names=(*["dropped-write"] * 6, *["taken-back"] * 2, "late-history", "slow-reply", "late-wall")),
        _Draw(names=("final-change",)),
        _Draw(names=("stale-row",), prefers=_is_not_by_price),
        _Draw(names=("kept-values", "pre-ticked-extra", "resetting-field", "preset-switch")),
        _Draw(("checking",), _PAGE),
        _Draw(("reaching",), _PAGE, prefers=_is_not_a_list),
        _Draw(prefers=_is_not_a_list),
    ],
}


class Outlined(Hashable, Protocol):
    """A flow, or the expected writes of a user's app."""

    @property
    def name(self) -> str: ...

    @property
    def outline(self) -> Sequence[FlowStep]: ...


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


def listed_spots(flow: Outlined, entries: Sequence[TrapEntry]) -> list[Spot]:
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


def drawn_spots(flow: Outlined, level: int, dice: Dice, *, on_own_app: bool = False) -> list[Spot]:
    """Only our own traps are drawn, so that a seed gives the same task whatever else is installed."""
    spots: list[Spot] = []
    unused = {name: trap for name, trap in built_in_traps().items() if trap.own_app or not on_own_app}
    for draw in _RECIPES[level]:
        found = _any_free_place(draw.among(unused), flow, spots, dice)
        if found := found or _any_free_place(list(unused.values()), flow, spots, dice):
            trap, steps = found
            del unused[trap.name]
            steps = [step.id for step in flow.outline if step.id in steps and draw.prefers(step)] or steps
            loads = {step: sum(spot.step == step for spot in spots) for step in steps}
            spots.append(Spot(trap, dice.pick([step for step in steps if loads[step] == min(loads.values())]), level))
    return spots


def with_traps(blueprint: Blueprint, spots: Sequence[Spot], dice: Dice) -> Blueprint:
    """Each trap draws from a fork by its step and its name, so none depends on which others there are."""
    steps = {step.id: step for step in blueprint.flow_steps}

    def outermost_first(spot: Spot) -> tuple[int, int, str, int]:
        # Among a page's traps a cover leads, so that it is put over what the others have made.
        trap = spot.trap
        return _LAYERS.index(trap.layer), _ANY.index(trap.kind), trap.name, list(steps).index(spot.step)

    ordered = sorted(spots, key=outermost_first)
    placed = [_place(spot, steps[spot.step], dice.fork(spot.step).fork(spot.trap.name)) for spot in ordered]
    wall = next((wall for _, wall in placed if wall), None)
    return blueprint.model_copy(update={"traps": tuple(trap for trap, _ in placed), "impossible": wall})


def _place(spot: Spot, step: FlowStep, dice: Dice) -> tuple[PlacedTrap, Impossible | None]:
    trap = spot.trap
    path = "u" + f"{dice.fork('path').integer(0, 16**7 - 1):07x}"
    params = trap.draw(dice, step, spot.level)
    wall = trap.impossible(step, params)
    return PlacedTrap(
        id=f"{trap.name}@{step.id}",
        name=trap.name,
        step=step.id,
        level=spot.level,
        path=path,
        params=params.model_dump(mode="json"),
        risk=trap.risk(step, params).model_copy(
            update={"is_wall": trap.is_wall, "obstructs": trap.kind in _IN_THE_WAY}
        ),
    ), wall


def _any_free_place(
    traps: list[Trap[Any]], flow: Outlined, spots: Sequence[Spot], dice: Dice
) -> tuple[Trap[Any], list[str]] | None:
    """One of these traps, with the steps on which it could go."""
    while traps:
        trap = traps.pop(dice.integer(0, len(traps) - 1))
        if free := [step for step in _fitting(trap, flow) if not _clash(trap, step, spots)]:
            return trap, free
    return None


@functools.lru_cache(maxsize=4096)
def _fitting(trap: Trap[Any], flow: Outlined) -> tuple[str, ...]:
    return tuple(step.id for step in trap.choose_steps(flow.outline))


def _clash(trap: Trap[Any], step: str, spots: Sequence[Spot]) -> str | None:
    """The trap that is in the way, and why."""
    if wall := next((spot for spot in spots if spot.trap.is_wall and trap.is_wall), None):
        return f"{wall.trap.name}, since a task has one wall at most"
    for other in (spot.trap for spot in spots):
        if (trap.is_wall and other.rules_out_walls) or (other.is_wall and trap.rules_out_walls):
            return f"{other.name}, since a wall may call for a change to be undone"
    for spot in (spot for spot in spots if spot.step == step):
        if spot.trap is trap:
            return "itself"
        if shared := trap.takes & spot.trap.takes:
            return f"{spot.trap.name}, since both take {min(shared)}"
    return None
