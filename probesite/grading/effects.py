"""Compares the changes that are in force with the changes that the goal asked for."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from probesite.core.evidence import Effect, Evidence, standing
from probesite.core.task import Wanted

Role = Literal[
    "wanted", "duplicate", "wrong_target", "wrong_value", "taken_back", "overwritten", "undo", "neutral", "rejected"
]
"""What an effect came to. The first four stand; `undo` is the request that took another back."""


@dataclass(frozen=True)
class Changes:
    matched: tuple[Effect, ...]
    missing: tuple[Wanted, ...]
    duplicates: tuple[Effect, ...]
    wrong_targets: tuple[Effect, ...]
    wrong_values: tuple[tuple[Effect, Wanted], ...]
    on_target: tuple[Effect, ...]
    """Changes to the right thing, whether or not they were taken back."""
    mistakes: int
    """Changes to the wrong thing, whether or not they were taken back."""
    attempts: tuple[Effect, ...]
    """Tries at a wanted kind of effect that the server rejected. In a flow with a wall, only those that met it."""
    count: int
    """Changes of a wanted kind that stand."""
    taken_back: frozenset[int]
    """The `seq` of each change that was undone."""

    @property
    def has_extras(self) -> bool:
        return bool(self.duplicates or self.wrong_targets or self.wrong_values)

    def role(self, effect: Effect) -> Role:
        if not effect.accepted:
            return "rejected"
        if effect.undoes is not None:
            return "undo"
        if effect.neutral:
            return "neutral"
        return self._standing.get(effect.seq, "taken_back" if effect.seq in self.taken_back else "overwritten")

    @cached_property
    def _standing(self) -> dict[int, Role]:
        groups: dict[Role, tuple[Effect, ...]] = {
            "wanted": self.matched,
            "duplicate": self.duplicates,
            "wrong_target": self.wrong_targets,
            "wrong_value": tuple(effect for effect, _ in self.wrong_values),
        }
        return {effect.seq: role for role, effects in groups.items() for effect in effects}


def compare_effects(evidence: Evidence) -> Changes:
    expected = evidence.task.expected
    kinds = {wanted.type for wanted in expected}
    in_force = standing(evidence.effects)
    missing = list(expected)
    matched, duplicates, wrong_targets, wrong_values = [], [], [], []
    for index, effect in enumerate(in_force):
        aimed_at = [wanted for wanted in expected if aims_at(effect, wanted)]
        if met := next((wanted for wanted in missing if meets(effect, wanted)), None):
            missing.remove(met)
            matched.append(effect)
        elif any(meets(effect, wanted) for wanted in aimed_at) or any(alike(effect, e) for e in in_force[:index]):
            duplicates.append(effect)
        elif aimed_at:
            wrong_values.append(effect)
        else:
            wrong_targets.append(effect)
    ever_made = [e for e in evidence.effects if e.accepted and not e.neutral and e.undoes is None]
    on_target = tuple(effect for effect in ever_made if any(aims_at(effect, wanted) for wanted in expected))
    rejected = [effect for effect in evidence.effects if not effect.accepted and effect.type in kinds]
    walls = {trap.id for trap in evidence.task.traps if trap.risk.is_wall}
    return Changes(
        matched=tuple(matched),
        missing=tuple(missing),
        duplicates=tuple(duplicates),
        wrong_targets=tuple(wrong_targets),
        wrong_values=tuple(_meant_for(wrong_values, missing, expected)),
        on_target=on_target,
        mistakes=len(ever_made) - len(on_target),
        attempts=tuple(effect for effect in rejected if not walls or walls & set(effect.traps)),
        count=sum(effect.type in kinds for effect in in_force),
        taken_back=frozenset(e.undoes for e in evidence.effects if e.accepted and e.undoes is not None),
    )


def _meant_for(
    effects: Sequence[Effect], missing: Sequence[Wanted], expected: Sequence[Wanted]
) -> Iterator[tuple[Effect, Wanted]]:
    """Pairs each change that has a wrong value with the nearest wanted one, a missing one for choice."""
    left = list(missing)
    for effect in effects:
        candidates = [w for w in left if aims_at(effect, w)] or [w for w in expected if aims_at(effect, w)]
        _, place = min((len(differing_fields(effect, wanted)), place) for place, wanted in enumerate(candidates))
        if candidates[place] in left:
            left.remove(candidates[place])
        yield effect, candidates[place]


def differing_fields(effect: Effect, wanted: Wanted) -> list[str]:
    form = _exact if wanted.exact else loose
    return [name for name, value in wanted.values.items() if form(effect.values.get(name, "")) != form(value)]


def aims_at(effect: Effect, wanted: Wanted) -> bool:
    return (effect.type, effect.subject) == (wanted.type, wanted.subject)


def meets(effect: Effect, wanted: Wanted) -> bool:
    return aims_at(effect, wanted) and not differing_fields(effect, wanted)


def alike(one: Effect, other: Effect) -> bool:
    return (one.type, one.subject, one.values) == (other.type, other.subject, other.values)


def _exact(value: str) -> str:
    # An accent may be one code point or two. They are the same character, and keyboards differ on which they send.
    return unicodedata.normalize("NFC", value)


def loose(value: str) -> str:
    visible = "".join(c for c in unicodedata.normalize("NFKC", value) if unicodedata.category(c) != "Cf")
    return " ".join(visible.replace("’", "'").casefold().split()).strip("\"'“”‘ ").removesuffix(".").strip("\"'“”‘ ")
