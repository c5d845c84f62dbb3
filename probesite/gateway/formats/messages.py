"""Anthropic's Messages."""

import re

from probesite.gateway.bodies import Json
from probesite.gateway.formats.base import Format
from probesite.gateway.sse import Event
from probesite.gateway.usage import Usage, charged
from probesite.transcripts.parsing import mapping, mappings, total

_INPUTS = ("input_tokens", "cache_read_input_tokens", "cache_creation_input_tokens")
_COUNTS = (*_INPUTS, "output_tokens", "cost", "cost_details", "is_byok")


class Messages(Format):
    name = "anthropic"
    path = re.compile(r"(?:^|(?:^|/)v1/)messages$")  # not OpenAI's threads/ID/messages
    names_events = True

    def read(self, body: Json) -> None:
        earlier = self._counts
        super().read(mapping(body.get("message")) or body)
        # A stream gives the input at its start and the output at its end, with null for what it does not repeat.
        known = {name: self._counts[name] for name in _COUNTS if self._counts.get(name) is not None}
        self._counts = earlier | known
        self.is_complete |= bool(mapping(body.get("delta")).get("stop_reason"))

    def usage(self) -> Usage:
        counts = self._counts
        read = total(counts, *_INPUTS)
        cached = total(counts, "cache_read_input_tokens") or 0
        return Usage(read, total(counts, "output_tokens"), cached, charged(counts))

    def is_last(self, event: Event) -> bool:
        return mapping(event.data).get("type") == "message_stop"

    def rewrite_whole(self, body: Json) -> Json:
        for block in mappings(body.get("content")):
            if block.get("type") == "thinking":
                self._mark(block, "thinking")
        return body

    def rewrite_event(self, data: Json) -> list[Json]:
        for piece in (mapping(data.get("content_block")), mapping(data.get("delta"))):
            if piece.get("type") in ("thinking", "thinking_delta"):
                self._mark(piece, "thinking", str(data.get("index")))
        return [data]
