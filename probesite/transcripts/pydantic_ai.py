"""Pydantic AI's messages, bare or under `messages`, and the result of browser-use 1.x, which holds them."""

from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.content import text_in
from probesite.transcripts.conversation import Conversation
from probesite.transcripts.parsing import epoch, flag, mapping, mappings, number, string, summed


def read(log: Any) -> Transcript | None:
    result = mapping(log)
    messages = mappings(result.get("messages", log))
    is_browser_use = {"status", "text", "messages", "duration_s"} <= result.keys()
    if not is_browser_use and not any("part_kind" in part for m in messages for part in mappings(m.get("parts"))):
        return None
    talk = Conversation()
    for message in messages:
        if message.get("kind") == "response":
            talk.new_turn()
        for part in mappings(message.get("parts")):
            talk.time = epoch(part.get("timestamp")) or epoch(message.get("timestamp"))
            _add(talk, part, is_whole=message.get("finish_reason") != "length")
    if is_browser_use and result["status"] == "completed":
        talk.ends_with(string(result["text"]), flag(result.get("success")))
    elif is_browser_use:
        talk.fails(string(result.get("error")) or string(result["status"]))
    # browser-use's own total also covers the messages that it dropped from a long run.
    usages = [result.get("usage")] if is_browser_use else [message.get("usage") for message in messages]
    return talk.transcript(
        "browser-use" if is_browser_use else "pydantic-ai",
        input_tokens=summed(usages, "input", "input_tokens", "request_tokens"),
        output_tokens=summed(usages, "output", "output_tokens", "response_tokens"),
        cost_usd=number(result.get("cost_usd")),
    )


def _add(talk: Conversation, part: dict[str, Any], *, is_whole: bool) -> None:
    kind, content = string(part.get("part_kind")), part.get("content")
    if kind == "thinking":
        talk.thinks(string(content))
    elif kind == "text":
        talk.says(string(content), may_be_final=is_whole)
    elif kind.endswith("tool-call"):
        talk.calls(string(part.get("tool_name")), part.get("args"))
    elif kind.endswith("tool-return"):
        # browser-use puts a cell's error after whatever the cell printed.
        raised = part.get("tool_name") == "python" and "\nError: " in text_in(content)
        talk.sees(content, failed=raised or part.get("outcome", "success") != "success")
    elif kind.startswith("retry-"):
        talk.sees(content, failed=True)
    elif kind == "user-prompt":
        talk.user_speaks()
