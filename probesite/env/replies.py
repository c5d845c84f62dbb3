"""Keeps a slow reply from the page until its time has come on the virtual clock. The server itself does not wait."""

import base64
import contextlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import CDPSession, Error, Page

from probesite.core.requests import HOLD_HEADER

_WATCHED = [{"resourceType": kind, "requestStage": "Response"} for kind in ("Document", "XHR", "Fetch")]


@dataclass(frozen=True)
class _Held:
    due_ms: float
    paused: dict[str, Any]
    body: bytes | None = None
    """Of a page, which is asked for again when it is due. A script's request simply stays paused."""


class HeldReplies:
    """While a page is held, the one before it stays in the tab and can be used, as in any browser."""

    def __init__(
        self, page: Page, devtools: CDPSession, now_ms: Callable[[], float], on_download: Callable[[], None]
    ) -> None:
        self._page, self._devtools, self._now_ms, self._on_download = page, devtools, now_ms, on_download
        self._held: list[_Held] = []
        self._main_frame = devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        devtools.on("Fetch.requestPaused", self._on_reply)
        devtools.send("Fetch.enable", {"patterns": _WATCHED})

    @property
    def next_due_ms(self) -> float | None:
        return min((held.due_ms for held in self._held), default=None)

    def deliver_what_is_due(self) -> None:
        while due := next((held for held in self._held if held.due_ms <= self._now_ms()), None):
            self._held.remove(due)
            with contextlib.suppress(Error):  # the page may have given up on it
                if due.body is None:
                    self._tell_the_clock()
                    self._devtools.send("Fetch.continueRequest", {"requestId": due.paused["requestId"]})
                else:
                    self._open(due)

    def _on_reply(self, paused: dict[str, Any]) -> None:
        headers, request = _headers(paused), {"requestId": paused["requestId"]}
        is_main = paused["frameId"] == self._main_frame
        is_a_page = is_main and paused["resourceType"] == "Document"
        if paused["resourceType"] == "Document" and headers.get("content-disposition", "").startswith("attachment"):
            self._on_download()
        elif is_a_page:
            self._held.clear()  # going elsewhere ends what was loading
        with contextlib.suppress(Error):  # the tab may have gone elsewhere
            if not (is_main and headers.get(HOLD_HEADER, "").isdecimal()):
                self._devtools.send("Fetch.continueRequest", request)
                return
            due_ms = self._now_ms() + int(headers[HOLD_HEADER])
            if is_a_page:
                self._held.append(_Held(due_ms, paused, b"" if "location" in headers else self._body(request)))
                self._devtools.send("Fetch.fulfillRequest", {**request, "responseCode": 204, "body": ""})
            else:
                self._held.append(_Held(due_ms, paused))
                self._tell_the_clock()

    def _body(self, request: dict[str, str]) -> bytes:
        reply = self._devtools.send("Fetch.getResponseBody", request)
        return base64.b64decode(reply["body"]) if reply["base64Encoded"] else str(reply["body"]).encode()

    def _tell_the_clock(self) -> None:
        self._page.evaluate("(count) => window[Symbol.for('clock')].hold(count)", len(self._held))

    def _open(self, held: _Held) -> None:
        url, headers = held.paused["request"]["url"], _headers(held.paused)
        if "location" in headers:
            self._page.goto(urljoin(url, headers["location"]))
            return
        kept = {name: value for name, value in headers.items() if name not in (HOLD_HEADER, "content-encoding")}
        reply = {"status": held.paused["responseStatusCode"], "headers": kept, "body": held.body}
        self._page.route(lambda asked: asked == url, lambda route: route.fulfill(**reply), times=1)
        self._page.goto(url)


def _headers(paused: dict[str, Any]) -> dict[str, str]:
    return {header["name"].lower(): header["value"] for header in paused.get("responseHeaders", ())}
