"""Equally valid forms of a chat completion that real providers send. docs/guides/gateway.md cites where each occurs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from probesite.core.errors import InputError, unknown

Channel = Literal["reasoning_content", "reasoning", "tags"]


@dataclass(frozen=True)
class Dialect:
    reasoning_in: Channel | None = None
    no_content_as: Literal["null", "empty"] | None = None
    """How a message with tool calls says that it has no text."""
    ids: Literal["short", "indexed"] | None = None
    arguments: Literal["split", "whole"] | None = None
    drops_usage: bool = False


PLAIN = "plain"
DIALECTS = {
    PLAIN: Dialect(),
    "reasoning-content": Dialect(reasoning_in="reasoning_content"),
    "reasoning": Dialect(reasoning_in="reasoning"),
    "think-tags": Dialect(reasoning_in="tags"),
    "null-content": Dialect(no_content_as="null"),
    "empty-content": Dialect(no_content_as="empty"),
    "short-ids": Dialect(ids="short"),
    "indexed-ids": Dialect(ids="indexed"),
    "split-arguments": Dialect(arguments="split"),
    "whole-arguments": Dialect(arguments="whole"),
    "no-usage": Dialect(drops_usage=True),
}


def chosen(names: Sequence[str]) -> tuple[str, ...]:
    """From `--dialect`, which may be repeated, hold a list with commas, or say `all`."""
    listed = [part.strip() for name in names for part in name.split(",")]
    for name in listed:
        if name != "all" and name not in DIALECTS:
            raise InputError(unknown("dialect", name, [*DIALECTS, "all"]))
    return tuple(DIALECTS if "all" in listed else dict.fromkeys(listed))
