"""A scripted OpenAI-compatible server on loopback. Its script sees the request and nothing else."""

import contextlib
import gzip
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

USAGE = {"prompt_tokens": 100, "completion_tokens": 20, "total_tokens": 120}


@dataclass
class Raw:
    """A reply as bytes. `parts` may be a generator that waits between them."""

    parts: object
    status: int = 200
    headers: dict = field(default_factory=lambda: {"Content-Type": "application/json"})


def call(name, call_id="call_0123456789abcdefghij", /, **arguments):
    return {"id": call_id, "type": "function", "function": {"name": name, "arguments": json.dumps(arguments)}}


def completion(message, usage=USAGE):
    choice = {"index": 0, "message": {"role": "assistant", **message}, "finish_reason": _finish(message)}
    return {"id": "c1", "object": "chat.completion", "created": 1, "model": "m", "choices": [choice], "usage": usage}


def chunks(message, usage=USAGE, size=11):
    def pieces(text):
        return [text[start : start + size] for start in range(0, len(text or ""), size)]

    deltas = [{"role": "assistant", "content": ""}]
    for name in ("reasoning_content", "reasoning", "content"):
        deltas += [{name: piece} for piece in pieces(message.get(name))]
    for index, made in enumerate(message.get("tool_calls", ())):
        deltas.append({"tool_calls": [{**made, "index": index, "function": {**made["function"], "arguments": ""}}]})
        parts = pieces(made["function"]["arguments"])
        deltas += [{"tool_calls": [{"index": index, "function": {"arguments": part}}]} for part in parts]
    head = {"id": "c1", "object": "chat.completion.chunk", "created": 1, "model": "m"}
    choices = [{"index": 0, "delta": delta, "finish_reason": None} for delta in deltas]
    choices.append({"index": 0, "delta": {}, "finish_reason": _finish(message)})
    return [*({**head, "choices": [choice]} for choice in choices), {**head, "choices": [], "usage": usage}]


def events(bodies):
    return [*(f"data: {json.dumps(body)}\n\n".encode() for body in bodies), b"data: [DONE]\n\n"]


def _finish(message):
    return "tool_calls" if message.get("tool_calls") else "stop"


@contextlib.contextmanager
def model_server(script):
    """`script(request)` gives a message or a `Raw`. The server has `url`, and the requests in `seen`."""

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            unpack = {None: bytes, "gzip": gzip.decompress}.get(self.headers.get("Content-Encoding"), lambda _: b"")
            request = json.loads(unpack(body) or "{}")
            server.seen.append({"path": self.path, "headers": dict(self.headers), "body": body, "json": request})
            reply = script(request)
            if not isinstance(reply, Raw) and request.get("stream"):
                reply = Raw(events(chunks(reply)), headers={"Content-Type": "text/event-stream"})
            elif not isinstance(reply, Raw):
                reply = Raw([json.dumps(completion(reply)).encode()])
            with contextlib.suppress(ConnectionError):
                self.send_response(reply.status)
                for name, value in reply.headers.items():
                    self.send_header(name, value)
                self.end_headers()
                for part in reply.parts:
                    self.wfile.write(part)

        do_GET = do_POST

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.url, server.seen = f"http://127.0.0.1:{server.server_port}/v1", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
