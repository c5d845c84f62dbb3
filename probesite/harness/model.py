"""One turn of a model, whichever way it reports its reasoning."""

import re
from dataclasses import dataclass
from typing import Any, Protocol

Message = dict[str, Any]
_THINK_TAGS = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)
AS_IT_CAME = "as_it_came"
"""The key of a reply in its API's own form, with its signatures and encrypted reasoning."""
_SENT_BACK = ("content", "tool_calls", "reasoning", "reasoning_details", "thinking_blocks", "extra_content", AS_IT_CAME)


class ModelError(Exception):
    """The endpoint gave no reply, after the SDK's own retries."""


@dataclass(frozen=True)
class Call:
    id: str
    tool: str
    arguments: str


@dataclass(frozen=True)
class Turn:
    message: Message
    """As it goes back to the model. Some providers need their reasoning returned."""
    text: str
    reasoning: str
    calls: tuple[Call, ...]

    @classmethod
    def of(cls, reply: Message, number: int) -> "Turn":
        message = {"role": "assistant", **{name: reply[name] for name in _SENT_BACK if reply.get(name)}}
        if isinstance(reply.get("reasoning_content"), str):  # DeepSeek wants it back even if it is empty
            message["reasoning_content"] = reply["reasoning_content"]
        content = message.setdefault("content", "")
        text = content if isinstance(content, str) else "".join(part.get("text", "") for part in content)
        tags = _THINK_TAGS.match(text)
        details = "".join(
            part.get("text") or part.get("summary") or "" for part in message.get("reasoning_details", ())
        )
        thoughts = (message.get("reasoning_content") or message.get("reasoning") or details, tags and tags[1])
        calls = []
        for place, call in enumerate(message.get("tool_calls", ())):
            call["id"] = call.get("id") or f"call_{number}_{place}"
            function = call.get("function") or {}
            calls.append(Call(call["id"], function.get("name") or "", function.get("arguments") or "{}"))
        reasoning = "\n".join(str(thought).strip() for thought in thoughts if thought)
        return cls(message, text[tags.end() if tags else 0 :].strip(), reasoning, tuple(calls))


class Replies(Protocol):
    def __call__(self, messages: list[Message], tools: list[Message]) -> Message:
        """The assistant's next message."""
