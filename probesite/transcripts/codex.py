"""The JSON Lines that `codex exec --json` prints."""

import re
from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.conversation import Conversation, UnknownPartError
from probesite.transcripts.parsing import flag, mapping, mappings, parse, records, string, total

_NO_END = "The log is cut off: its last turn has no end."
_ITEM_EVENTS = ("item.started", "item.updated", "item.completed")
_TURN_EVENTS = ("turn.started", "turn.completed", "turn.failed")
_SHELL = re.compile(r"""\S{0,40}sh -l?c ['"]?""")


def read(log: Any) -> Transcript | None:
    events = [line for line in records(log) if line.get("type") in ("thread.started", *_ITEM_EVENTS, *_TURN_EVENTS)]
    if not events:
        return None
    # An item keeps the place where it started, and takes its latest state. Each turn numbers its items anew.
    items: dict[tuple[int, str], dict[str, Any]] = {}
    turn = 0
    for index, event in enumerate(events):
        turn += event["type"] == "turn.started"
        if item := mapping(event.get("item")):
            items[turn, string(item.get("id")) or str(index)] = item
    talk = Conversation()
    for item in items.values():
        _add(talk, item)
    end = next((event for event in reversed(events) if event["type"] in _TURN_EVENTS), events[0])
    if end["type"] == "turn.failed":
        talk.fails(string(mapping(end.get("error")).get("message")))
    elif end["type"] != "turn.completed":
        talk.new_turn()
        return talk.transcript("codex", lists_actions=True, warning=_NO_END)
    usage = mapping(end.get("usage"))
    tokens = {name: total(usage, name) for name in ("input_tokens", "output_tokens")}
    found = talk.transcript("codex", lists_actions=True, **tokens)
    # With --output-schema, its last words are a JSON object.
    return found.model_copy(update={"success": flag(mapping(parse(found.answer or "")[0]).get("success"))})


def _add(talk: Conversation, item: dict[str, Any]) -> None:
    kind, failed = string(item.get("type")), item.get("status") in ("failed", "declined")
    has_ended = item.get("status") != "in_progress"
    if kind == "agent_message":
        talk.new_turn()
        talk.says(string(item.get("text")), may_be_final=item.get("phase") != "commentary")
    elif kind == "reasoning":
        talk.thinks(string(item.get("text")))
    elif kind == "todo_list":
        talk.add("plan", "\n".join(string(todo.get("text")) for todo in mappings(item.get("items"))))
    elif kind == "mcp_tool_call":
        talk.calls(string(item.get("tool")), item.get("arguments"))
        error = string(mapping(item.get("error")).get("message"))
        if has_ended:
            talk.sees(error or mapping(item.get("result")).get("content"), failed=failed or bool(error))
    elif kind == "command_execution":
        command = string(item.get("command"))
        shell = _SHELL.match(command)
        talk.calls("shell", {"command": command[shell.end() :].removesuffix(shell[0][-1]) if shell else command})
        if has_ended:
            talk.sees(item.get("aggregated_output"), failed=failed or bool(item.get("exit_code")))
    elif kind in ("file_change", "web_search") or kind.endswith("_tool_call"):
        talk.calls(kind, {name: value for name, value in item.items() if name not in ("id", "type", "status")})
    elif kind not in ("error", ""):  # an item of the type `error` is Codex's own warning, such as of an unknown model
        raise UnknownPartError
