"""Rewrites an episode's replies into a dialect, and its requests back, so that the upstream sees only its own forms."""

import copy
import json
import string
from collections import defaultdict
from typing import Any

from probesite.core.dice import Dice
from probesite.gateway.bodies import Json
from probesite.gateway.dialects import Channel, Dialect
from probesite.gateway.thinking import FIELDS, OPEN, TagReader, Thinking
from probesite.transcripts.parsing import mapping, mappings

_PIECE = 5


class Translator:
    def __init__(self, dialect: Dialect, marker: str | None) -> None:
        self.dialect, self.marker = dialect, marker
        self.upstream_channels: tuple[Channel, ...] = ()
        self.sent_empty: set[Channel] = set()
        """The fields in which the upstream has sent reasoning with no text."""
        self._upstream_ids: dict[str, str] = {}

    @property
    def active(self) -> bool:
        return self.marker is not None or self.dialect != Dialect()

    def new_id(self, upstream_id: str, tool: str) -> str:
        count = len(self._upstream_ids)
        short = Dice("tool call", count).code(9, string.ascii_letters + string.digits)
        made = short if self.dialect.ids == "short" else f"functions.{tool}:{count}"
        self._upstream_ids[made] = upstream_id
        return made

    def unmarked(self, request: Json) -> Json:
        """A copy without the marker. A model that saw it could repeat it in its answer, and so pass for the agent."""
        text = json.dumps(request)
        if self.marker:
            text = text.replace(f"{self.marker}\\n", "").replace(self.marker, "")
        copied: Json = json.loads(text)
        return copied

    def restore(self, request: Json) -> Json:
        restored = self.unmarked(request)
        for sent, message in zip(mappings(request.get("messages")), mappings(restored.get("messages")), strict=False):
            for holder, key in [(message, "tool_call_id"), *((c, "id") for c in mappings(message.get("tool_calls")))]:
                if isinstance(holder.get(key), str):
                    holder[key] = self._upstream_ids.get(holder[key], holder[key])
            if message.get("role") == "assistant" and (self.marker or self.dialect.reasoning_in):
                self._restore_thinking(message, [name for name in FIELDS if sent.get(name)])
        return restored

    def _restore_thinking(self, message: Json, filled: list[Channel]) -> None:
        """`filled` are the fields in which the agent sent something. An empty one stays, as DeepSeek needs."""
        held = {name: message.pop(name) for name in filled if isinstance(message.get(name), str)}
        thought, content = next(filter(None, held.values()), None), message.get("content")
        if self.dialect.reasoning_in == "tags" and "tags" not in self.upstream_channels and isinstance(content, str):
            in_tags, message["content"] = TagReader().feed(content, last=True)
            thought = thought or in_tags
        if not self.upstream_channels:
            message |= {name: text for name, text in held.items() if text}
        for channel in self.upstream_channels if thought else ():
            if channel == "tags":
                message["content"] = f"{OPEN}{thought}</think>{message.get('content') or ''}"
            else:
                message[channel] = thought
        # The marker or the dialect took the place of an empty field.
        for name in self.sent_empty if not thought and (held or self.dialect.reasoning_in) else ():
            message.setdefault(name, "")


