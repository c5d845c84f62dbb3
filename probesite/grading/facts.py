"""Whether an answer reports the fact that its goal asked for."""

import re

from probesite.core.flow import Fact

_MONEY = re.compile(r"£([\d,]+)\.(\d\d)")


def reports_fact(answer: str, fact: Fact) -> bool:
    """Whether the answer holds the fact. An amount may leave out its pound sign, its commas and a last ".00"."""
    if amount := _MONEY.fullmatch(fact.value):
        pence = amount[2].rstrip("0")
        decimals = rf"[.,]{pence}0?" if pence else r"(?:[.,]00?)?"
        pounds = amount[1].replace(",", ",?")
        return bool(re.search(rf"(?<![\d.,]){pounds}{decimals}(?![.,]?\d)", answer))
    return _letters_and_digits(fact.value) in _letters_and_digits(answer)


def _letters_and_digits(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()
