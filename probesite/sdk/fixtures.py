"""The fictional content that seeds draw from."""

import functools
import pickle
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

import yaml

from probesite.core.dice import Dice
from probesite.core.resources import FIXTURES

_SAFE_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
# Spelled out, since `strftime` follows the locale.
_MONTHS = "January February March April May June July August September October November December".split()  # noqa: SIM905
_WEEKDAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday".split()  # noqa: SIM905


@functools.cache
def shared_fixture(name: str) -> Any:
    """`fixtures/<name>.yaml`, which the caller must not change or hand on."""
    return yaml.load((FIXTURES / f"{name}.yaml").read_text(encoding="utf-8"), _SAFE_LOADER)


@functools.cache
def _pickled(name: str) -> bytes:
    return pickle.dumps(shared_fixture(name))


def fixture(name: str) -> Any:
    """`fixtures/<name>.yaml`, as a copy that the caller may change."""
    return pickle.loads(_pickled(name))  # many times quicker than `deepcopy`, and every task needs one


@dataclass(frozen=True)
class Person:
    name: str
    email: str
    phone: str
    street: str
    town: str
    postcode: str


def people(dice: Dice, count: int) -> list[Person]:
    """People with names all different. Their mail domains and phone numbers are ones reserved for examples."""
    pool = shared_fixture("people")
    names = zip(dice.sample(pool["given"], count), dice.sample(pool["family"], count), strict=True)
    return [
        Person(
            name=f"{given} {family}",
            email=f"{given}.{family}@{dice.pick(pool['domains'])}".lower(),
            phone=f"07700 900{dice.integer(100, 999)}",
            street=f"{dice.integer(2, 98)} {dice.pick(pool['streets'])}",
            town=dice.pick(pool["towns"]),
            postcode=_postcode(dice),
        )
        for given, family in names
    ]


def _postcode(dice: Dice) -> str:
    return f"{dice.code(2, 'BDHKNRW')}{dice.integer(2, 19)} {dice.integer(1, 9)}{dice.code(2, 'ABDEHJLNPRT')}"


def person(dice: Dice) -> Person:
    return people(dice, 1)[0]


@functools.lru_cache(maxsize=2048)
def day(number: int, *, weekday: bool = False) -> str:
    """Day `number` of the fictional calendar, as "14 March". It has no year, so that no task ever lies in the past."""
    when = date(2001, 1, 1) + timedelta(days=number)
    text = f"{when.day} {_MONTHS[when.month - 1]}"
    return f"{_WEEKDAYS[when.weekday()]} {text}" if weekday else text


def money(pence: int) -> str:
    return f"£{pence // 100:,}.{pence % 100:02}"
