"""A scripted server for all four APIs. Like the real ones, it refuses reasoning that does not come back as it went."""

import base64
import contextlib
import hashlib
import json
from dataclasses import dataclass, field

from tests.support.model_server import Raw, call, chunks, completion, events, model_server

SSE = {"Content-Type": "text/event-stream"}
# Each API's way to say 10,000 tokens in, 9,000 of them cached, and 500 out, 400 of them reasoning.
USAGES = {
    "chat": {
        "prompt_tokens": 10_000, "completion_tokens": 500, "total_tokens": 10_500,
        "prompt_tokens_details": {"cached_tokens": 9000}, "completion_tokens_details": {"reasoning_tokens": 400},
    },
    "responses": {
        "input_tokens": 10_000, "output_tokens": 500, "total_tokens": 10_500,
        "input_tokens_details": {"cached_tokens": 9000}, "output_tokens_details": {"reasoning_tokens": 400},
    },
    "anthropic": {
        "input_tokens": 700, "cache_creation_input_tokens": 300, "cache_read_input_tokens": 9000, "output_tokens": 500,
    },
    "gemini": {
        "promptTokenCount": 9900, "toolUsePromptTokenCount": 100, "cachedContentTokenCount": 9000,
        "candidatesTokenCount": 100, "thoughtsTokenCount": 400, "totalTokenCount": 10_500,
    },
}  # fmt: skip
APIS = tuple(USAGES)
_PATHS = {"/chat/completions": "chat", "/responses": "responses", "/messages": "anthropic", "enerateContent": "gemini"}


@dataclass(frozen=True)
class Turn:
    thought: str = ""
    text: str = ""
    tool: str | None = None
    arguments: dict = field(default_factory=dict)


def signature(thought):
    return base64.b64encode(hashlib.sha256(thought.encode()).hexdigest()[:30].encode()).decode()


def pieces(text, size=7):
    return [text[start : start + size] for start in range(0, len(text), size)]


def json_reply(body, status=200):
    return Raw([json.dumps(body).encode()], status)


def stream_of(api, bodies):
    if api == "chat":
        return events(bodies)
    if api == "gemini":
        return [f"data: {json.dumps(body)}\r\n\r\n".encode() for body in bodies]
    return [f"event: {body['type']}\ndata: {json.dumps(body)}\n\n".encode() for body in bodies]


def chat(turn):
    message = {"reasoning_content": turn.thought, "content": turn.text}
    message |= {"tool_calls": [call(turn.tool, **turn.arguments)]} if turn.tool else {}
    return completion(message, USAGES["chat"]), chunks(message, USAGES["chat"], size=7)


def responses(turn):
    items, sent = [], []

    def add(item, empty, *between):
        place = {"output_index": len(items)}
        sent.append({"type": "response.output_item.added", **place, "item": {**item, **empty}})
        sent.extend({"type": f"response.{kind}", **place, "item_id": item["id"], **rest} for kind, rest in between)
        sent.append({"type": "response.output_item.done", **place, "item": item})
        items.append(item)

    def text_events(holder, kind, index, part):
        yield f"{holder}.added", {index: 0, "part": {**part, "text": ""}}
        yield from ((f"{kind}.delta", {index: 0, "delta": piece, "logprobs": []}) for piece in pieces(part["text"]))
        yield f"{kind}.done", {index: 0, "text": part["text"], "logprobs": []}
        yield f"{holder}.done", {index: 0, "part": part}

    summary = [{"type": "summary_text", "text": turn.thought}] if turn.thought else []
    add(
        {"type": "reasoning", "id": "rs_1", "summary": summary, "encrypted_content": signature(turn.thought)},
        {"summary": [], "encrypted_content": None},
        *(
            text_events("reasoning_summary_part", "reasoning_summary_text", "summary_index", *summary)
            if summary
            else ()
        ),
    )
    if turn.text:
        part = {"type": "output_text", "text": turn.text, "annotations": []}
        message = {"type": "message", "id": "msg_1", "role": "assistant", "status": "completed", "content": [part]}
        message["phase"] = "commentary" if turn.tool else "final_answer"
        add(message, {"content": []}, *text_events("content_part", "output_text", "content_index", part))
    if turn.tool:
        arguments = json.dumps(turn.arguments)
        made = {"type": "function_call", "id": "fc_1", "call_id": "call_1", "name": turn.tool, "arguments": arguments}
        add(made, {"arguments": ""}, *(("function_call_arguments.delta", {"delta": p}) for p in pieces(arguments)))
    head = {"id": "resp_1", "object": "response", "created_at": 1, "model": "m-2026", "error": None, "tools": []}
    whole = {**head, "status": "completed", "output": items, "usage": USAGES["responses"]}
    created = {"type": "response.created", "response": {**head, "status": "in_progress", "output": [], "usage": None}}
    sent = [created, *sent, {"type": "response.completed", "response": whole}]
    return whole, [{**event, "sequence_number": number} for number, event in enumerate(sent)]


