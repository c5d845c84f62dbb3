"""A small help desk that shares nothing with probesite's own apps, and does what real apps do to a proxy."""

import asyncio
import contextlib
import json
import secrets
from pathlib import Path

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.middleware.cors import CORSMiddleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse, Response, StreamingResponse
from starlette.routing import Route, WebSocketRoute

from probesite.net.listening import listen, serving

HERE = Path(__file__).parent
PASSWORD = "correct-horse-battery"
POLICY = "default-src 'none'; script-src 'nonce-n0' 'strict-dynamic'; connect-src 'self' {api}; form-action 'self'"


class Desk:
    """`tickets` is its database, and `requests` all that it was sent."""

    def __init__(self, url, api_url):
        self.url, self.api_url = url, api_url
        self.tickets, self.requests, self.sessions, self.resets = [], [], set(), 0

    def app(self):
        routes = [
            Route("/login", self.login, methods=["GET", "POST"]),
            Route("/app.js", lambda _: Response(self.file("app.js"), media_type="text/javascript")),
            Route("/api/tickets", self.api, methods=["GET", "POST"]),
            Route("/api/tickets/{id:int}", self.delete, methods=["DELETE"]),
            Route("/api/analytics/{rest:path}", lambda _: Response(status_code=204), methods=["POST"]),
            Route("/lenient", self.lenient, methods=["POST"]),
            Route("/form", self.form, methods=["POST"]),
            Route("/graphql", self.graphql, methods=["POST"]),
            Route("/broken", lambda _: Response(status_code=500), methods=["POST"]),
            Route("/test/reset", self.reset, methods=["POST"]),
            Route("/away", lambda request: RedirectResponse(request.query_params["to"])),
            Route("/events", self.events),
            WebSocketRoute("/socket", self.socket),
            Route("/{rest:path}", self.page),
        ]
        allowed = {
            "allow_origins": [self.url],
            "allow_credentials": True,
            "allow_methods": ["*"],
            "allow_headers": ["*"],
        }
        app = Starlette(
            routes=routes, middleware=[Middleware(CORSMiddleware, **allowed), Middleware(GZipMiddleware, 1)]
        )

        async def noting(scope, receive, send):
            if scope["type"] != "lifespan":
                headers = {name.decode(): value.decode() for name, value in scope["headers"]}
                self.requests.append({"path": scope["path"], **headers})
                # It compresses whether it was asked to or not.
                others = [pair for pair in scope["headers"] if pair[0] != b"accept-encoding"]
                scope["headers"] = others + [(b"accept-encoding", b"gzip")] * (scope["path"] != "/events")
            await app(scope, receive, send)

        return noting

    def file(self, name):
        return (
            (HERE / name).read_text().replace("OWN_URL", self.url).replace("API_PORT", self.api_url.rpartition(":")[2])
        )

    def create(self, title):
        self.tickets.append({"id": len(self.tickets) + 1, "title": title})
        return self.tickets[-1]

    def page(self, request):
        if request.cookies.get("session") not in self.sessions:
            return RedirectResponse(f"{self.url}/login", 302)
        return HTMLResponse(self.file("app.html"), headers={"content-security-policy": POLICY.format(api=self.api_url)})

    async def login(self, request):
        form = await request.form()
        if form.get("password") != PASSWORD or request.headers.get("origin", self.url) != self.url:
            return HTMLResponse(self.file("login.html"))
        self.sessions.add(session := secrets.token_hex(16))
        response = RedirectResponse(f"{self.url}/tickets", 302)
        response.set_cookie("session", session, httponly=True, secure=True)
        response.set_cookie("csrf", secrets.token_hex(16))
        return response

    async def api(self, request):
        if request.method == "GET":
            return JSONResponse({"tickets": self.tickets})
        # A browser says where a request is from, and is held to the checks against forgery.
        if "origin" in request.headers:
            token = request.headers.get("x-csrf", "none")
            if request.headers["origin"] != self.url or token != request.cookies.get("csrf"):
                return JSONResponse({"error": "Forged."}, 403)
        body = json.loads(await request.body())
        if not (title := body.get("title") or body.get("ticket", {}).get("title")):
            return JSONResponse({"error": "It needs a title."}, 422)
        return JSONResponse({**self.create(title), "accessToken": "tok-" + secrets.token_hex(16)}, 201)

    def delete(self, request):
        self.tickets = [ticket for ticket in self.tickets if ticket["id"] != request.path_params["id"]]
        return Response(status_code=204)

    async def lenient(self, request):
        body = await request.json()
        return JSONResponse(self.create(body["title"]) if body.get("agreed") else {"problem": "Agree first."})

    async def form(self, request):
        async with request.form() as form:
            if not form.get("agreed"):
                return HTMLResponse("<p>Agree first.")
            self.create(form["title"])["size"] = len(await form["file"].read()) if "file" in form else None
        return RedirectResponse("/tickets", 302)

    async def graphql(self, request):
        body = await request.json()
        if "createTicket" in body["query"] and not body["variables"].get("agreed"):
            return JSONResponse({"data": {"createTicket": None}, "errors": [{"message": "Agree first."}]})
        return JSONResponse(
            {"data": {"it": "createTicket" in body["query"] and self.create(body["variables"]["title"])}}
        )

    def reset(self, request):
        self.tickets, self.resets = [], self.resets + 1
        return Response(status_code=204)

    def events(self, request):
        async def for_ever():
            yield f"data: {self.url}/first\n\n"
            await asyncio.sleep(600)

        return StreamingResponse(for_ever(), media_type="text/event-stream")

    async def socket(self, socket):
        await socket.accept(subprotocol="echo")
        await socket.send_text(f"{socket.headers.get('origin') == self.url} {await socket.receive_text()}")
        await socket.close(4001)


@contextlib.contextmanager
def running_desk():
    """On two origins: its own, and that of its API."""
    with listen("127.0.0.1", 0, "") as one, listen("127.0.0.1", 0, "") as other:
        desk = Desk(*(f"http://127.0.0.1:{each.getsockname()[1]}" for each in (one, other)))
        with serving({one: desk.app(), other: desk.app()}):
            yield desk
