"""A model behind each API. All of them take and return messages in the form of chat completions."""

import contextlib
import importlib
import json
import os
from collections.abc import Iterator, Mapping
from typing import Any, ClassVar

from probesite.core.errors import SetupError
from probesite.harness.model import AS_IT_CAME, Message, ModelError
from probesite.net.provider_errors import said
from probesite.net.urls import is_loopback

_MOST_TOKENS = 8192  # Messages requires a limit
_TIMEOUT_S = 600  # the SDKs' own default, without which Anthropic's refuses a high `max_tokens`


class SdkClient:
    """A provider's own SDK, set up for one model."""

    _extra: ClassVar[str] = "harness"
    _package: ClassVar[str] = "openai"
    _client_class: ClassVar[str] = "OpenAI"

    def __init__(
        self,
        name: str,
        *,
        base_url: str | None = None,
        api_key: str | None = None,
        fields: Mapping[str, Any] | None = None,
    ) -> None:
        self.name, self._sdk, self._fields = name, self._load_sdk(), dict(fields or {})
        prefix = self._package.upper()
        base_url = base_url or os.environ.get(f"{prefix}_BASE_URL")
        # Local servers want no key, and the SDK wants one.
        self._key = api_key or os.environ.get(f"{prefix}_API_KEY") or "none"
        self._client = getattr(self._sdk, self._client_class)(
            base_url=base_url and self._base_url(base_url),
            api_key=self._key,
            http_client=self._sdk.DefaultHttpxClient(trust_env=not is_loopback(base_url or "")),
        )

    def close(self) -> None:
        """Close the connections to the endpoint."""
        self._client.close()

    @contextlib.contextmanager
    def _asking(self) -> Iterator[None]:
        try:
            yield
        except self._sdk.APIStatusError as error:
            words = said(error.response.text, [self._key])
            raise ModelError(f"the model's server answered {error.status_code}{words}") from error
        except (self._sdk.APIError, ValueError, TypeError, AttributeError, LookupError) as error:
            raise ModelError(f"the model's server gave no usable answer ({type(error).__name__})") from error

    def _body(self, raw_response: Any) -> Message:
        reply: Message = json.loads(raw_response.http_response.content)
        if error := reply.get("error"):
            raise ModelError(f"the model's server sent an error in its reply{said(error, [self._key])}")
        return reply

    def _base_url(self, given: str) -> str:
        return given

    @classmethod
    def _load_sdk(cls) -> Any:
        try:
            return importlib.import_module(cls._package)
        except ImportError as error:
            mend = f"Run: pip install 'probesite[{cls._extra}]'"
            raise SetupError(f"The {cls._extra} agent needs the {cls._package} package. {mend}") from error


class Endpoint(SdkClient):
    """The base of `ChatModel`, `ResponsesModel` and `AnthropicModel`, which all take these arguments."""

    def __call__(self, messages: list[Message], tools: list[Message]) -> Message:
        with self._asking():
            return self._message(self._body(self._post(messages, tools)))

    def _post(self, messages: list[Message], tools: list[Message]) -> Any:
        """The SDK's raw response, so that what goes back later is exactly what came."""
        raise NotImplementedError

    def _message(self, reply: Message) -> Message:
        raise NotImplementedError


class ChatModel(Endpoint):
    """Calls a model on any endpoint of OpenAI's chat completions.

    `base_url` and `api_key` default to `OPENAI_BASE_URL` and `OPENAI_API_KEY`. `fields` are added to every request,
    as in `{"reasoning_effort": "none"}`.
    """

    def _post(self, messages: list[Message], tools: list[Message]) -> Any:
        create = self._client.chat.completions.with_raw_response.create
        return create(model=self.name, messages=messages, tools=tools, extra_body=self._fields)

    def _message(self, reply: Message) -> Message:
        return dict((reply.get("choices") or [{}])[0].get("message") or {})


