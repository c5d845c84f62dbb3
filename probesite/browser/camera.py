"""Quick PNG screenshots, through the DevTools protocol."""

import base64
import contextlib
import time
from pathlib import Path

from playwright.sync_api import BrowserContext, CDPSession, Error, Page

_HEARTBEAT = Path(__file__).with_name("js") / "heartbeat.js"
_PATIENCE_S = 3
_TRIES = 5


class Camera:
    """Opens the page that it looks at. Make it before adding any script that replaces the page's timers.

    Chromium now and then refuses a capture, and more rarely never answers one. The call has no time-out, so a heartbeat
    from the page lets us break it off and ask again.
    """

    def __init__(self, context: BrowserContext, page: Page | None = None) -> None:
        """`page` is a further one, in a context that already has a camera."""
        if page is None:
            context.add_init_script(path=_HEARTBEAT)
        self.page = page or context.new_page()
        self.page.on("console", lambda _: self._break_off_if_late())
        self._devtools = context.new_cdp_session(self.page)
        self._deadline: float | None = None
        self._emulation: CDPSession | None = None
        self.size: tuple[int, int] | None = None

    def frame(self, size: tuple[int, int], scale: float) -> None:
        """Lays the page out at this size. Drawing it at `scale` is quicker than shrinking its picture."""
        self.size, (width, height) = size, size
        if scale == 1:
            if self.page.viewport_size != {"width": width, "height": height}:
                self.page.set_viewport_size({"width": width, "height": height})
            return
        self._emulation = self._emulation or self.page.context.new_cdp_session(self.page)
        metrics = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False, "scale": scale}
        self._emulation.send("Emulation.setDeviceMetricsOverride", {**metrics, "dontSetVisibleSize": True})
        self._emulation.send(
            "Emulation.setVisibleSize", {"width": round(width * scale), "height": round(height * scale)}
        )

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
