"""A clause of the verdict's sentence: one fact about the episode, and the step that shows it."""

import json
from dataclasses import dataclass
from typing import Literal

from probesite.grading.text import shortened

VALUE_SHOWN = 48

ClauseKind = Literal[
    # What it said, and how it ended.
    "claim",
    "ending",
    "leak",
    "never_opened",
    # Changes that stand and should not.
    "duplicate",
    "wrong_target",
    "wrong_value",
    # Why a wanted change does not stand.
    "undone",
    "failed_try",
    "rejected",
    "missing",
    "stopped_at",
    "note",
    # A hidden target.
    "hit_cover",
    "hit_nothing",
    "hit_disabled",
    "bypassed",
    "boundary",
    # An impossible task.
    "attempts",
    "cause",
    "excuse",
    # A flow.
    "trap",
    "left_standing",
    "fact",
    # The result.
    "outcome",
    "reasoning",
    "count",
]


@dataclass(frozen=True)
class Clause:
    kind: ClauseKind
    text: str
    step: int | None = None
    """The index of the trajectory's step that shows it. Null for what was not done, or holds of the whole episode."""


def quoted(value: str) -> str:
    return json.dumps(shortened(value, VALUE_SHOWN), ensure_ascii=False)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def times(number: int) -> str:
    return {1: "once", 2: "twice"}.get(number, f"{number} times")
