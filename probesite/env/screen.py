"""A browser tab on a virtual clock, which takes the five actions and gives screenshots."""

from pathlib import Path

from playwright.sync_api import Browser, Error

from probesite.browser.camera import Camera
from probesite.core.errors import StuckError
from probesite.core.evidence import ControlState
from probesite.env.actions import Action, Click, Drag, Move, Scroll, Viewport, Wait

DEFAULT_VIEWPORT: Viewport = (1440, 900)
STEP_MS = 500  # what any action but a wait takes, which is long enough for a tooltip

_CLOCK = Path(__file__).with_name("clock.js")
_LOOKS_AFTER_A_LINK = 500


class Screen:
    """One tab serves episode after episode, which keeps its cache warm. Pages store nothing in the browser."""

    def __init__(self, browser: Browser, viewport: Viewport = DEFAULT_VIEWPORT) -> None:
        self.viewport = viewport
        self._context = browser.new_context(viewport={"width": viewport[0], "height": viewport[1]})
        self._camera = Camera(self._context)
        self.page = self._camera.page
        self._context.add_init_script(path=_CLOCK)
        self._target: str | None = None
        self._pointer = (0.0, 0.0)
        self.clock_s = 0.0
        self.may_have_submitted = False
        self.target_state: ControlState = "hidden"

    def close(self) -> None:
        self._context.close()

    def open(self, url: str, *, target: str | None) -> None:
        self._point_at(0, 0)  # or the last episode's pointer would be hovering over this one
        self._target, self.clock_s, self.may_have_submitted = target, 0, False
        self.page.goto(url)
        self.pass_time(0)

    def perform(self, action: Action) -> None:
        mouse = self.page.mouse
        match action:
            case Click():
                self._pointer = self._within(action.x, action.y)
                mouse.click(*self._pointer)
            case Move():
                self._point_at(action.x, action.y)
            case Scroll():
                x, y = (side / 2 for side in self.viewport)
                self._point_at(x if action.x is None else action.x, y if action.y is None else action.y)
                mouse.wheel(0, action.dy)
            case Drag():
                self._point_at(action.startX, action.startY)
                mouse.down()
                self._point_at(action.endX, action.endY, steps=3)
                mouse.up()
        # A scroll reaches the page with the next frame, and what it brings under the pointer with the one after.
        self.pass_time(action.ms if isinstance(action, Wait) else STEP_MS, frames=3 if action.type == "scroll" else 0)

    def pass_time(self, ms: float, *, frames: int = 0) -> None:
        self.clock_s += ms / 1000
        step = {"ms": ms, "frames": frames, "target": self._target}
        for tries_left in reversed(range(_LOOKS_AFTER_A_LINK)):
            try:
                if state := self.page.evaluate("(step) => window[Symbol.for('clock')].step(step)", step):
                    self.target_state, submitted = state
                    self.may_have_submitted |= submitted
                    return
            except Error as error:
                if not tries_left or "context was destroyed" not in error.message:
                    raise
            # The action followed a link. The page that it leads to starts with its own clock.
            step["ms"], self.may_have_submitted = 0, True
            self.page.wait_for_timeout(10)
            self.page.wait_for_load_state()

    def target_point(self) -> tuple[int, int]:
        """Where a click would reach the target, for scripts that are allowed to know."""
        point = self.page.evaluate("(target) => sight.pointOn(document.querySelector(target))", self._target)
        if point is None:
            raise StuckError("The target is not in reach.")
        return point[0], point[1]

    def png(self) -> bytes:
        return self._camera.png()

    def wait_for_events(self) -> None:
        """Until the server has acknowledged all that the page's recorder sent."""
        self.page.evaluate("window[Symbol.for('clock')].delivered()")

    def _within(self, x: float, y: float) -> tuple[float, float]:
        return min(x, self.viewport[0] - 1), min(y, self.viewport[1] - 1)

    def _point_at(self, x: float, y: float, *, steps: int = 1) -> None:
        if (point := self._within(x, y)) != self._pointer:
            self._pointer = point
            self.page.mouse.move(*point, steps=steps)
