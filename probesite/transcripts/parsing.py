"""JSON as logs hold it: one value or one a line, whole or cut off, and of any shape."""

import json
import math
from collections.abc import Iterable
from datetime import datetime
from typing import Any

from pydantic_core import from_json


def parse(text: str) -> tuple[Any, bool]:
    """The value (a list, for JSON lines) or None, and whether the text stops in the middle of it."""
    text = text.strip().removeprefix("\ufeff")
    if (whole := _loaded(text)) is not None:
        return whole, False
    # Not `splitlines`, which also splits on characters that JSON leaves unescaped inside a string.
    lines = [line for line in text.split("\n") if line.startswith("{")]
    values = [_loaded(line) for line in lines]
    if records := [value for value in values if value is not None]:
        return records, values[-1] is None
    try:
        return (from_json(text.encode(errors="replace"), allow_partial=True), True) if text else (None, False)
    except ValueError:
        return None, False


def _loaded(text: str) -> Any:
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def mappings(value: Any) -> list[dict[str, Any]]:
    return [item for item in value if isinstance(item, dict)] if isinstance(value, list) else []


def string(value: Any) -> str:
    return value.strip() if isinstance(value, str) else ""


def number(value: Any) -> float | None:
    """None unless it is a finite number that is not negative."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value < 1e15:
        return None
    return float(value) if math.isfinite(value) else None


def total(counts: dict[str, Any], *names: str) -> int | None:
    given = [count for name in names if (count := number(counts.get(name))) is not None]
    return int(sum(given)) if given else None


def epoch(value: Any) -> float | None:
    if not isinstance(value, str):
        return number(value)
    try:
        moment = datetime.fromisoformat(string(value))
    except ValueError:
        return None
    return moment.timestamp() if moment.tzinfo else None


def flag(value: Any) -> bool | None:
    return value if isinstance(value, bool) else None


def as_text(value: Any) -> str:
    """A string as it is, null as nothing, and anything else as JSON."""
    return string(value) if isinstance(value, str | None) else json.dumps(value, ensure_ascii=False)


def records(log: Any) -> list[dict[str, Any]]:
    """The lines of a log in JSON Lines, which `parse` gives as an object if there is only one."""
    return mappings([log] if isinstance(log, dict) else log)


def summed(usages: Iterable[Any], *names: str) -> int | None:
    given = [count for usage in usages if (count := total(mapping(usage), *names)) is not None]
    return sum(given) if given else None
