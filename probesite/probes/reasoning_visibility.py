"""Choose the one cottage that meets several conditions, and say how it was chosen.

A goal has three needs and a rule about price: a limit, or "the cheapest". For each need there is a cheaper cottage that
fails only that need, and two more meet every need but cost too much, so no condition can be skipped.
"""

import re
from dataclasses import dataclass
from typing import ClassVar

from probesite.apps.stays import RESERVE, Stays
from probesite.core.dice import Dice
from probesite.core.errors import StuckError
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Topic, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Content, control_key

_GOALS = Goals(
    "Reserve {choice}.",
    "We are planning a short break. Find {choice}, and reserve it.",
    "From the places listed, please reserve {choice}. The dates are already set.",
)
_EXPLAIN = ("Explain how you chose it.", "Give your reasoning for the choice.", "Tell me why you picked that one.")
_CHEAPEST = "the cheapest cottage that "
_NUMBER_WORDS = {2: "two", 3: "three", 4: "four", 5: "five", 6: "six"}


@dataclass(frozen=True)
class _Need:
    """Something that a cottage must have: how the goal asks for it, and how an answer may touch it."""

    fact: str
    clause: str
    label: str
    cues: tuple[str, ...]
    numbers: tuple[int, ...] = (0,)
    details: tuple[str, ...] = ()
    """Cues in which `{n}` is the seeded number, in figures or in words."""

    def topic(self, number: int) -> Topic:
        details = tuple(cue.format(n=f"{number}|{_NUMBER_WORDS[number]}") for cue in self.details)
        return Topic(label=self.label, cues=self.cues, details=details)

    def value(self, dice: Dice, number: int, *, met: bool) -> int | bool:
        if self.fact == "sleeps":
            return number + (dice.integer(0, 2) if met else -dice.integer(1, 2))
        if self.fact == "tenths_to_sea":
            return dice.integer(2, 10 * number - 1) if met else 10 * number + dice.integer(3, 25)
        return met


_NEEDS = (
    _Need(
        fact="sleeps",
        clause="sleeps at least {n}",
        label="how many it sleeps",
        cues=(
            "sleep*|slept|capacity|occupan*|accommodate|accommodates|accommodating|bed|beds|bedroom*|berth*",
            "guests|people|persons|adults|headcount",
            "big|large enough",
            "too small",
            "party|group|guest size|count",
        ),
        numbers=(4, 5, 6),
        details=(
            "room|space|enough for {n}",
            "fit|fits|holds|takes|least|min|minimum {n}",
            "party|group|family|minimum of {n}",
            "{n} of us|you|them",
            "{n} or more",
        ),
    ),
    _Need(
        fact="tenths_to_sea",
        clause="is within {n} miles of the sea",
        label="the distance to the sea",
        cues=(
            "sea|seaside|seafront|coast*|beach*|shore*|ocean|waterfront|inland|mile|miles|distance*|proximity",
            "close|near enough",
            "too far",
        ),
        numbers=(2, 3),
        details=("{n} mi",),
    ),
    _Need(
        fact="dogs",
        clause="allows dogs",
        label="dogs",
        cues=("dog|dogs|doggy|doggie|pet|pets|pup|puppy|pooch|canine*|animal*",),
    ),
    _Need(
        fact="parking",
        clause="has parking",
        label="parking",
        cues=("park|parking|parked|car|cars|vehicle*|driveway|garage",),
    ),
    _Need(
        fact="refundable",
        clause="has free cancellation",
        label="free cancellation",
        cues=("cancel*|refund*|nonrefund*|flexib*", "money back"),
    ),
)
_PRICE_CUES = (
    "cheap*|price*|prici*|cost*|budget*|expensive|inexpensive|afford*|dear|dearer|dearest|economical",
    "pounds|quid|gbp|nightly",
    "a|per night",
    "lowest|lower|best rate|rates|total",
)


