"""Gemini CLI's `--output-format stream-json`, and the single object that `--output-format json` prints."""

import itertools
from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.conversation import Conversation
from probesite.transcripts.parsing import epoch, mapping, records, string, summed, total

_NO_RESULT = "The log is cut off: it has no result line."


def read(log: Any) -> Transcript | None:
    if "models" in mapping(mapping(log).get("stats")) and "type" not in log:
        return _summary(log)
    lines = records(log)
    if not any(_is_its_line(line) for line in lines):
        return None
    talk = Conversation()
    for is_piece, run in itertools.groupby(lines, _is_a_piece):
        group = list(run)
        if is_piece:
            talk.time = epoch(group[0].get("timestamp"))
            talk.new_turn()
            talk.says("".join(line["content"] for line in group).strip())
        else:
            for line in group:
                _add(talk, line)
    result = next((line for line in reversed(lines) if line.get("type") == "result"), None)
    if result is None:
        talk.new_turn()
        return talk.transcript("gemini-cli", lists_actions=True, warning=_NO_RESULT)
    # `status` says how the process ended, and not whether the task was done.
    if result.get("status") != "success":
        talk.fails(_error(result))
    tokens = {name: total(mapping(result.get("stats")), name) for name in ("input_tokens", "output_tokens")}
    return talk.transcript("gemini-cli", lists_actions=True, **tokens)


def _summary(log: dict[str, Any]) -> Transcript:
    talk = Conversation()
    if log.get("error"):
        talk.fails(_error(log))
    else:
        talk.ends_with(string(log.get("response")))
    usages = [mapping(model).get("tokens") for model in mapping(log["stats"]["models"]).values()]
    return talk.transcript(
        "gemini-cli",
        input_tokens=summed(usages, "prompt", "tool"),
        output_tokens=summed(usages, "candidates", "thoughts"),
    )


def _is_its_line(line: dict[str, Any]) -> bool:
    kind = line.get("type")
    if kind == "init":
        return "session_id" in line
    return (kind == "tool_use" and "tool_id" in line) or (kind == "result" and "stats" in line) or _is_a_piece(line)


def _is_a_piece(line: dict[str, Any]) -> bool:
    is_reply = line.get("type") == "message" and line.get("role") == "assistant"
    return is_reply and line.get("delta") is True and isinstance(line.get("content"), str)


def _add(talk: Conversation, line: dict[str, Any]) -> None:
    kind, talk.time = line.get("type"), epoch(line.get("timestamp"))
    if kind == "message" and line.get("role") == "assistant":
        talk.new_turn()
        talk.says(string(line.get("content")))
    elif kind == "message":
        talk.user_speaks()
    elif kind == "tool_use":
        talk.calls(string(line.get("tool_name")), line.get("parameters"))
    elif kind == "tool_result":
        talk.sees(_error(line) or line.get("output"), failed=line.get("status") == "error")
    elif kind == "error" and line.get("severity") != "warning":
        talk.fails(string(line.get("message")))


def _error(holder: dict[str, Any]) -> str:
    return string(mapping(holder.get("error")).get("message"))
