"""A goal's conditions on a list, and rows that meet them or just miss."""

import functools
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from probesite.core.dice import Dice
from probesite.sdk.forms.parts import Terms
from probesite.sdk.view import Item

Condition = Callable[[str, Terms], bool]
"""Whether one fact of a row is what the goal wants."""


def same(*wanted: str) -> Condition:
    """The fact is one of these, whatever its case. Each may have places such as `{colour}`."""
    return lambda fact, terms: fact.casefold() in [each.format_map(terms).casefold() for each in wanted]


def at_least(bound: str) -> Condition:
    """The fact's number is the bound's or more."""
    return lambda fact, terms: _number(fact) >= _number(bound.format_map(terms))


def at_most(bound: str) -> Condition:
    """The fact's number is the bound's or less."""
    return lambda fact, terms: _number(fact) <= _number(bound.format_map(terms))


@functools.lru_cache(maxsize=4096)
def _number(text: str) -> float:
    """The first number in the text. A time such as 09:40 counts as 9.40, and words alone as 0."""
    found = re.search(r"\d+(?:[.:]\d+)?", text.replace(",", ""))
    return float(found[0].replace(":", ".")) if found else 0


@dataclass(frozen=True)
class Where:
    """The `matches` of a `Choose`, as one condition for each of some labels."""

    conditions: Mapping[str, Condition]

    def __call__(self, item: Item, terms: Terms) -> bool:
        """Whether the row meets every condition."""
        return all(meets(item.facts[label], terms) for label, meets in self.conditions.items())

    def rows(
        self, dice: Dice, values: Mapping[str, Sequence[str]], terms: Terms, *, fitting: int, count: int
    ) -> list[dict[str, str]]:
        """Draw the facts of `count` rows from the values of each label.

        The first `fitting` rows meet every condition. The next miss one each, twice round, and any others miss two.
        """
        labels = list(self.conditions)
        missed: list[list[str]] = [[]] * fitting + [[label] for label in labels * 2]
        missed += [dice.sample(labels, min(2, len(labels))) for _ in range(count - len(missed))]
        pools = {label: self._split(label, pool, terms) for label, pool in values.items()}
        return [{label: dice.pick(pools[label][label in wrong]) for label in values} for wrong in missed[:count]]

    def _split(self, label: str, pool: Sequence[str], terms: Terms) -> tuple[Sequence[str], Sequence[str]]:
        """The values that meet the label's condition, and those that miss it."""
        if label not in self.conditions:
            return pool, pool
        meeting = [value for value in pool if self.conditions[label](value, terms)]
        missing = [value for value in pool if value not in meeting]
        if not (meeting and missing):
            raise ValueError(f"No value of {label!r} {'misses' if meeting else 'meets'} its condition with {terms}.")
        return meeting, missing
