"""The proxy with no task and no trap, while a person shows it a task. It keeps their steps and the app's writes."""

import asyncio
import contextlib
import json
import secrets
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Literal

from pydantic import ValidationError

from probesite.core.errors import SetupError
from probesite.core.model import Model, Text
from probesite.core.secrets import Secrets
from probesite.sdk.exchange import Response
from probesite.server.guards import OwnNames
from probesite.server.proxy import graphql
from probesite.server.proxy.backend import app_down
from probesite.server.proxy.forwarding import Forwarding
from probesite.server.proxy.listener import Listener
from probesite.server.proxy.ports import Ports
from probesite.server.proxy.upstream import AppDownError, Upstream
from probesite.server.proxy.writes import SENT_ON, AppRequest
from probesite.server.site.events import Acknowledgement, Batch

_HOST = "127.0.0.1"
_MOST = 5000


class SeenStep(Model):
    kind: Literal["click", "fill", "select", "secret", "upload", "key"]
    selector: Text = ""
    name: Text = ""
    text: Text = ""
    value: Text = ""
    at: float = 0


@dataclass(frozen=True)
class SeenWrite:
    at: float
    request: AppRequest
    status: int
    is_accepted: bool
    is_a_form: bool
    is_a_beacon: bool
    location: str | None
    reply: object
    """Its JSON, if it had any."""


@dataclass
class Capture:
    """Held in memory only. It has passwords and tokens in it."""

    url: str = ""
    writes: list[SeenWrite] = field(default_factory=list)
    outside: dict[str, None] = field(default_factory=dict)
    """Origins that the page wrote to, and that the proxy does not stand in front of."""
    secrets: Secrets = field(default_factory=Secrets)
    used_a_socket: bool = False
    scripts: Sequence[str] = ("steps.js",)
    _steps: dict[tuple[str, int], SeenStep] = field(default_factory=dict)

    @property
    def steps(self) -> list[SeenStep]:
        """In order. Within a page its own sequence wins, whatever the network did."""
        latest: dict[str, float] = {}
        placed = []
        for (page, _), step in sorted(self._steps.items()):
            latest[page] = max(step.at, latest.get(page, 0))
            placed.append(step.model_copy(update={"at": latest[page]}))
        return sorted(placed, key=lambda step: step.at)

    async def answer(self, forwarding: Forwarding) -> Response:
        at = time.monotonic()
        try:
            response = await forwarding.send()
        except AppDownError as error:
            return app_down(error)
        request = AppRequest.of(forwarding.method, forwarding.path, forwarding.fields())
        self.secrets.learn_from_request(request.fields, forwarding.headers)
        if request.is_a_write and len(self.writes) < _MOST:
            body = await forwarding.reply_start() if "json" in response.headers.get("content-type", "") else None
            location = response.headers.get("location")
            is_refused = bool(request.operation and graphql.is_a_refusal(body or b""))
            write = SeenWrite(
                at=at,
                request=request,
                status=response.status,
                is_accepted=response.status < 400 and response.status not in SENT_ON and not is_refused,
                is_a_form=forwarding.destination != "empty",
                is_a_beacon=forwarding.request.headers.get("sec-fetch-mode") == "no-cors",
                location=location and forwarding.route.to_app.text(location),
                reply=_parsed(body),
            )
            self.writes.append(write)
        return response

    async def store(self, batch: Batch) -> Acknowledgement:
        if batch.part:
            return {"refused": True}
        offset = time.monotonic() - batch.now
        for event in batch.events:
            if event.type == "outside" and event.value:
                self.outside[[*event.value.split(" "), ""][1]] = None
            if event.type == "step" and len(self._steps) < _MOST:
                with contextlib.suppress(ValidationError):
                    step = SeenStep.model_validate_json(event.value or "")
                    self._steps.setdefault((event.page, event.seq), step.model_copy(update={"at": event.at + offset}))
        return {"stored": [event.seq for event in batch.events]}

    def saw_message(self, text: str) -> None:
        self.used_a_socket = True


@contextlib.contextmanager
def capturing(site: str, origins: Sequence[str]) -> Iterator[Capture]:
    """Yields once the app can be reached at the capture's `url`. `origins` has the site's own leading."""
    capture, stop = Capture(), threading.Event()
    started: Future[None] = Future()

    async def serve() -> None:
        upstream, name = Upstream(origins), secrets.token_hex(5)
        try:
            for origin in origins:
                await upstream.connect(origin)
            listener = Listener(name, origins, Ports(_HOST), OwnNames([], on_every_interface=False), upstream)
        except SetupError as error:
            started.set_exception(SetupError(f"Cannot record: {str(error).rstrip('.')}. Start it first."))
            return
        listener.start(capture)
        capture.url = listener.url_of(site, _HOST)
        started.set_result(None)
        await asyncio.to_thread(stop.wait)
        await listener.close()

    thread = threading.Thread(target=lambda: asyncio.run(serve()), name="probesite-capture", daemon=True)
    thread.start()
    try:
        started.result()
        yield capture
    finally:
        stop.set()
        thread.join()


def _parsed(body: bytes | None) -> object:
    try:
        return json.loads(body or b"", parse_constant=lambda _: None)
    except (ValueError, RecursionError):
        return None
