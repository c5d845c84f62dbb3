"""Lets a script that speaks chat completions answer clients of Responses, Messages and Gemini too."""

import json
import re
import uuid

from tests.support.model_server import Raw
from tests.support.providers import REPLIES, SSE, Turn, stream_of


def in_any_api(script):
    """For `model_server`. The script gets a request in chat's shape, and returns a chat message."""

    def answer(request: dict):
        if "input" in request:
            return _reply("responses", script(_from_responses(request)), streamed=bool(request.get("stream")))
        if "contents" in request:
            return _reply("gemini", script(_from_gemini(request)))
        if "system" in request:
            return _reply("anthropic", script(_from_messages(request)))
        return script(request) if "messages" in request else Raw([b"{}"], status=404)

    return answer


def text_of(content) -> str:
    return "\n".join(part.get("text", "") for part in content) if isinstance(content, list) else content or ""


def _as_chat(messages: list[dict], tools: list[dict]) -> dict:
    return {"messages": messages, "tools": [{"function": tool} for tool in tools if "name" in tool]}


def _from_responses(request: dict) -> dict:
    messages = [
        {"role": item.get("role", "tool"), "content": text_of(item.get("content") or item.get("output"))}
        for item in request["input"]
        if "role" in item or item["type"] == "function_call_output"
    ]
    tools = [
        {**tool, "name": f"{group['name']}/{tool['name']}"} if "tools" in group else tool
        for group in request.get("tools", ())
        for tool in group.get("tools", [group])
    ]
    return _as_chat(messages, tools)


def _from_messages(request: dict) -> dict:
    messages = [{"role": turn["role"], "content": text_of(turn["content"])} for turn in request["messages"]]
    blocks = [block for turn in request["messages"] if isinstance(turn["content"], list) for block in turn["content"]]
    messages += [{"role": "tool", "content": text_of(b.get("content"))} for b in blocks if b["type"] == "tool_result"]
    return _as_chat(messages, request.get("tools", []))


def _from_gemini(request: dict) -> dict:
    messages = [{"role": turn["role"], "content": text_of(turn["parts"])} for turn in request["contents"]]
    results = [part.get("functionResponse") for turn in request["contents"] for part in turn["parts"]]
    messages += [{"role": "tool", "content": "\n".join(map(str, r["response"].values()))} for r in results if r]
    tools = [tool for group in request.get("tools", ()) for tool in group.get("functionDeclarations", ())]
    return _as_chat(messages, tools)


def _reply(api: str, message: dict, *, streamed: bool = True) -> Raw:
    made = next((call["function"] for call in message.get("tool_calls", ())), {"name": None, "arguments": "{}"})
    words = (message.get(name, "") for name in ("reasoning_content", "content"))
    whole, events = REPLIES[api](Turn(*words, made["name"], json.loads(made["arguments"])))
    body = b"".join(stream_of(api, events)).decode() if streamed else json.dumps(whole)
    # Real agents need new ids in each turn, and Codex needs an MCP tool's server apart from its name.
    body = re.sub(r'"(call|toolu|msg|fc|rs|resp)_1"', rf'"\1_{uuid.uuid4().hex}"', body)
    body = re.sub(r'"name": "(\w+)/', r'"namespace": "\1", "name": "', body)
    return Raw([body.encode()], headers=SSE) if streamed else Raw([body.encode()])
