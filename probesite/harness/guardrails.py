"""What stops a model that is going round in circles, and what keeps its conversation short."""

import json
import re
from collections.abc import Hashable, Sequence
from typing import Literal

from probesite.harness.model import Message
from probesite.harness.trace import Action

_TIMES = 3
_TIMES_BUT_FOR_NUMBERS = 6  # a clock or a counter on the page must not hide a loop, nor a stepper look like one
_LONGEST_CYCLE = 4
_FIXED = 2  # the system prompt and the task


def looping(actions: Sequence[Action]) -> Literal["repeated_action", "cycle"] | None:
    """The same one to four actions, three times running, and each time to the same page."""
    for times, with_numbers in ((_TIMES, True), (_TIMES_BUT_FOR_NUMBERS, False)):
        for length in range(1, _LONGEST_CYCLE + 1):
            latest = actions[-length * times :]
            marks = [_mark(action, with_numbers=with_numbers) for action in latest]
            is_patient = all(action.tool in ("wait", "read", "scroll") for action in latest)
            if len(marks) == length * times and marks == marks[:length] * times and not is_patient:
                return "repeated_action" if length == 1 else "cycle"
    return None


def _mark(action: Action, *, with_numbers: bool) -> Hashable:
    arguments = json.dumps({name: value for name, value in action.arguments.items() if name != "ref"})
    seen = "\n".join([*action.after.content, action.control.context if action.control else ""])
    return (
        action.tool,
        arguments,
        action.control and action.control.name,
        seen if with_numbers else re.sub(r"\d+", "", seen),
    )


def compressed(messages: list[Message], most: int) -> list[Message]:
    """The system prompt, the task and the latest turns. A tool call is never parted from its results.

    It cuts to half the limit, so that the next few requests share their start and can be cached.
    """
    if len(messages) <= most:
        return messages
    starts = [place for place in range(_FIXED, len(messages)) if messages[place]["role"] == "assistant"]
    start = next((place for place in starts if len(messages) - place <= most // 2), starts[-1] if starts else _FIXED)
    return messages[:_FIXED] + messages[start:]
