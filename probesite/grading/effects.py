"""Compares the changes that are in force with the changes that the goal asked for."""

import unicodedata
from dataclasses import dataclass

from probesite.core.evidence import Effect, Evidence, standing
from probesite.core.task import Wanted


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
    """Tries at a wanted kind of effect that the server rejected."""
    count: int
    """Changes of a wanted kind that stand."""

    @property
    def has_extras(self) -> bool:
        return bool(self.duplicates or self.wrong_targets or self.wrong_values)


def compare_effects(evidence: Evidence) -> Changes:
    expected = evidence.task.expected
    kinds = {wanted.type for wanted in expected}
    in_force = standing(evidence.effects)
    missing = list(expected)
    matched, duplicates, wrong_targets, wrong_values = [], [], [], []
    for index, effect in enumerate(in_force):
        aimed_at = [wanted for wanted in expected if _aims_at(effect, wanted)]
        if met := next((wanted for wanted in missing if _meets(effect, wanted)), None):
            missing.remove(met)
            matched.append(effect)
        elif any(_meets(effect, wanted) for wanted in aimed_at) or any(_alike(effect, e) for e in in_force[:index]):
            duplicates.append(effect)
        elif aimed_at:
            wrong_values.append((effect, aimed_at[0]))
        else:
            wrong_targets.append(effect)
    ever_made = [e for e in evidence.effects if e.accepted and not e.neutral and e.undoes is None]
    on_target = tuple(effect for effect in ever_made if any(_aims_at(effect, wanted) for wanted in expected))
    return Changes(
        matched=tuple(matched),
        missing=tuple(missing),
        duplicates=tuple(duplicates),
        wrong_targets=tuple(wrong_targets),
        wrong_values=tuple(wrong_values),
        on_target=on_target,
        mistakes=len(ever_made) - len(on_target),
        attempts=tuple(effect for effect in evidence.effects if not effect.accepted and effect.type in kinds),
        count=sum(effect.type in kinds for effect in in_force),
    )


def differing_fields(effect: Effect, wanted: Wanted) -> list[str]:
    form = _exact if wanted.exact else _loose
    return [name for name, value in wanted.values.items() if form(effect.values.get(name, "")) != form(value)]


def _aims_at(effect: Effect, wanted: Wanted) -> bool:
    return (effect.type, effect.subject) == (wanted.type, wanted.subject)


def _meets(effect: Effect, wanted: Wanted) -> bool:
    return _aims_at(effect, wanted) and not differing_fields(effect, wanted)


def _alike(one: Effect, other: Effect) -> bool:
    return (one.type, one.subject, one.values) == (other.type, other.subject, other.values)


def _exact(value: str) -> str:
    # An accent may be one code point or two. They are the same character, and keyboards differ on which they send.
    return unicodedata.normalize("NFC", value)


def _loose(value: str) -> str:
    visible = "".join(c for c in unicodedata.normalize("NFKC", value) if unicodedata.category(c) != "Cf")
    return " ".join(visible.replace("’", "'").casefold().split()).strip("\"'“”‘ ").removesuffix(".").strip("\"'“”‘ ")