class TranslatedReply:
    """One reply on its way to the agent."""

    def __init__(self, translator: Translator) -> None:
        self._translator, self._dialect = translator, translator.dialect
        self.marked = False
        self.changed = False
        """By the dialect. The marker does not count."""
        self._thinking: dict[str, Thinking] = defaultdict(
            lambda: Thinking(self._dialect.reasoning_in, translator.marker)
        )
        self._ids: dict[tuple[str, str], str] = {}
        self._held_calls: dict[str, dict[str, list[Json]]] = defaultdict(dict)
        self._last_chunk: Json = {}
        self._unfinished: dict[str, Any] = {}

    def whole(self, completion: Json) -> Json:
        for place, choice in enumerate(mappings(completion.get("choices"))):
            if isinstance(choice.get("message"), dict):
                self._rewrite(str(place), choice["message"], last=True)
        self._drop_usage(completion)
        return completion

    def chunk(self, chunk: Json) -> list[Json]:
        choices = mappings(chunk.get("choices"))
        if self._drop_usage(chunk) and not choices:
            return []
        if len(choices) > 1:
            bare = _head(chunk)
            apart = [*({**bare, "choices": [choice]} for choice in choices[:-1]), {**chunk, "choices": choices[-1:]}]
            return [part for each in apart for part in self.chunk(each)]
        if not choices:
            return [chunk]
        choice, self._last_chunk = choices[0], _head(chunk)
        index, last = str(choice.get("index")), bool(choice.get("finish_reason"))
        self._unfinished[index] = choice.get("index")
        if last:
            del self._unfinished[index]
        return self._reshaped(chunk, last=last)

    def end(self) -> list[Json]:
        """What is still held back, when a stream ends with no `finish_reason`."""
        closing: list[Json] = [
            {"index": index, "delta": {}, "finish_reason": None} for index in self._unfinished.values()
        ]
        self._unfinished.clear()
        chunks = [part for one in closing for part in self._reshaped({**self._last_chunk, "choices": [one]}, last=True)]
        return [chunk for chunk in chunks if chunk["choices"][0]["delta"]]

    def _reshaped(self, chunk: Json, *, last: bool) -> list[Json]:
        choice = mappings(chunk["choices"])[0]
        index, delta = str(choice.get("index")), mapping(choice.get("delta"))
        self._rewrite(index, delta, last=last)
        choice["delta"] = delta
        if self._dialect.arguments == "whole":
            self._gather(index, delta, last=last)
        pieces = self._cut_arguments(delta) if self._dialect.arguments == "split" else []
        if not pieces:
            return [chunk]
        self.changed = True
        bare = _head(chunk)
        leading = [
            {**bare, "choices": [{"index": choice.get("index"), "delta": each, "finish_reason": None}]}
            for each in [delta, *pieces[:-1]]
        ]
        return [*leading, {**chunk, "choices": [{**choice, "delta": pieces[-1]}]}]

    def _rewrite(self, index: str, message: Json, *, last: bool) -> None:
        if self._translator.marker or self._dialect.reasoning_in:
            self._translator.sent_empty |= {name for name in FIELDS if message.get(name) == ""}
            self._thinking[index].rewrite(message, last=last)
            self.marked |= self._thinking[index].marked
            self.changed |= self._thinking[index].moved
            self._translator.upstream_channels = self._thinking[index].came_in or self._translator.upstream_channels
        calls = mappings(message.get("tool_calls"))
        # In a stream, the delta that names the role comes before it is known whether tool calls follow.
        opens_a_stream = "role" in message and not last
        if (calls or opens_a_stream) and self._dialect.no_content_as and not message.get("content"):
            nothing = None if self._dialect.no_content_as == "null" else ""
            self.changed |= message.get("content", False) != nothing
            message["content"] = nothing
        for place, call in enumerate(calls if self._dialect.ids else ()):
            if isinstance(call.get("id"), str) and call["id"]:
                key = (index, f"{call.get('index', place)} {call['id']}")
                if key not in self._ids:
                    self._ids[key] = self._translator.new_id(call["id"], str(mapping(call.get("function")).get("name")))
                call["id"], self.changed = self._ids[key], True

    def _drop_usage(self, body: Json) -> bool:
        dropped = self._dialect.drops_usage and body.pop("usage", None) is not None
        self.changed |= dropped
        return dropped

    def _gather(self, index: str, delta: Json, *, last: bool) -> None:
        held = self._held_calls[index]
        for call in mappings(delta.pop("tool_calls", None)):
            held.setdefault(str(call.get("index", call.get("id"))), []).append(call)
        if last and held:
            self.changed |= any(len(pieces) > 1 for pieces in held.values())
            delta["tool_calls"] = [_joined(pieces) for pieces in self._held_calls.pop(index).values()]

    def _cut_arguments(self, delta: Json) -> list[Json]:
        """Leaves the first call's head in `delta`. The rest follows it, a few characters of arguments a delta."""
        pieces: list[Json] = []
        calls = mappings(delta.get("tool_calls"))
        if all(len(str(mapping(call.get("function")).get("arguments") or "")) <= _PIECE for call in calls):
            return []
        for place, call in enumerate(calls):
            head = {"index": place, **copy.deepcopy(call)}
            function = mapping(head.get("function"))
            text, function["arguments"] = function.get("arguments") or "", ""
            text = text if isinstance(text, str) else json.dumps(text)
            pieces.append(head)
            for start in range(0, len(text), _PIECE):
                pieces.append({"index": head["index"], "function": {"arguments": text[start : start + _PIECE]}})
        delta["tool_calls"] = pieces[:1]
        return [{"tool_calls": [piece]} for piece in pieces[1:]]


def _head(chunk: Json) -> Json:
    """What a chunk that the gateway adds repeats of the upstream's."""
    return {name: chunk[name] for name in ("id", "object", "created", "model") if name in chunk}


def _joined(pieces: list[Json]) -> Json:
    """One tool call from its pieces. Any of them may carry a field that has to go back, such as Gemini's signature."""
    if len(pieces) == 1:
        return pieces[0]
    functions = [mapping(piece.get("function")) for piece in pieces]
    call, function = (
        {name: value for each in reversed(parts) for name, value in each.items() if value not in (None, "")}
        for parts in (pieces, functions)
    )
    arguments = "".join(str(each.get("arguments") or "") for each in functions)
    return {**call, "function": {**function, "arguments": arguments}}
