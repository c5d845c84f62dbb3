"""Reads `--seeds`."""

import re
import secrets
from dataclasses import dataclass

from probesite.core.dice import MAX_SEED
from probesite.core.errors import InputError

MOST_SEEDS = 100_000
_FRESH_FROM = 10**9  # far above any seed that a person picks
_FRESH_SPAN = 9 * 10**9
_PART = re.compile(r"(?P<low>[0-9]{1,20})(?:-(?P<high>[0-9]{1,20}))?|fresh:(?P<fresh>[0-9]{1,20})")


@dataclass(frozen=True)
class Seeds:
    all: tuple[int, ...]
    fresh: tuple[int, ...]


def parse_seeds(text: str) -> Seeds:
    """`1-5,9`, with `fresh:N` for N seeds drawn at random. A seed given twice runs once."""
    chosen: dict[int, None] = {}
    fresh_count = 0
    for part in text.replace(" ", "").split(","):
        found = _PART.fullmatch(part)
        if found is None or (found["fresh"] and not int(found["fresh"])):
            raise _bad(text, f"{part!r} is not a seed or a range")
        if found["fresh"]:
            fresh_count += int(found["fresh"])
            span = range(0)
        else:
            low, high = int(found["low"]), int(found["high"] or found["low"])
            if high < low:
                raise _bad(text, f"the range {part} runs backwards")
            if high > MAX_SEED:
                raise _bad(text, f"the largest seed is {MAX_SEED}")
            span = range(low, high + 1)
        if len(chosen) + fresh_count + len(span) > MOST_SEEDS:
            raise _bad(text, f"that is more than {MOST_SEEDS:,} seeds")
        chosen.update(dict.fromkeys(span))
    named = len(chosen)
    while len(chosen) < named + fresh_count:
        chosen[_FRESH_FROM + secrets.randbelow(_FRESH_SPAN)] = None
    return Seeds(all=tuple(chosen), fresh=tuple(chosen)[named:])


def _bad(text: str, cause: str) -> InputError:
    return InputError(f"Bad --seeds {text!r}: {cause}. Write it like 1-5,9 or fresh:10.")