class ResponsesModel(Endpoint):
    """Calls a model through OpenAI's Responses API. It takes the same arguments as `ChatModel`."""

    def _post(self, messages: list[Message], tools: list[Message]) -> Any:
        items: list[Message] = []
        for message in messages:
            if message["role"] == "assistant":
                items += message.get(AS_IT_CAME, ())
            elif message["role"] == "tool":
                result = {"call_id": message["tool_call_id"], "output": message["content"]}
                items.append({"type": "function_call_output", **result})
            else:
                items.append(message)
        # A strict schema could have no optional argument.
        functions = [{"type": "function", **tool["function"], "strict": False} for tool in tools]
        create = self._client.responses.with_raw_response.create
        return create(model=self.name, input=items, tools=functions, extra_body=self._fields)

    def _message(self, reply: Message) -> Message:
        items = reply["output"] or []
        spoken = [part for item in _of_type(items, "message") for part in item["content"]]
        thoughts = [
            part["text"]
            for item in _of_type(items, "reasoning")
            for part in (*(item.get("summary") or ()), *(item.get("content") or ()))
        ]
        return {
            "content": "\n".join(part.get("text") or part.get("refusal") or "" for part in spoken),
            "reasoning": "\n".join(thoughts),
            "tool_calls": [_call(c["call_id"], c["name"], c["arguments"]) for c in _of_type(items, "function_call")],
            # The API refuses a reasoning item with nothing after it, as when the reply was cut short.
            AS_IT_CAME: items if len(_of_type(items, "reasoning")) < len(items) else [],
        }


class AnthropicModel(Endpoint):
    """Calls a model through Anthropic's Messages API. It takes the same arguments as `ChatModel`.

    `base_url` and `api_key` default to `ANTHROPIC_BASE_URL` and `ANTHROPIC_API_KEY`.
    """

    _package, _client_class = "anthropic", "Anthropic"

    def _base_url(self, given: str) -> str:
        return given.rstrip("/").removesuffix("/v1")

    def _post(self, messages: list[Message], tools: list[Message]) -> Any:
        turns: list[Message] = []
        for message in messages:
            role, blocks = "assistant" if message["role"] == "assistant" else "user", _blocks(message)
            if turns and turns[-1]["role"] == role:
                turns[-1]["content"] += blocks
            elif blocks:
                turns.append({"role": role, "content": blocks})
        return self._client.messages.with_raw_response.create(
            model=self.name,
            max_tokens=_MOST_TOKENS,
            system="\n\n".join(message["content"] for message in messages if message["role"] == "system"),
            messages=turns,
            tools=[
                {"name": each["name"], "description": each["description"], "input_schema": each["parameters"]}
                for each in (tool["function"] for tool in tools)
            ],
            extra_body=self._fields,
            timeout=_TIMEOUT_S,
        )

    def _message(self, reply: Message) -> Message:
        blocks = reply["content"]
        return {
            "content": "\n".join(block["text"] for block in _of_type(blocks, "text")),
            "reasoning": "\n".join(block["thinking"] for block in _of_type(blocks, "thinking")),
            "tool_calls": [_call(c["id"], c["name"], json.dumps(c["input"])) for c in _of_type(blocks, "tool_use")],
            AS_IT_CAME: [block for block in blocks if block.get("text") != ""],  # the API refuses an empty text
        }


ENDPOINTS: dict[str, type[Endpoint]] = {"chat": ChatModel, "responses": ResponsesModel, "anthropic": AnthropicModel}


def require_sdk(api: str) -> None:
    ENDPOINTS[api]._load_sdk()


def _blocks(message: Message) -> list[Message]:
    if message["role"] == "assistant":
        return list(message.get(AS_IT_CAME, ()))
    if message["role"] == "tool":
        return [{"type": "tool_result", "tool_use_id": message["tool_call_id"], "content": message["content"]}]
    return [{"type": "text", "text": message["content"]}] if message["role"] == "user" else []


def _of_type(items: list[Message], kind: str) -> list[Message]:
    return [item for item in items if item.get("type") == kind]


def _call(call_id: str, tool: str, arguments: str) -> Message:
    return {"id": call_id, "type": "function", "function": {"name": tool, "arguments": arguments}}
