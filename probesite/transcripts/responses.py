"""Items of OpenAI's Responses API: a run of the Agents SDK, whole responses, or a session file of Codex."""

from collections.abc import Iterator
from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.content import text_in
from probesite.transcripts.conversation import Conversation, UnknownPartError
from probesite.transcripts.messages import add_message
from probesite.transcripts.parsing import as_text, epoch, mapping, mappings, number, records, string, summed

_LISTS = ("input", "messages", "items", "history", "output")
_SIGNS = ("function_call", "function_call_output", "computer_call", "custom_tool_call", "mcp_call", "web_search_call")
_NO_STEP = (
    "additional_tools", "compaction", "configuration_update", "current_time_reminder", "item_reference",
    "mcp_approval_request", "mcp_approval_response", "mcp_list_tools", "reasoning_deadline", "tool_search_call",
    "tool_search_output",
)  # fmt: skip


def read(log: Any) -> Transcript | None:
    entries = records(log)
    items = list(_items(entries))
    if not any(_is_its_item(item) for item, _ in items):
        return None
    talk = Conversation()
    for item, time in items:
        talk.time = time
        _add(talk, item)
    if entries[-1].get("status") in ("failed", "incomplete", "cancelled") and "output" in entries[-1]:
        talk.fails(string(mapping(entries[-1].get("error")).get("message")) or "The response is incomplete.")
    usages = [entry.get("usage") for entry in entries]
    return talk.transcript(
        "responses", input_tokens=summed(usages, "input_tokens"), output_tokens=summed(usages, "output_tokens")
    )


def _items(entries: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], float | None]]:
    is_a_session = any(entry.get("type") == "response_item" for entry in entries)
    for entry in entries:
        time = epoch(entry.get("timestamp")) or number(entry.get("created_at"))
        if is_a_session:
            if entry.get("type") == "response_item":
                yield mapping(entry.get("payload")), time
        elif "type" in entry or "role" in entry:
            yield entry, time
        else:
            yield from ((item, time) for name in _LISTS for item in mappings(entry.get(name)))


def _is_its_item(item: dict[str, Any]) -> bool:
    if item.get("type") in _SIGNS or (item.get("type") == "reasoning" and "summary" in item):
        return True
    return any(part.get("type") == "output_text" for part in mappings(item.get("content")))


def _add(talk: Conversation, item: dict[str, Any]) -> None:
    kind = string(item.get("type")) or "message"
    if kind == "message" and item.get("role") == "assistant" and not item.get("tool_calls"):
        talk.new_turn()
        is_remark = item.get("phase") == "commentary" or item.get("status") in ("incomplete", "in_progress")
        talk.says(text_in(item.get("content")), may_be_final=not is_remark)
    elif kind == "message":
        add_message(talk, item)
    elif kind == "reasoning":
        talk.thinks(text_in(item.get("content")) or text_in(item.get("summary")))
    elif kind in _NO_STEP:
        pass
    elif kind.endswith(("_output", "_call_result")):
        talk.sees(item.get("output"))
    elif kind == "computer_call":
        talk.new_turn()
        for action in mappings(item.get("actions")) or [mapping(item.get("action"))]:
            talk.calls(string(action.get("type")), {name: value for name, value in action.items() if name != "type"})
    elif kind.endswith("_call"):
        talk.new_turn()
        given = item.get("arguments") or item.get("input") or item.get("action") or item.get("code")
        talk.calls(string(item.get("name")) or kind.removesuffix("_call"), given)
        if item.get("error") or item.get("output"):  # a tool that the provider ran
            talk.sees(as_text(item.get("error")) or item.get("output"), failed=bool(item.get("error")))
    else:
        raise UnknownPartError
