"""A list of chat messages, in OpenAI's form or Anthropic's, bare or under `messages`."""

import re
from collections.abc import Iterator
from typing import Any

from probesite.core.transcript import LogStep, Transcript
from probesite.transcripts.parsing import mapping, mappings, parse, string, total
from probesite.transcripts.tools import tool_step

_ANTHROPIC_BLOCKS = ("thinking", "redacted_thinking", "tool_use", "tool_result")
_THINK_TAGS = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)
_ERROR = re.compile(r"""\W{0,6}error\b(?!["']?: ?(?:null|false|""))""", re.IGNORECASE)
_FINISHING_TOOLS = ("done", "finish", "final_answer")


def read(log: Any) -> Transcript | None:
    messages = mappings(log.get("messages") if isinstance(log, dict) else log)
    if not any(message.get("role") == "assistant" for message in messages):
        return None
    steps = [step for message in messages for step in steps_of(message)]
    ending = _finishing_call(messages)
    if ending is not None:
        answer = next(filter(None, (string(ending.get(name)) for name in ("answer", "text", "message"))), "")
        steps.append(LogStep(kind="answer", text=answer))
    elif messages[-1].get("role") == "assistant" and not _calls(messages[-1]) and (said := _text(messages[-1])):
        steps[-1] = LogStep(kind="answer", text=said)
    flag = mapping(ending).get("success")
    usages = [mapping(holder.get("usage")) for holder in ([log] if "usage" in mapping(log) else messages)]
    is_anthropic = any(block.get("type") in _ANTHROPIC_BLOCKS for m in messages for block in mappings(m.get("content")))
    return Transcript(
        format="anthropic" if is_anthropic else "openai",
        steps=tuple(steps),
        success=flag if isinstance(flag, bool) else None,
        input_tokens=_sum([input_tokens(usage) for usage in usages]),
        output_tokens=_sum([total(usage, "completion_tokens", "output_tokens") for usage in usages]),
    )


def input_tokens(usage: dict[str, Any]) -> int | None:
    """Anthropic counts cached input apart, and OpenAI within `prompt_tokens`."""
    return total(usage, "prompt_tokens", "input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")


def steps_of(message: dict[str, Any], time: float | None = None) -> Iterator[LogStep]:
    """What the model says is taken as a plan. Only the whole log shows which words were its last."""
    if message.get("role") == "assistant":
        if thought := _reasoning(message):
            yield LogStep(kind="reasoning", text=thought, time=time)
        if said := _text(message):
            yield LogStep(kind="plan", text=said, time=time)
        for name, arguments in _calls(message):
            if name not in _FINISHING_TOOLS:
                yield tool_step(name, arguments, time)
        return
    is_tool = message.get("role") in ("tool", "function")
    blocks = [block for block in mappings(message.get("content")) if block.get("type") == "tool_result"]
    for result in [message] if is_tool else blocks:
        text = _plain(result.get("content"))
        failed = result.get("is_error") is True or _ERROR.match(text)
        yield LogStep(kind="error" if failed else "observation", text=text, time=time)


def _plain(content: Any) -> str:
    return string(content) or "\n".join(filter(None, (string(block.get("text")) for block in mappings(content))))


def _text(message: dict[str, Any]) -> str:
    text = _plain(message.get("content")) or string(message.get("refusal"))
    tags = _THINK_TAGS.match(text)
    return text[tags.end() :].strip() if tags else text


def _reasoning(message: dict[str, Any]) -> str:
    tags = _THINK_TAGS.match(_plain(message.get("content")))
    parts = [*mappings(message.get("reasoning_details")), *mappings(message.get("content"))]
    in_parts = [
        string(part.get("thinking") or part.get("text") or part.get("summary"))
        for part in parts
        if string(part.get("type")).startswith(("thinking", "reasoning"))
    ]
    in_a_field = string(message.get("reasoning_content")) or string(message.get("reasoning"))
    return in_a_field or "\n".join(filter(None, in_parts)) or (tags[1].strip() if tags else "")


def _calls(message: dict[str, Any]) -> list[tuple[str, Any]]:
    functions = [mapping(call.get("function")) for call in mappings(message.get("tool_calls"))]
    uses = [block for block in mappings(message.get("content")) if block.get("type") == "tool_use"]
    return [
        *((string(function.get("name")), _arguments(function.get("arguments"))) for function in functions),
        *((string(use.get("name")), use.get("input")) for use in uses),
    ]


def _arguments(given: Any) -> Any:
    parsed, cut_off = parse(given) if isinstance(given, str) else (given, False)
    return given if cut_off or parsed is None else parsed


def _finishing_call(messages: list[dict[str, Any]]) -> dict[str, Any] | None:
    last = next(message for message in reversed(messages) if message.get("role") == "assistant")
    return next((mapping(arguments) for name, arguments in _calls(last) if name in _FINISHING_TOOLS), None)


def _sum(counts: list[int | None]) -> int | None:
    given = [count for count in counts if count is not None]
    return sum(given) if given else None
