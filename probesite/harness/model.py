"""A chat model behind any OpenAI-compatible endpoint, whichever way it reports its reasoning."""

import os
import re
from dataclasses import dataclass
from typing import Any, Protocol
from urllib.parse import urlsplit

from probesite.core.errors import SetupError

Message = dict[str, Any]
_THINK_TAGS = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)
_SENT_BACK = ("content", "tool_calls", "reasoning_content", "reasoning", "reasoning_details")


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


class ChatModel:
    """Calls a model on any OpenAI-compatible endpoint.

    `base_url` and `api_key` default to `OPENAI_BASE_URL` and `OPENAI_API_KEY`.
    """

    def __init__(self, name: str, *, base_url: str | None = None, api_key: str | None = None) -> None:
        self.name, self._openai = name, load_sdk()
        is_local = urlsplit(base_url or os.environ.get("OPENAI_BASE_URL", "")).hostname in ("127.0.0.1", "localhost")
        self._client = self._openai.OpenAI(
            base_url=base_url,
            api_key=api_key
            or os.environ.get("OPENAI_API_KEY")
            or "none",  # local servers want none, and the SDK wants one
            http_client=self._openai.DefaultHttpxClient(trust_env=not is_local),
        )

    def __call__(self, messages: list[Message], tools: list[Message]) -> Message:
        try:
            reply = self._client.chat.completions.create(model=self.name, messages=messages, tools=tools)
        except self._openai.APIStatusError as error:
            # Not its message, in which a provider may repeat the key.
            raise ModelError(f"the model's server answered {error.status_code}") from error
        except (self._openai.APIError, ValueError) as error:
            raise ModelError(f"the model's server gave no usable answer ({type(error).__name__})") from error
        message = (getattr(reply, "choices", None) or [None])[0]
        return message.message.to_dict(warnings=False) if message and message.message else {}

    def close(self) -> None:
        """Close the connections to the endpoint."""
        self._client.close()


def load_sdk() -> Any:
    try:
        import openai
    except ImportError as error:
        raise SetupError("The harness needs the openai package. Run: pip install 'probesite[harness]'") from error
    return openai
