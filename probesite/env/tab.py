"""One tab on the virtual clock: lets time pass in each of its frames, and knows when it has settled."""

import contextlib
import json
from dataclasses import dataclass
from typing import Any

from playwright.sync_api import CDPSession, Error, Frame

from probesite.browser.camera import Camera
from probesite.browser.jobs import Jobs, settle
from probesite.core.evidence import ControlState
from probesite.env.replies import HeldReplies

_STEP = "(step) => window[Symbol.for('clock')]?.step(step)"
_POPUPS = "window[Symbol.for('popups')]"
_LOAD_PATIENCE_S = 15
_START_PATIENCE_S = 2  # a page can call off a navigation that it asked for, and nothing tells of that
_MOST_PAGES_A_STEP = 20


@dataclass(frozen=True)
class Popup:
    """What Chromium would now draw outside the page. `told` is as popups.js gives it."""

    frame: Frame
    box: tuple[float, float, float, float]
    told: dict[str, Any]

    def call(self, name: str, argument: object) -> None:
        with contextlib.suppress(Error):  # the page may have moved on
            self.frame.evaluate(f"(argument) => {_POPUPS}.{name}(argument)", argument)


class Tab:
    replies: HeldReplies | None = None

    def __init__(self, camera: Camera, jobs: Jobs) -> None:
        self.camera, self.page, self._jobs = camera, camera.page, jobs
        self.target_state: ControlState = "hidden"
        self.may_have_submitted = False
        self._popup: Popup | None = None
        self._loading: dict[str, float] = {}
        """How long to wait for each frame that is on its way to a page."""
        self._loaded = jobs.signal()
        self._loads = 0
        self._watched: set[Frame] = set()
        self.devtools = self._watch(self.page.context.new_cdp_session(self.page))
        self._main_frame: str = self.devtools.send("Page.getFrameTree")["frameTree"]["frame"]["id"]
        self.page.on("close", lambda _: self.stay())

    def stay(self) -> None:
        """Whatever began to load will not."""
        self._loading.clear()
        settle(self._loaded)

    def expect_a_page(self) -> None:
        self._loading[self._main_frame] = _START_PATIENCE_S

    def until_loaded(self) -> None:
        waited_s = 0.0
        while (patience_s := max(self._loading.values(), default=0)) > waited_s:
            self._loaded = self._jobs.signal()
            self._jobs.wait(self._loaded, timeout_s=patience_s - waited_s)
            waited_s = waited_s + 1 if self._loaded.done() else patience_s
        self._loading.clear()

    def history_entry(self, by: int) -> dict[str, Any] | None:
        history = self.devtools.send("Page.getNavigationHistory")
        index = history["currentIndex"] + by
        return history["entries"][index] if 0 <= index < len(history["entries"]) else None

    def go_to(self, entry: dict[str, Any]) -> None:
        self.expect_a_page()
        self.devtools.send("Page.navigateToHistoryEntry", {"entryId": entry["id"]})
        self.until_loaded()
        if self._call(self.page.main_frame, "() => location.protocol", None) == "chrome-error:":
            self.reload()  # it was the reply to a form

    def reload(self) -> None:
        """Asks for the address again. Unlike a browser's own button, it does not send a form twice."""
        url = (self.history_entry(0) or {}).get("url", "")
        self.expect_a_page()
        self.devtools.send(*(("Page.reload", {}) if "#" in url else ("Page.navigate", {"url": url})))

    def take_popup(self) -> Popup | None:
        popup, self._popup = self._popup, None
        return popup

    def focus_is_on_a_password(self) -> bool:
        return any(self._call(frame, f"() => {_POPUPS}.focusIsOnAPassword()", None) for frame in self.page.frames)

    def advance(self, at_ms: float, *, frames: int = 0, target: str | None = None) -> None:
        """Move on to this time. A page that is reached on the way starts its own clock there."""
        step = {"at": at_ms, "frames": frames, "target": target}
        for _ in range(_MOST_PAGES_A_STEP):
            self.until_loaded()
            loads = self._loads
            if self.page.is_closed() or (self._step_frames(step) and loads == self._loads):
                return
            self.may_have_submitted = True

    def wait_for_events(self) -> None:
        """Until the server has acknowledged all that the recorders sent."""
        for frame in self.page.frames:
            self._call(frame, "() => window[Symbol.for('clock')]?.delivered()", None)

    def _step_frames(self, step: dict[str, Any]) -> bool:
        """Whether every frame stayed on its page."""
        self.target_state, stayed = "hidden", True
        self._watched &= set(self.page.frames)
        for frame in self.page.frames:
            if frame.parent_frame and frame not in self._watched:
                self._watched.add(frame)
                with contextlib.suppress(Error):  # only a frame from another site has a session of its own
                    self._watch(self.page.context.new_cdp_session(frame))
            if not (state := self._call(frame, _STEP, step)):
                stayed = False
                continue
            self.may_have_submitted |= state["submitted"]
            if state["target"] != "hidden":
                self.target_state = state["target"]
            if state.get("popup") and (self._popup is None or self._popup.told["kind"] == "tooltip"):
                (left, top), (x, y, width, height) = corner_of(frame), state["popup"]["box"]
                self._popup = Popup(frame, (left + x, top + y, width, height), state["popup"])
        return stayed

    def _call(self, frame: Frame, function: str, argument: object) -> Any:
        """None if the frame went to another page meanwhile."""
        try:
            if frame.parent_frame:
                return frame.evaluate(function, argument)
            # Playwright's own `evaluate` first sends each new page a script of its own.
            call = {"expression": f"({function})({json.dumps(argument)})", "awaitPromise": True, "returnByValue": True}
            return self.devtools.send("Runtime.evaluate", call)["result"].get("value")
        except Error as error:
            browser = self.page.context.browser
            if "crash" in error.message.lower() or not (browser and browser.is_connected()):
                raise
            return None

    def _watch(self, devtools: CDPSession) -> CDPSession:
        def began(event: dict[str, Any], patience_s: float) -> None:
            if event.get("disposition", "currentTab") == "currentTab" and event.get("url", "http").startswith("http"):
                self._loading[event["frameId"]] = patience_s
                self._loads, self.may_have_submitted = self._loads + 1, True

        def ended(event: dict[str, Any]) -> None:
            self._loading.pop(event["frameId"], None)
            if not self._loading:
                settle(self._loaded)

        devtools.on("Page.frameRequestedNavigation", lambda event: began(event, _START_PATIENCE_S))
        devtools.on("Page.frameStartedLoading", lambda event: began(event, _LOAD_PATIENCE_S))
        devtools.on("Page.frameStoppedLoading", ended)
        devtools.on("Page.frameDetached", ended)
        devtools.send("Page.enable")
        return devtools


def corner_of(frame: Frame) -> tuple[float, float]:
    """Where a frame's own 0,0 is in the window."""
    if frame.parent_frame is None:
        return 0, 0
    element = frame.frame_element()
    box = element.bounding_box() or {"x": 0, "y": 0}
    left, top = element.evaluate("(frame) => [frame.clientLeft, frame.clientTop]")
    return box["x"] + left, box["y"] + top
