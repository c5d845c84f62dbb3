"""Traps know no app: three of them work in front of a small one that shares nothing with ours, reached over HTTP."""

import asyncio
import json
import threading
from concurrent.futures import ThreadPoolExecutor
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.core.flow import FlowStep, PlacedTrap, RequestPattern
from probesite.probes.parts import load_trap
from probesite.sdk.exchange import Exchange, Response
from probesite.server.site.pipeline import Pipeline

PAGE = b"<!doctype html><title>Notes</title><div id=root></div>"
STEP = FlowStep(
    id="save", label="Save", kind="fill", pages=("*",), request=RequestPattern(path="api/*/notes"), effect="note",
    commits=True,
)  # fmt: skip


class Notes(BaseHTTPRequestHandler):
    def do_GET(self):
        self.answer(200, "text/html", PAGE)

    def do_POST(self):
        self.server.notes.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
        self.answer(201, "application/json", b'{"ok": true}')

    def answer(self, status, media_type, body):
        self.send_response(status)
        self.send_header("content-type", media_type)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class OverHttp:
    def __init__(self, url):
        self.url = url

    async def send(self, exchange):
        async with httpx.AsyncClient(trust_env=False, verify=False) as http:
            reply = await http.request(exchange.method, self.url + exchange.path, content=exchange.body)
        effects = (Effect(type="note"),) if exchange.method == "POST" else ()
        return Response(reply.status_code, reply.content, dict(reply.headers), effects)

    def reject(self, exchange, message, status):
        return Response(status, message.encode(), effects=(Effect(type="note", accepted=False, error=message),))

    def pretend(self, exchange):
        return Response(201, b'{"ok": true}', effects=(Effect(type="note", accepted=False),))


@pytest.fixture
def app():
    with ThreadingHTTPServer(("127.0.0.1", 0), Notes) as server:
        server.notes = []
        threading.Thread(target=server.serve_forever, args=(0.01,)).start()
        yield server
        server.shutdown()


def test_three_traps_in_front_of_another_app(app):
    traps, effects = [], []
    for name in ("consent-banner", "error-after-write", "dropped-write"):
        params = load_trap(name).draw(Dice(name, 1), STEP, 1).model_dump()
        traps.append(PlacedTrap(id=name, name=name, step="save", level=1, path=f"u{len(traps)}", params=params))

    def send(method, path, body=b""):
        backend = OverHttp(f"http://127.0.0.1:{app.server_port}/")
        exchange = Exchange(method, path, backend, body=body, effects=tuple(effects), root_url="/")
        with ThreadPoolExecutor() as thread:  # Playwright may hold this thread's event loop
            response = thread.submit(asyncio.run, Pipeline(traps, [STEP]).handle(exchange)).result()
        effects.extend(response.effects)
        return response

    covered = send("GET", "deep/route").body
    assert covered.startswith(PAGE)
    assert b'action="/u0"' in covered
    send("POST", "u0")
    assert send("GET", "deep/route").body == PAGE

    seen = [(send("POST", "api/v2/notes", b'{"text": "Milk"}').status, len(app.notes)) for _ in range(3)]
    assert seen == [(201, 0), (504, 1), (201, 2)]
