"""What the gateway needs to know of an API."""

import re
from collections.abc import Hashable
from typing import Any, ClassVar

from probesite.gateway.bodies import Json
from probesite.gateway.sse import Event
from probesite.gateway.translate import Translator
from probesite.gateway.usage import Usage
from probesite.transcripts.parsing import mapping, string

_DEPLOYMENT = re.compile(r"(?:^|/)deployments/([^/]+)/")


class Format:
    """Reads one call's reply, and marks its reasoning. A whole reply and each event of a stream are read alike."""

    name: ClassVar[str]
    path: ClassVar[re.Pattern[str]]
    names_events: ClassVar[bool] = False
    """Each event of a stream has an `event:` line."""

    def __init__(self, translator: Translator) -> None:
        self.translator = translator
        self.model = ""
        """As the reply names it."""
        self.error: Any = None
        """The provider's error, if the reply holds one."""
        self.is_complete = False
        """The model has finished, though its usage may still follow."""
        self.marked = self.in_dialect = False
        self._counts: Json = {}
        self._marked_texts: set[Hashable] = set()

    @property
    def rewrites(self) -> bool:
        return self.translator.marker is not None

    def model_asked_for(self, path: str, request: Json) -> str:
        deployment = _DEPLOYMENT.search(path)
        return string(request.get("model")) or (deployment[1] if deployment else "")

    def asks_for_a_stream(self, path: str, request: Json) -> bool:
        return request.get("stream") is True

    def restore(self, request: Json) -> Json:
        """The request as it would be had no reply been rewritten, so that signed reasoning still fits its signature."""
        return self.translator.unmarked(request)

    def read(self, body: Json) -> None:
        self.error = body.get("error") or self.error
        self.model = string(body.get("model")) or self.model
        self._counts = mapping(body.get("usage")) or self._counts

    def usage(self) -> Usage:
        raise NotImplementedError

    def is_last(self, event: Event) -> bool:
        """Whether a client may hang up on this event."""
        return False

    def rewrite_whole(self, body: Json) -> Json:
        return body

    def rewrite_event(self, data: Json) -> list[Json]:
        return [data]

    def held_back(self) -> list[Json]:
        """The events that are still to be sent when the stream ends."""
        return []

    def _mark(self, holder: Json, field: str, text: Hashable = None) -> None:
        """Put the marker before reasoning. For a piece of a streamed text, `text` says which: only its first is marked.

        Reasoning is never made up here, because a block that the model did not send can break a sound agent.
        """
        if isinstance(holder.get(field), str) and holder[field] and text not in self._marked_texts:
            holder[field], self.marked = f"{self.translator.marker}\n{holder[field]}", True
            if text is not None:
                self._marked_texts.add(text)
