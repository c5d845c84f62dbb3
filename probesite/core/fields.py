"""The fields of a request or a reply as flat text, so that JSON and forms compare alike."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator


def flattened(data: object) -> dict[str, str]:
    """Give each value in some JSON under its dotted name: `{"tags": [{"id": 7}]}` has `tags.0.id`."""
    return dict(_leaves(data, ""))


def from_pairs(pairs: Iterable[tuple[str, str]]) -> dict[str, str]:
    """A form's fields. A name that is repeated has its last value, and each of them under `name.0`, `name.1`."""
    listed = list(pairs)
    counts, seen, fields = Counter(name for name, _ in listed), Counter[str](), dict(listed)
    for name, value in listed:
        if counts[name] > 1:
            fields[f"{name}.{seen[name]}"] = value
            seen[name] += 1
    return fields


def _leaves(data: object, name: str) -> Iterator[tuple[str, str]]:
    if isinstance(data, dict | list):
        for key, value in data.items() if isinstance(data, dict) else enumerate(data):
            yield from _leaves(value, f"{name}.{key}" if name else str(key))
    elif isinstance(data, bool):
        yield name, json.dumps(data)
    elif isinstance(data, float) and data.is_integer():
        yield name, str(int(data))
    else:
        yield name, "" if data is None else str(data)
