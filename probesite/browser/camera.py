"""Quick PNG screenshots, through the DevTools protocol."""

import base64
import contextlib
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, Error

_HEARTBEAT = Path(__file__).with_name("js") / "heartbeat.js"
_PATIENCE_S = 3
_TRIES = 5


class Camera:
    """Opens the page that it looks at. Make it before adding any script that replaces the page's timers.

    Chromium now and then refuses a capture, and more rarely never answers one. The call has no time-out, so a heartbeat
    from the page lets us break it off and ask again.
    """

    def __init__(self, context: BrowserContext) -> None:
        context.add_init_script(path=_HEARTBEAT)
        self.page = context.new_page()
        self.page.on("console", lambda _: self._break_off_if_late())
        self._devtools = context.new_cdp_session(self.page)
        self._deadline: float | None = None

    def png(self) -> bytes:
        for attempt in range(1, _TRIES):
            try:
                return self._capture(attempt * _PATIENCE_S)
            except Error:
                self._devtools = self.page.context.new_cdp_session(self.page)
        return self._capture(_TRIES * _PATIENCE_S)

    def _capture(self, patience_s: float) -> bytes:
        self._deadline = time.monotonic() + patience_s
        try:
            return base64.b64decode(self._devtools.send("Page.captureScreenshot", {"optimizeForSpeed": True})["data"])
        finally:
            self._deadline = None

    def _break_off_if_late(self) -> None:
        if self._deadline is not None and time.monotonic() > self._deadline:
            self._deadline = None
            with contextlib.suppress(Error):
                self._devtools.detach()
