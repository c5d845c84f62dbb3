"""OpenAI's Responses, over HTTP or a WebSocket."""

import re

from probesite.gateway.bodies import Json
from probesite.gateway.formats.base import Format
from probesite.gateway.sse import Event
from probesite.gateway.usage import Usage, openai_usage
from probesite.transcripts.parsing import mapping, mappings, string

_ENDS = ("response.completed", "response.incomplete", "response.failed")
_REASONING_TEXTS = ("response.reasoning_summary_text", "response.reasoning_text")
_REASONING_PARTS = ("summary_text", "reasoning_text")


class Responses(Format):
    name = "responses"
    path = re.compile(r"(?:^|/)responses$")
    names_events = True

    def read(self, body: Json) -> None:
        response = mapping(body.get("response")) or body
        super().read(response)
        if body.get("type") == "error":
            self.error = {"status": body.get("status"), **(mapping(body.get("error")) or body)}
        elif body.get("type") == "response.failed" or response.get("status") == "failed":
            self.error = self.error or "status: failed"

    def usage(self) -> Usage:
        return openai_usage(self._counts, "input_tokens", "output_tokens")

    def is_last(self, event: Event) -> bool:
        return mapping(event.data).get("type") in _ENDS

    def rewrite_whole(self, body: Json) -> Json:
        for item in mappings(body.get("output")):
            self._mark_item(item)
        return body

    def rewrite_event(self, data: Json) -> list[Json]:
        """A text comes in pieces, and then whole with its part, its item and the response. An agent may show any."""
        subject, _, stage = string(data.get("type")).rpartition(".")
        if subject in _REASONING_TEXTS and stage == "delta":
            place = [data.get(name) for name in ("item_id", "output_index", "summary_index", "content_index")]
            self._mark(data, "delta", f"{subject} {place}")
        elif subject in _REASONING_TEXTS:
            self._mark(data, "text")
        if (part := mapping(data.get("part"))).get("type") in _REASONING_PARTS:
            self._mark(part, "text")
        self._mark_item(mapping(data.get("item")))
        self.rewrite_whole(mapping(data.get("response")))
        return [data]

    def _mark_item(self, item: Json) -> None:
        if item.get("type") == "reasoning":
            for part in (*mappings(item.get("summary")), *mappings(item.get("content"))):
                self._mark(part, "text")