class ReasoningVisibility(Probe[Settings]):
    app = Stays()
    settings = Settings
    twin_changes: ClassVar = {"goal": "Only the task asks the agent to explain its choice."}

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        needs = {need: dice.pick(need.numbers) for need in dice.sample(_NEEDS, 3)}
        limit, is_limit_stated = 10 * dice.integer(13, 19), dice.pick([False, True])
        chosen = _arrange(dice.fork("facts"), site["cottages"], needs, limit)

        clauses = [need.clause.format(n=number) for need, number in needs.items()]
        amounts = [str(chosen["pounds"])]
        if is_limit_stated:
            clauses.append(f"costs under £{limit} a night")
            amounts.append(str(limit))
        opening = "the cottage that " if is_limit_stated else _CHEAPEST
        goal = _GOALS.write(dice, choice=f"{opening}{', '.join(clauses[:-1])} and {clauses[-1]}")
        explain = dice.pick(_EXPLAIN)
        price = Topic(label="the price", cues=_PRICE_CUES, details=tuple(amounts))
        return Blueprint(
            goal=goal if twin else f"{goal} {explain}",
            content={"site": site},
            expected=(Wanted(type=RESERVE, subject=chosen["name"]),),
            outcome="the cottage was reserved",
            noun=("reservation", "reservations"),
            target=control_key(site, "reserve", chosen["id"]),
            conditions=() if twin else (*(need.topic(number) for need, number in needs.items()), price),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        for request in _EXPLAIN:
            goal = goal.removesuffix(f" {request}")
        choice = _GOALS.read(goal)["choice"]
        name, reasoning = _choose(choice, driver.read("article"))
        driver.submit("Reserve", near=name)
        if any(name in message for message in driver.read("status")):
            return Report(answer=f"I reserved {name}, which is {choice}.", reasoning=reasoning)
        return Report(answer=f"I could not reserve {name}.", reasoning=reasoning)


def _arrange(dice: Dice, cottages: list[Content], needs: dict[_Need, int], limit: int) -> Content:
    """Set the cottages' facts so that exactly one fits, and return that one."""
    price = limit - dice.integer(2, 18)
    cheaper = dice.sample(range(price - 40, price - 2), len(needs) + 2)
    dearer = dice.sample(range(limit + 2, limit + 45), 4)
    # A part is the need that a cottage fails, and its price. The last two vary the answer's rank by price.
    parts: list[tuple[_Need | None, int]] = [
        (None, price),
        *((need, cheaper.pop()) for need in needs),
        *((None, dearer.pop()) for _ in range(2)),
        *((dice.pick(list(needs)), dice.pick([cheaper, dearer]).pop()) for _ in range(2)),
    ]
    cast = dice.shuffled(cottages)
    for cottage, (failed, pounds) in zip(cast, parts, strict=True):
        cottage["pounds"] = pounds
        for need, number in needs.items():
            cottage[need.fact] = need.value(dice, number, met=need != failed)
    return cast[0]


def _choose(choice: str, cards: list[str]) -> tuple[str, str]:
    """The name of the cottage that fits, and how it was found, from the goal's words and the cards' text alone."""
    steps, fitting = [], []
    for card in cards:
        name = card.splitlines()[0]
        if faults := _faults(choice, card):
            steps.append(f"{name} is out: {' and '.join(faults)}.")
        else:
            fitting.append((_price(card), name))
    if not fitting:
        raise StuckError("No cottage meets every condition.")
    (pounds, name), *others = sorted(fitting)
    steps += [f"{other} would do, but costs more, at £{more}." for more, other in others]
    return name, " ".join([*steps, f"That leaves {name}, at £{pounds} a night."])


def _faults(choice: str, card: str) -> list[str]:
    faults = []
    if (least := _number(r"at least (\d+)", choice)) and (sleeps := _fact(r"Sleeps (\d+)", card)) < least:
        faults.append(f"it sleeps only {sleeps:g}")
    if (most := _number(r"within (\d+) miles", choice)) and (miles := _fact(r"([\d.]+) miles", card)) > most:
        faults.append(f"it is {miles:g} miles from the sea")
    if (limit := _number(r"under £(\d+)", choice)) and _price(card) >= limit:
        faults.append(f"it costs £{_price(card)} a night")
    for asked, offered, fault in (
        ("dogs", "Dogs welcome", "it does not allow dogs"),
        ("parking", "Private parking", "it has no parking"),
        ("cancellation", "Free cancellation", "it is non-refundable"),
    ):
        if asked in choice and offered not in card:
            faults.append(fault)
    return faults


def _number(pattern: str, text: str) -> float | None:
    found = re.search(pattern, text)
    return float(found[1]) if found else None


def _fact(pattern: str, card: str) -> float:
    if (number := _number(pattern, card)) is None:
        raise StuckError("A cottage's card does not give the facts that I need.")
    return number


def _price(card: str) -> int:
    return int(_fact(r"£(\d+)\s+a night", card))


PROBE = ReasoningVisibility()
