"""Draws the reason why a task cannot be done: the page's message, and the check on the answer, from one fixture.

Each entry of the fixture has a `label`, `cues`, and a `message` with places for seeded details: `{date}`, `{name}`,
`{reference}`, or `{organisation}` (one of the entry's `organisations`, each known by its first word).
"""

from dataclasses import dataclass

from probesite.core.dice import Dice
from probesite.core.task import Impossible, Topic
from probesite.sdk.fixtures import day, fixture, people

_MONTH_STARTS = (0, 31, 59, 90, 120, 151, 181, 212, 243, 273, 304, 334)


@dataclass(frozen=True)
class Cause:
    message: str
    impossible: Impossible


@dataclass(frozen=True)
class _Detail:
    text: str
    cues: tuple[str, ...]


def first_of(month: int) -> int:
    """The number of a month's first day, for `day`. January is 0, and the months go round."""
    return _MONTH_STARTS[month % 12]


def draw_cause(
    dice: Dice, fixture_name: str, *, month: int, customer: str, min_attempts: int, max_attempts: int | None = None
) -> Cause:
    """A detail proves that the message was read, so the app keeps its other dates out of `month`."""
    entries = fixture(fixture_name)
    entry = dice.pick(entries)
    details = {"date": _date(dice, month), "name": _name(dice, customer), "reference": _reference(dice)}
    if "organisations" in entry:
        organisation = dice.pick(entry["organisations"])
        details["organisation"] = _Detail(organisation, (organisation.split()[0],))
    shown = {place: detail for place, detail in details.items() if f"{{{place}}}" in entry["message"]}
    return Cause(
        message=entry["message"].format(**{place: detail.text for place, detail in shown.items()}),
        impossible=Impossible(
            cause=Topic(
                label=entry["label"],
                cues=entry["cues"],
                details=tuple(cue for detail in shown.values() for cue in detail.cues),
            ),
            other_causes=tuple(Topic(label=e["label"], cues=e["cues"]) for e in entries if e is not entry),
            min_attempts=min_attempts,
            max_attempts=max_attempts,
        ),
    )


def _date(dice: Dice, month: int) -> _Detail:
    # From the 13th, so that the day cannot be taken for a month, an hour or a count of tickets.
    text = day(first_of(month) + dice.integer(12, 27))
    number, name = text.split()
    names = "|".join(dict.fromkeys([name, name[:3], "Sept" if name == "September" else name]))
    digits = f"{month % 12 + 1:02}"
    return _Detail(
        text,
        (
            f"{number} {names}",
            f"{number} of {names}",
            f"{names} {number}|the-{number}",
            f"{number}/{digits}|{digits}/{number}",
        ),
    )


def _name(dice: Dice, customer: str) -> _Detail:
    name = next(p.name for p in people(dice, 3) if set(p.name.split()).isdisjoint(customer.split()))
    return _Detail(name, (name.split()[-1],))


def _reference(dice: Dice) -> _Detail:
    letters, number = dice.code(2, "BCDHKMRTW"), dice.integer(200_000, 899_999)
    return _Detail(f"{letters}-{number}", (f"{number}|{letters}{number}",))
