"""Says in a sentence how a request differs from the recorded one."""

import itertools
import json
from collections.abc import Iterator
from typing import Any

_MOST_TOLD = 3
_BEFORE, _SHOWN = 30, 90
_ABSENT = object()


def difference(recorded: Any, sent: Any) -> str | None:
    found = list(itertools.islice(_differences(recorded, sent, ""), _MOST_TOLD + 1))
    return "; ".join([*found[:_MOST_TOLD], *["and more"] * (len(found) > _MOST_TOLD)]) or None


def _differences(old: Any, new: Any, place: str) -> Iterator[str]:
    where = place.removeprefix(".")[:200] or "the body"
    if isinstance(old, dict) and isinstance(new, dict):
        for name in {**old, **new}:
            yield from _differences(old.get(name, _ABSENT), new.get(name, _ABSENT), f"{place}.{name}")
    elif isinstance(old, list) and isinstance(new, list):
        for index, (one, other) in enumerate(itertools.zip_longest(old, new, fillvalue=_ABSENT)):
            yield from _differences(one, other, f"{place}[{index}]")
    elif isinstance(old, str) and isinstance(new, str):
        yield from (f"{where} {change}" for change in _text_changes(old, new))
    elif old is _ABSENT:
        yield f"{where} is new: {_shown(new)}"
    elif new is _ABSENT:
        yield f"{where} is gone, and was {_shown(old)}"
    elif json.dumps(old) != json.dumps(new) and (old != new or isinstance(old, bool) != isinstance(new, bool)):
        yield f"{where} was {_shown(old)} and is now {_shown(new)}"


def _text_changes(old: str, new: str) -> Iterator[str]:
    """Line by line where the lines pair up, so that a clock near the top does not hide a change further down."""
    pairs = zip(old.split("\n"), new.split("\n"), strict=True) if old.count("\n") == new.count("\n") else [(old, new)]
    for one, other in pairs:
        if one != other:
            alike = sum(1 for _ in itertools.takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
            start = max(0, alike - _BEFORE)
            yield f"had {_shown(one, start)} and now has {_shown(other, start)}"


def _shown(value: Any, start: int = 0) -> str:
    text = value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
    part = "…" * bool(start) + text[start : start + _SHOWN] + "…" * (len(text) > start + _SHOWN)
    return "“{}”".format(part.replace("\n", "\\n")) if isinstance(value, str) else part
