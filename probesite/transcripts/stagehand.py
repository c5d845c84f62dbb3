"""Stagehand's results: that of `agent().execute()` in version 3, and those of `act`, `observe` and `extract`."""

from collections import defaultdict, deque
from collections.abc import Iterator
from typing import Any

from probesite.core.transcript import LogStep, Transcript
from probesite.transcripts.parsing import as_text, flag, mapping, mappings, number, records, string, summed
from probesite.transcripts.tools import tool_step

_NOT_ARGUMENTS = ("type", "reasoning", "taskCompleted", "pageUrl", "timestamp", "success", "message", "error", "result")
_CRASHED = "Failed to execute task"


def read(log: Any) -> Transcript | None:
    if {"success", "message", "completed"} <= mapping(log).keys() and isinstance(log.get("actions"), list):
        return _agent(log)
    results = records(log)
    if not any(_is_an_act(result) or "cache" in mapping(result.get("metadata")) for result in results):
        return None
    usages = [mapping(result.get("metadata")).get("usage") for result in results]
    return Transcript(
        format="stagehand",
        steps=tuple(step for result in results for step in _call_steps(result.get("data", result))),
        input_tokens=summed(usages, "inputTokens"),
        output_tokens=summed(usages, "outputTokens"),
    )


def _is_an_act(data: Any) -> bool:
    return {"success", "actionDescription", "actions"} <= mapping(data).keys()


def _call_steps(data: Any) -> Iterator[LogStep]:
    """The `success` of an act says that the action was sent, and not that the task was done."""
    if not _is_an_act(data):
        is_observed = any("selector" in found for found in mappings(data))
        yield tool_step("observe" if is_observed else "extract", None)
        yield LogStep(kind="observation", text=as_text(data))
        return
    for action in mappings(data["actions"]):
        yield tool_step(string(action.get("method")) or "act", {k: v for k, v in action.items() if v and k != "method"})
    yield LogStep(kind="observation" if data["success"] is True else "error", text=string(data.get("message")))


def _agent(result: dict[str, Any]) -> Transcript:
    thoughts = _thoughts(mappings(result.get("messages")))
    steps = [step for action in mappings(result["actions"]) for step in _action_steps(action, thoughts)]
    message = string(result["message"])
    has_crashed = message.startswith(_CRASHED)
    if message:
        steps.append(LogStep(kind="error" if has_crashed else "answer", text=message))
    return Transcript(
        format="stagehand",
        steps=tuple(steps),
        success=None if has_crashed else flag(result["success"]),
        input_tokens=summed([result.get("usage")], "input_tokens"),
        output_tokens=summed([result.get("usage")], "output_tokens"),
    )


def _thoughts(messages: list[dict[str, Any]]) -> dict[str, deque[str]]:
    """The model's reasoning before each call of each tool. An action's own `reasoning` is what the model said aloud."""
    before: dict[str, deque[str]] = defaultdict(deque)
    pending: list[str] = []
    for part in (part for message in messages for part in mappings(message.get("content"))):
        if part.get("type") == "reasoning":
            pending.append(string(part.get("text")))
        elif part.get("type") == "tool-call":
            before[string(part.get("toolName"))].append("\n".join(filter(None, pending)))
            pending = []
    return before


def _action_steps(action: dict[str, Any], thoughts: dict[str, deque[str]]) -> Iterator[LogStep]:
    name, milliseconds = string(action.get("type")), number(action.get("timestamp"))
    place: dict[str, Any] = {"time": milliseconds and milliseconds / 1000, "url": string(action.get("pageUrl")) or None}
    if thoughts.get(name) and (thought := thoughts[name].popleft()):
        yield LogStep(kind="reasoning", text=thought, **place)
    if name in ("done", "close"):
        return
    if said := string(action.get("reasoning")):
        yield LogStep(kind="reasoning" if name == "think" or not thoughts else "plan", text=said, **place)
    if name == "think":
        return
    yield tool_step(name, {key: value for key, value in action.items() if key not in _NOT_ARGUMENTS}, **place)
    outcome = string(action.get("error")) or string(action.get("message")) or as_text(action.get("result"))
    failed = action.get("success") is False or bool(action.get("error"))
    yield LogStep(kind="error" if failed else "observation", text=outcome, **place)
