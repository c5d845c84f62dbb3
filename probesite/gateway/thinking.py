"""Finds the reasoning in one choice of a reply, marks it, and moves it to another channel.

A whole message is handled as a stream of one delta.
"""

from typing import Any

from probesite.gateway.dialects import Channel
from probesite.transcripts.parsing import mappings

OPEN, CLOSE = "<think>", "</think>"
FIELDS: tuple[Channel, ...] = ("reasoning_content", "reasoning")


class TagReader:
    """Splits text that may open with a think block into thought and the rest, wherever its pieces break."""

    def __init__(self) -> None:
        self.found = False
        self._held = ""
        self._blank: list[str] = []
        self._past = False

    def feed(self, piece: str, *, last: bool) -> tuple[str, str]:
        text, self._held = self._held + piece, ""
        if not self._past and not self.found:
            start = text.lstrip()
            self._blank.append(text[: len(text) - len(start)])  # kept apart, so that it is not read again each time
            if start.startswith(OPEN):
                self.found, text = True, start.removeprefix(OPEN)
            elif OPEN.startswith(start) and not last:
                self._held = start
                return "", ""
            else:
                self._past, text = True, "".join([*self._blank, start])
        if self._past:
            return "", text
        thought, closed, rest = text.partition(CLOSE)
        self._past = bool(closed)
        if not closed and not last:
            kept = next((size for size in range(len(CLOSE) - 1, 0, -1) if text.endswith(CLOSE[:size])), 0)
            thought, self._held = text[: len(text) - kept], text[len(text) - kept :]
        return thought, rest


class Thinking:
    def __init__(self, channel: Channel | None, marker: str | None) -> None:
        self.came_in: tuple[Channel, ...] = ()
        """Where the upstream put its reasoning."""
        self.marked = False
        self.moved = False
        self._channel, self._marker = channel, marker
        self._tags = TagReader()
        self._tag_is_open = self._text_began = self._details_marked = False

    def rewrite(self, delta: dict[str, Any], *, last: bool) -> None:
        content = delta.get("content")
        past_thinking = last or bool(delta.get("tool_calls"))
        in_tags, text = self._tags.feed(content if isinstance(content, str) else "", last=past_thinking)
        in_fields = [name for name in FIELDS if isinstance(delta.get(name), str) and delta[name]]
        thought = (delta[in_fields[0]] if in_fields else "") + in_tags
        if thought and not self.came_in:
            self.came_in = tuple(in_fields) or ("tags",)
        self._mark_details(delta)
        if self._marker and not self.marked and (thought or text or past_thinking):
            thought, self.marked = f"{self._marker}\n{thought}", True
        # With none from the upstream there is no telling which field the agent reads, so the marker goes in both.
        channels = (self._channel,) if self._channel else self.came_in or FIELDS
        if "tags" in channels and (self._text_began or isinstance(content, list)):
            channels = tuple(in_fields) or FIELDS  # a think block can only open a text
        self.moved |= bool(thought and self._channel) and channels != self.came_in
        for name in FIELDS:
            if name in channels and thought:
                delta[name] = thought
            elif self._channel and name not in channels:
                delta.pop(name, None)
        text = self._tagged(thought if "tags" in channels else "", text, closing=past_thinking)
        if text or isinstance(content, str):
            delta["content"] = text

    def _tagged(self, thought: str, text: str, *, closing: bool) -> str:
        opening = OPEN if thought and not self._tag_is_open else ""
        self._tag_is_open |= bool(thought)
        close = CLOSE if self._tag_is_open and (text or closing) else ""
        self._tag_is_open &= not close
        self._text_began |= bool(text or close)
        return opening + thought + close + text

    def _mark_details(self, delta: dict[str, Any]) -> None:
        """OpenRouter repeats the reasoning in `reasoning_details`, and an agent may show that copy."""
        for detail in mappings(delta.get("reasoning_details")) if self._marker else ():
            for name in ("text", "summary"):
                if not self._details_marked and isinstance(detail.get(name), str) and detail[name]:
                    detail[name], self._details_marked = f"{self._marker}\n{detail[name]}", True