def anthropic(turn):
    blocks, sent = [], []

    def add(block, empty, *deltas):
        sent.append({"type": "content_block_start", "index": len(blocks), "content_block": {**block, **empty}})
        sent.extend({"type": "content_block_delta", "index": len(blocks), "delta": delta} for delta in deltas)
        sent.append({"type": "content_block_stop", "index": len(blocks)})
        blocks.append(block)

    add(
        {"type": "thinking", "thinking": turn.thought, "signature": signature(turn.thought)},
        {"thinking": "", "signature": ""},
        *({"type": "thinking_delta", "thinking": piece} for piece in pieces(turn.thought)),
        {"type": "signature_delta", "signature": signature(turn.thought)},
    )
    add({"type": "redacted_thinking", "data": "c2VjcmV0"}, {})
    if turn.text:
        deltas = ({"type": "text_delta", "text": piece} for piece in pieces(turn.text))
        add({"type": "text", "text": turn.text}, {"text": ""}, *deltas)
    if turn.tool:
        deltas = ({"type": "input_json_delta", "partial_json": piece} for piece in pieces(json.dumps(turn.arguments)))
        add({"type": "tool_use", "id": "toolu_1", "name": turn.tool, "input": turn.arguments}, {"input": {}}, *deltas)
    head, usage = {"id": "msg_1", "type": "message", "role": "assistant", "model": "m-2026"}, USAGES["anthropic"]
    stop = {"stop_reason": "tool_use" if turn.tool else "end_turn", "stop_sequence": None}
    start = {"type": "message_start", "message": {**head, "content": [], "usage": {**usage, "output_tokens": 1}}}
    end = {"type": "message_delta", "delta": stop, "usage": {"input_tokens": None, "output_tokens": 500}}
    whole = {**head, **stop, "content": blocks, "usage": usage}
    return whole, [start, {"type": "ping"}, *sent, end, {"type": "message_stop"}]


def gemini(turn):
    def reply(parts, *, last):
        candidate = {"content": {"role": "model", "parts": parts}, **({"finishReason": "STOP"} if last else {})}
        usage = USAGES["gemini"] if last else {"promptTokenCount": 9900}
        return {"candidates": [candidate], "usageMetadata": usage, "modelVersion": "m-2026"}

    def parts(cut):
        thoughts = [{"text": piece, "thought": True} for piece in cut(turn.thought) if piece]
        last = {"functionCall": {"name": turn.tool, "args": turn.arguments}} if turn.tool else {"text": ""}
        said = [{"text": piece} for piece in cut(turn.text) if piece]
        return [*thoughts, *said, {**last, "thoughtSignature": signature(turn.thought)}]

    *leading, last = parts(pieces)
    sent = [*(reply([part], last=False) for part in leading), reply([last], last=True)]
    return reply(parts(lambda text: [text]), last=True), sent


REPLIES = {"chat": chat, "responses": responses, "anthropic": anthropic, "gemini": gemini}


def signed_reasoning(api, request):
    """Each thought that the request sends back, with the signature beside it."""
    if api == "responses":
        items = [item for item in request.get("input", ()) if isinstance(item, dict) and "summary" in item]
        return [("".join(part["text"] for part in item["summary"]), item.get("encrypted_content")) for item in items]
    if api == "anthropic":
        blocks = [block for turn in request["messages"] if turn["role"] == "assistant" for block in turn["content"]]
        return [(block["thinking"], block["signature"]) for block in blocks if block["type"] == "thinking"]
    turns = [turn["parts"] for turn in request.get("contents", ()) if turn["role"] == "model"]
    return [
        ("".join(p["text"] for p in parts if p.get("thought")), parts[-1].get("thoughtSignature")) for parts in turns
    ]


def refusal_of(api, request):
    if any(signature(thought) != given for thought, given in signed_reasoning(api, request)):
        return "The signature does not fit the reasoning."
    roles = " ".join(message["role"] for message in request.get("messages", ()))
    return "Unexpected role 'user' after role 'tool'" if "tool user" in roles else None


@contextlib.contextmanager
def provider(script):
    """`script(request)` gives a `Turn` or a `Raw`. The server has `url`, `root` and the requests in `seen`."""

    def answer(request):
        path = next(seen["path"] for seen in reversed(server.seen) if seen["json"] is request).partition("?")[0]
        if not path.startswith(server.prefixes):
            return json_reply({"error": {"message": f"Invalid URL ({path})"}}, 404)
        api = next((name for end, name in _PATHS.items() if path.endswith(end)), None)
        if api and (refusal := refusal_of(api, request)):
            return json_reply({"error": {"message": refusal, "code": 400}}, 400)
        if isinstance(turn := script(request), Raw):
            return turn
        whole, sent = REPLIES[api](turn)
        return (
            Raw(stream_of(api, sent), headers=SSE) if request.get("stream") or ":stream" in path else json_reply(whole)
        )

    with model_server(answer) as server:
        server.root, server.prefixes = server.url.removesuffix("/v1"), ("/v1/", "/v1beta/", "/openai/")
        yield server
