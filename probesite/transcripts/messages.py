"""A list of chat messages, in OpenAI's form or Anthropic's, bare or under `messages`."""

import itertools
import re
from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.content import picture_in, text_in
from probesite.transcripts.conversation import Conversation, UnknownPartError
from probesite.transcripts.parsing import epoch, mapping, mappings, records, string, summed

# Anthropic counts cached input apart, and OpenAI within `prompt_tokens`.
INPUT_TOKENS = ("prompt_tokens", "input_tokens", "cache_creation_input_tokens", "cache_read_input_tokens")

_THINK_TAGS = re.compile(r"\s*<think>(.*?)(?:</think>|\Z)", re.DOTALL)
_ANTHROPIC_BLOCKS = ("thinking", "tool_use", "tool_result")
_WORDS = ("text", "refusal", "")
_THOUGHTS = ("thinking", "reasoning")
_NO_STEP = ("redacted_thinking", "compaction", "container_upload", "fallback", "mcp_tool_listing", "image", "image_url")
# Where other formats keep their calls: in a message, and in an entry that is no message.
_OTHER_CALLS = ("parts", "toolCalls", "toolInvocations", "tool_call", "action", "actions")
_OTHER_ENTRIES = ("type", "kind", "event", "action", "tool", "tool_name", "name", "function")
_CUT_SHORT = ("max_tokens", "pause_turn", "length")


def read(log: Any) -> Transcript | None:
    messages = records(log.get("messages", log) if isinstance(log, dict) else log)
    if not any(message.get("role") == "assistant" for message in messages):
        return None
    talk = Conversation()
    for message in messages:
        _refuse_unknown(message)
        talk.time = epoch(message.get("timestamp"))
        add_message(talk, message)
    usages = [holder.get("usage") for holder in ([log] if "usage" in mapping(log) else messages)]
    kinds = [_kind(block) for message in messages for block in mappings(message.get("content"))]
    return talk.transcript(
        "anthropic" if any(kind.endswith(_ANTHROPIC_BLOCKS) for kind in kinds) else "openai",
        input_tokens=summed(usages, *INPUT_TOKENS),
        output_tokens=summed(usages, "completion_tokens", "output_tokens"),
    )


def add_message(talk: Conversation, message: dict[str, Any]) -> None:
    role, content = message.get("role"), message.get("content")
    if role == "assistant":
        _add_reply(talk, message)
    elif role in ("tool", "function"):
        talk.sees(content, failed=message.get("is_error") is True or bool(message.get("error")))
    elif role:
        talk.user_speaks()
        results = [block for block in mappings(content) if _kind(block) == "tool_result"]
        for result in results:
            talk.sees(result.get("content"), failed=result.get("is_error") is True)
        if not results and (picture := picture_in(content)):
            talk.add("observation", "Was shown a screenshot", picture)


def _add_reply(talk: Conversation, message: dict[str, Any]) -> None:
    talk.new_turn()
    content = message.get("content")
    blocks = mappings(content) or [{"text": text_in(content) or message.get("refusal")}]
    details = "\n".join(filter(None, map(_thought, mappings(message.get("reasoning_details")))))
    in_a_field = string(message.get("reasoning_content")) or string(message.get("reasoning")) or details
    talk.thinks(in_a_field)
    is_whole = (message.get("stop_reason") or message.get("finish_reason")) not in _CUT_SHORT
    # Tools that the provider runs put their calls and results between the words of one message.
    for kind, run in itertools.groupby(blocks, lambda block: "text" if _kind(block) in _WORDS else _kind(block)):
        if kind == "text":
            said = text_in(list(run))
            tags = _THINK_TAGS.match(said)
            talk.thinks(tags[1].strip() if tags and not in_a_field else "")
            talk.says(said[tags.end() :].strip() if tags else said, may_be_final=is_whole)
        elif kind.startswith(_THOUGHTS) and not in_a_field:
            talk.thinks("\n".join(filter(None, map(_thought, run))))
        elif kind.endswith("tool_use"):
            for use in run:
                talk.calls(string(use.get("name")), use.get("input"))
        elif kind.endswith("tool_result"):
            for result in run:
                talk.sees(result.get("content"), failed=result.get("is_error") is True)
    for call in (*mappings(message.get("tool_calls")), *mappings([message.get("function_call")])):
        given = mapping(call.get("function")) or mapping(call.get("custom")) or call
        name = string(given.get("name")) or string(given.get("function"))
        talk.calls(name, given.get("arguments") or given.get("args") or given.get("input"))


def _kind(block: dict[str, Any]) -> str:
    return string(block.get("type"))


def _thought(part: dict[str, Any]) -> str:
    return text_in(part.get("thinking") or part.get("text") or part.get("summary") or part.get("reasoning"))


def _refuse_unknown(message: dict[str, Any]) -> None:
    if any(message.get(name) for name in (_OTHER_CALLS if "role" in message else _OTHER_ENTRIES)):
        raise UnknownPartError
    for block in mappings(message.get("content")) if message.get("role") == "assistant" else ():
        kind = _kind(block)
        is_known = kind in (*_WORDS, *_NO_STEP) or kind.startswith(_THOUGHTS) or kind.endswith(_ANTHROPIC_BLOCKS)
        if not is_known or (not kind and mappings(list(block.values()))):
            raise UnknownPartError
