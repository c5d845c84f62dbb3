"""Reads the bodies that pass through, whatever they hold."""

import json
import zlib
from typing import Any

from probesite.core.limits import PROMPT_BYTES

Json = dict[str, Any]
_DEEPEST = 150  # far beyond any real call, and safe for code that recurses


def loaded(data: bytes | str) -> Any:
    """The JSON value, or None."""
    try:
        value = json.loads(data)
    except (ValueError, RecursionError):
        return None
    level = [value]
    for _ in range(_DEEPEST):
        holders = [each.values() if isinstance(each, dict) else each for each in level if isinstance(each, dict | list)]
        if not (level := [inner for each in holders for inner in each]):
            return value
    return None


def decompressed(body: bytes, encoding: str) -> bytes | None:
    """A request's body without its `Content-Encoding`, or None if that is unknown, damaged or over the limit."""
    encoding = encoding.strip().lower()
    if encoding in ("", "identity"):
        return body
    if encoding not in ("gzip", "x-gzip", "deflate"):
        return None
    reader = zlib.decompressobj(zlib.MAX_WBITS | 32)  # takes either header
    try:
        plain = reader.decompress(body, PROMPT_BYTES)
    except zlib.error:
        return None
    return plain if reader.eof and not reader.unused_data else None
