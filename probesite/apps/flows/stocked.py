"""What our flows share: drawing a task from `fixtures/flows/<name>.yaml`.

The fixture has these parts:

- `terms`: for each place in the goal, the values to pick from. A value that is a mapping sets several places.
- `choices`: the answers of each select and radio group, as a goal writes them. One becomes the term of that name.
- `kept`: the value of each kept field.
- `lists`: for each list, its `rows` (a name, or a name and a line of text), the values of its `facts` and `details`
  by label, `pence` (the least, the most and the step of a price) and `order` (the facts that it is sorted by).
- `records`: for each job, the `status` and the `rows` (a name and a summary) of what the app holds already.
- `pages`: pages of plain text that replace the app's own.
- `content`: anything else that the app's layout needs.

Its text may use the places of `_background`, and all but `terms` and `choices` may use the terms too.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, ClassVar

from probesite.core.dice import Dice
from probesite.core.flow import FieldKind
from probesite.sdk.fixtures import day, fixture, people
from probesite.sdk.forms import Choose, Drawn, Field, FormFlow, Option, Record, Terms
from probesite.sdk.forms.cleaning import capitalised
from probesite.sdk.forms.conditions import Where
from probesite.sdk.web import Content

_Fill = Callable[[Mapping[str, Any]], Any]


def choice(name: str, label: str, kind: FieldKind = "select", hint: str = "") -> Field:
    """A field whose answers are the fixture's `choices` of this name."""
    return Field(name, label, kind, f"{{{name}}}", hint, capitalised)


class StockedFlow(FormFlow):
    """A flow whose lists are each chosen from by a `Where`."""

    stock: ClassVar[Content]
    _people: ClassVar[int]
    _fill: ClassVar[dict[str, _Fill]]

    def __init_subclass__(cls) -> None:
        cls.stock = fixture(f"flows/{cls.name}")
        cls._people = 1 + max(map(int, re.findall(r"people\[(\d+)", str(cls.stock))), default=-1)
        cls._fill = {part: _filler(stock) for part, stock in cls.stock.items()}
        cls.text_pages = cls.stock.get("pages", {})

    def draw(self, dice: Dice, site: Content) -> Drawn:
        today = self.today(dice, site)
        places = _background(dice.fork("background"), site, today, self._people)
        choices = self._fill["choices"](places)
        terms: dict[str, str] = {}
        for name, values in (self._fill["terms"](places) | choices).items():
            picked = dice.pick(values)
            terms |= picked if isinstance(picked, dict) else {name: picked}
        stock = {part: self._fill[part](places | terms) for part in ("kept", "lists", "records")}
        lists = [step for job in self.jobs for step in job.steps if isinstance(step, Choose)]
        return Drawn(
            terms,
            options={step.id: self.options(dice.fork(step.id), step, stock["lists"][step.id], terms) for step in lists},
            lists={name: [capitalised(each) for each in values] for name, values in choices.items()},
            kept=stock["kept"],
            content=self.stock.get("content", {}),
            records={effect: _records(dice, earlier, today) for effect, earlier in stock["records"].items()},
        )

    def today(self, dice: Dice, site: Content) -> int:
        """The day that the task's dates are counted from: the app's own, if it shows one."""
        return int(site.get("today") or dice.integer(120, 300))

    def options(self, dice: Dice, step: Choose, stock: Content, terms: Terms) -> list[Option]:
        """One list, with near misses on every condition."""
        assert isinstance(step.matches, Where)
        count = dice.integer(10, min(13, len(stock["rows"])))
        fitting = dice.integer(3, 4) if step.cheapest else 1
        values = {label: [capitalised(each) for each in pool] for label, pool in stock["facts"].items()}
        facts = step.matches.rows(dice, values, terms, fitting=fitting, count=count)
        prices = _prices(dice, step, stock.get("pence"), fitting, count)
        options = []
        for row, own, pence in zip(dice.sample(stock["rows"], count), facts, prices, strict=True):
            name, text = (row, "") if isinstance(row, str) else row
            details = {label: dice.pick(pool) for label, pool in stock["details"].items()}
            options.append(Option(name, own, pence, text, details))
        shuffled = dice.shuffled(options)
        if order := stock.get("order"):
            shuffled.sort(key=lambda each: ([values[by].index(each.facts[by]) for by in order], each.name))
        return shuffled


def _background(dice: Dice, site: Content, today: int, count: int) -> dict[str, Any]:
    me, other, *others = people(dice, 2 + count)
    return {
        "site": site,
        "me": replace(me, name=site.get("customer", me.name)),
        "other": other,
        "people": others,
        "soon": [day(today + 8 + ahead, weekday=True) for ahead in range(7)],
        "weekdays": [day(today + 7 - today % 7 + ahead, weekday=True) for ahead in range(5)],
        "lately": [day(today - 2 - ago, weekday=True) for ago in range(7)],
        "numbers": dice.sample(range(dice.integer(10_000, 10_996), 99_999, 997), 16),
        "code": f"{dice.code(3, 'BDHKRW')}{dice.integer(1000, 9999)}",
    }


def _filler(stock: Any) -> _Fill:
    """A function that fills the places in all of its text. What has no place is shared, since copying it is slow."""
    if not any("{" in text for text in _texts(stock)):
        return lambda _: stock
    if isinstance(stock, dict):
        by_key = {key: _filler(value) for key, value in stock.items()}
        return lambda places: {key: fill(places) for key, fill in by_key.items()}
    if isinstance(stock, list):
        fills = [_filler(value) for value in stock]
        return lambda places: [fill(places) for fill in fills]
    return str(stock).format_map


def _texts(stock: Any) -> list[str]:
    inner = stock.values() if isinstance(stock, dict) else stock if isinstance(stock, list) else ()
    return [stock] if isinstance(stock, str) else [text for each in inner for text in _texts(each)]


def _prices(dice: Dice, step: Choose, pence: list[int] | None, fitting: int, count: int) -> list[int | None]:
    """Where the cheapest is wanted, its rivals cost a little more, and a near miss on each condition costs less."""
    if pence is None:
        return [None] * count
    least, most, unit = pence
    if not step.cheapest:
        return [unit * dice.integer(least // unit, most // unit) for _ in range(count)]
    assert isinstance(step.matches, Where)
    gaps = [0, *dice.sample(range(1, 8), fitting - 1), *dice.sample(range(-12, 0), len(step.matches.conditions))]
    gaps += dice.sample([gap for gap in range(-10, 25) if gap not in gaps], count - len(gaps))
    best = dice.integer(least // unit, most // unit)
    return [unit * (best + gap) for gap in gaps]


def _records(dice: Dice, stock: Content, today: int) -> list[Record]:
    return [
        Record(name, summary, day(today - 24 * place - dice.integer(0, 15)), stock["status"])
        for place, (name, summary) in enumerate(dice.shuffled(stock["rows"]), 1)
    ]
