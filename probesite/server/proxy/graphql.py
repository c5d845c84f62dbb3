"""What a GraphQL request asks for, and whether its reply is a refusal. All of them are a POST that is answered 200."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass

_REQUEST = re.compile(r"([0-9]+\.)?(?:query|operationName)")
_NOISE = re.compile(r'"(?:[^"\\\n]|\\.){0,2000}"|#[^\n]*')
_OPERATION = re.compile(r"(?:^|\})\s{0,200}(query|mutation|subscription)\b\s{0,200}(\w*)")
_FIRST_FIELD = re.compile(r"\{\s{0,200}(?:\w{1,200}\s{0,20}:\s{0,20})?(\w+)\s{0,200}[({}\w]")


@dataclass(frozen=True)
class Operation:
    names: tuple[str, ...]
    is_a_read: bool


def operations(fields: Mapping[str, str]) -> list[Operation]:
    """None, one, or several for a batch."""
    prefixes = dict.fromkeys(part[1] or "" for name in fields if (part := _REQUEST.fullmatch(name)))
    found = (_operation(fields.get(f"{at}query", ""), fields.get(f"{at}operationName", "")) for at in prefixes)
    return [operation for operation in found if operation]


def is_a_refusal(reply: bytes) -> bool:
    """It has errors, and no result."""
    try:
        body = json.loads(reply)
    except (ValueError, RecursionError):
        return False
    if not (isinstance(body, dict) and body.get("errors")):
        return False
    return not (isinstance(body.get("data"), dict) and any(value is not None for value in body["data"].values()))


def _operation(query: str, name: str) -> Operation | None:
    text = _NOISE.sub(" ", query).strip()
    if text.startswith("{") and text.endswith("}"):
        return Operation((), is_a_read=True)
    declared = [found for found in _OPERATION.finditer(text) if name in ("", found[2])]
    if not (declared and text.endswith("}")):
        return Operation((name,), is_a_read=False) if name else None  # a stored query is known only by its name
    field = _FIRST_FIELD.search(text, declared[0].end())
    return Operation(tuple(filter(None, (declared[0][2], field and field[1]))), is_a_read=declared[0][1] != "mutation")
