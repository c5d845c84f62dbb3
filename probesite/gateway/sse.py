"""Server-sent events: cuts a stream into them, and writes them."""

import json
import re
from dataclasses import dataclass
from typing import Any, Self

from probesite.core.limits import PROMPT_BYTES
from probesite.gateway.bodies import loaded

MEDIA_TYPE = "text/event-stream"
_BLANK_LINE = re.compile(rb"(?:\r\n|\n|\r(?!\n)){2}")
_LONGEST_BLANK_LINE = 4
_BOM = b"\xef\xbb\xbf"


@dataclass(frozen=True)
class Event:
    name: str | None
    data: Any
    """A JSON object, else the text, else None for a comment."""
    raw: bytes

    @classmethod
    def parse(cls, raw: bytes) -> Self:
        name, lines = None, []
        for line in raw.removeprefix(_BOM).splitlines():
            field, _, value = line.partition(b":")
            if field == b"data":
                lines.append(value.removeprefix(b" "))
            elif field == b"event":
                name = value.strip().decode(errors="replace")
        # Gemini breaks off a stream with bare JSON.
        if isinstance(value := loaded(b"\n".join(lines) or raw), dict):
            return cls(name, value, raw)
        return cls(name, b"\n".join(lines).decode(errors="replace") if lines else None, raw)

    @classmethod
    def of(cls, name: str | None, data: Any) -> Self:
        text = data if isinstance(data, str) else json.dumps(data)
        lines = [*([f"event: {name}"] if name else ()), *(f"data: {line}" for line in text.split("\n"))]
        return cls(name, data, "\n".join([*lines, "\n"]).encode(errors="replace"))


class EventReader:
    """Looks at each byte a fixed number of times, wherever the pieces break. The events' bytes add up to the stream."""

    def __init__(self) -> None:
        self._held = bytearray()

    def feed(self, piece: bytes) -> list[Event]:
        unsearched = max(0, len(self._held) - _LONGEST_BLANK_LINE + 1)
        self._held += piece
        ends = [found.end() for found in _BLANK_LINE.finditer(self._held, unsearched)]
        if len(self._held) - (ends[-1] if ends else 0) > PROMPT_BYTES:
            ends.append(len(self._held))  # an event without end is passed on unread, and not kept in memory
        events = [Event.parse(bytes(self._held[start:end])) for start, end in zip([0, *ends], ends, strict=False)]
        del self._held[: ends[-1] if ends else 0]
        return events

    def end(self) -> list[Event]:
        rest, self._held = bytes(self._held), bytearray()
        return [Event.parse(rest)] if rest else []
