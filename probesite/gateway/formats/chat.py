"""OpenAI's chat completions, as OpenAI, Azure and many others serve them. Only this API has dialects."""

import re

from probesite.gateway.bodies import Json
from probesite.gateway.formats.base import Format
from probesite.gateway.sse import Event
from probesite.gateway.translate import TranslatedReply, Translator
from probesite.gateway.usage import Usage, openai_usage
from probesite.transcripts.parsing import mappings


class Chat(Format):
    name = "chat"
    path = re.compile(r"(?:^|/)chat/completions$")

    def __init__(self, translator: Translator) -> None:
        super().__init__(translator)
        self._reply = TranslatedReply(translator)

    @property
    def rewrites(self) -> bool:
        return self.translator.active

    def restore(self, request: Json) -> Json:
        return self.translator.restore(request)

    def read(self, body: Json) -> None:
        super().read(body)
        if body.get("object") == "error":  # vLLM and Mistral
            self.error = body
        for choice in mappings(body.get("choices")):
            self.is_complete |= bool(choice.get("finish_reason"))
            if choice.get("error") or choice.get("finish_reason") == "error":  # OpenRouter
                self.error = self.error or choice.get("error") or "finish_reason: error"

    def usage(self) -> Usage:
        if "prompt_tokens" not in self._counts:
            return openai_usage(self._counts, "input_tokens", "output_tokens")
        return openai_usage(self._counts, "prompt_tokens", "completion_tokens")

    def is_last(self, event: Event) -> bool:
        return isinstance(event.data, str) and event.data.strip() == "[DONE]"

    def rewrite_whole(self, body: Json) -> Json:
        return self._noted([self._reply.whole(body)])[0]

    def rewrite_event(self, data: Json) -> list[Json]:
        return self._noted(self._reply.chunk(data)) if "choices" in data else [data]

    def held_back(self) -> list[Json]:
        return self._noted(self._reply.end())

    def _noted(self, bodies: list[Json]) -> list[Json]:
        self.marked, self.in_dialect = self._reply.marked, self._reply.changed
        return bodies
