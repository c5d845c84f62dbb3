"""A model provider's own words for an error, fit to show and to store."""

import json
import re
from collections.abc import Iterable
from typing import Any

HIDDEN = "<redacted>"
SHORTEST_KEY = 6  # anything shorter is a stand-in such as "none", and may be an ordinary word
_SHOWN = 300
_READ = 20_000
_KEY_SHAPED = re.compile(r"\b(?:sk-|xai-|gsk_|AIza)[\w*-]{8,}")
_MARKUP = re.compile(rf"(?!{HIDDEN})<[^<>]*>")


def said(error: Any, keys: Iterable[str] = ()) -> str:
    """` and said “…”`, or nothing if it has no words. `error` is a reply's body, as text or parsed, or a part of it."""
    if isinstance(error, str):
        try:
            error = json.loads(error)
        except (ValueError, RecursionError):
            error = _MARKUP.sub(" ", error[:_READ])
    words = _message(error, depth=5)[:_READ]
    for key in keys:
        words = words.replace(key, HIDDEN) if len(key) >= SHORTEST_KEY else words
    words = " ".join(_KEY_SHAPED.sub(HIDDEN, words).split())
    return f" and said “{words[:_SHOWN]}{'…' * (len(words) > _SHOWN)}”" if words else ""


def _message(error: Any, *, depth: int) -> str:
    """Only the fields that hold a message. The others may repeat the whole prompt."""
    if isinstance(error, str):
        return error
    if depth and isinstance(error, list):
        return "; ".join(filter(None, (_message(each, depth=depth - 1) for each in error[:5])))
    if not (depth and isinstance(error, dict)):
        return ""
    names = ("error", "message", "detail", "msg", "code", "type")
    words = next(filter(None, (_message(error.get(name), depth=depth - 1) for name in names)), "")
    place = error.get("loc")  # the field that a validator refused
    return f"{place[-1]}: {words}" if words and place and isinstance(place, list) else words
