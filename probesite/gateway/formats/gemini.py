"""Gemini's `generateContent`, on Google's own API and on Vertex."""

import re

from probesite.gateway.bodies import Json
from probesite.gateway.formats.base import Format
from probesite.gateway.usage import Usage
from probesite.transcripts.parsing import mapping, mappings, string, total


class Gemini(Format):
    name = "gemini"
    path = re.compile(r":(?:generateContent|streamGenerateContent)$")

    def model_asked_for(self, path: str, request: Json) -> str:
        return path.rpartition(":")[0].rpartition("/")[2]

    def asks_for_a_stream(self, path: str, request: Json) -> bool:
        return ":streamGenerateContent" in path

    def read(self, body: Json) -> None:
        self.error = body.get("error") or self.error
        self.model = string(body.get("modelVersion")) or self.model
        if "promptTokenCount" in (counts := mapping(body.get("usageMetadata"))):
            self._counts = counts  # each is the total so far
        self.is_complete |= any(each.get("finishReason") for each in mappings(body.get("candidates")))
        self.is_complete |= bool(mapping(body.get("promptFeedback")).get("blockReason"))

    def usage(self) -> Usage:
        counts = self._counts
        read = total(counts, "promptTokenCount", "toolUsePromptTokenCount")
        written = total(counts, "candidatesTokenCount", "thoughtsTokenCount") or 0  # a count of 0 is left out
        return Usage(read, None if read is None else written, total(counts, "cachedContentTokenCount") or 0)

    def rewrite_whole(self, body: Json) -> Json:
        for candidate in mappings(body.get("candidates")):
            for part in mappings(mapping(candidate.get("content")).get("parts")):
                if part.get("thought") is True:
                    self._mark(part, "text", str(candidate.get("index") or 0))
        return body

    def rewrite_event(self, data: Json) -> list[Json]:
        return [self.rewrite_whole(data)]
