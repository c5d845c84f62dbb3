"""A browser tab on a virtual clock, which takes the pointer's five actions and gives screenshots."""

import json

from playwright.sync_api import Browser, BrowserContext, Page

from probesite.browser.camera import Camera
from probesite.browser.finder import script
from probesite.browser.jobs import Jobs
from probesite.core.errors import StuckError
from probesite.core.evidence import ControlState
from probesite.env.actions import POINTER, Action, ActionSet, Drag, Move, Press, Scroll, Viewport, Wait
from probesite.env.painter import SCRIPTS
from probesite.env.tab import Tab

DEFAULT_VIEWPORT: Viewport = (1440, 900)
STEP_MS = 500  # what any action but a wait takes, which is long enough for a tooltip
EPISODES_A_TAB = 100  # Playwright keeps a record of each page that a tab has shown, until the tab closes


class Screen:
    """One tab serves episode after episode, which keeps its cache warm. Pages store nothing in the browser.

    `scale` is the size of a screenshot against the viewport's. Actions are always in the viewport's pixels.
    """

    actions: ActionSet = POINTER
    _clock_cookie: str | None = None

    def __init__(self, browser: Browser, viewport: Viewport = DEFAULT_VIEWPORT, scale: float = 1) -> None:
        self.viewport, self._browser, self._scale = viewport, browser, scale
        self._context, self.jobs = self._new_context(), Jobs(browser)
        self._tab = Tab(Camera(self._context), self.jobs)
        self._tab.camera.frame(viewport, scale)
        self._run_first("clock", {"cookieName": self._clock_cookie})
        self._target: str | None = None
        self.pointer = (0.0, 0.0)
        self._clock_ms = 0.0
        self._episodes = 0

    @property
    def page(self) -> Page:
        return self._tab.page

    @property
    def screenshot_size(self) -> Viewport:
        return round(self.viewport[0] * self._scale), round(self.viewport[1] * self._scale)

    @property
    def clock_s(self) -> float:
        return self._clock_ms / 1000

    @property
    def target_state(self) -> ControlState:
        return self._tab.target_state

    @property
    def may_have_submitted(self) -> bool:
        return self._tab.may_have_submitted

    def close(self) -> None:
        self._context.close()

    def clear(self) -> None:
        """Puts away what the last episode left. `open` does this too, if it has not been done."""
        if self._episodes >= EPISODES_A_TAB:
            self._replace_the_tab()
        self._point_at(0, 0)  # or the last episode's pointer would be hovering over this one

    def open(self, url: str, *, target: str | None) -> None:
        self.clear()
        self._episodes += 1
        self._target, self._clock_ms = target, 0
        self._load(url)

    def perform(self, action: Action) -> str | None:
        """If the browser took the action, and not the page, this says what came of it."""
        self._send(action)
        self.pass_time(duration_ms(action), frames=frames_after(action))
        return None

    def pass_time(self, ms: float, *, frames: int = 0) -> None:
        self._clock_ms += ms
        self._tab.advance(self._clock_ms, frames=frames, target=self._target)

    def target_point(self) -> tuple[int, int]:
        """Where a click would reach the target, for scripts that are allowed to know."""
        point = self.page.evaluate("(target) => sight.pointOn(document.querySelector(target))", self._target)
        if point is None:
            raise StuckError("The target is not in reach.")
        return point[0], point[1]

    def png(self) -> bytes:
        return self._tab.camera.png()

    def wait_for_events(self) -> None:
        """Until the server has acknowledged all that the page's recorder sent."""
        self._tab.wait_for_events()

    def _load(self, url: str) -> None:
        self.page.goto(url)
        self._tab.advance(0, target=self._target)
        self._tab.may_have_submitted = False

    def _replace_the_tab(self) -> None:
        old, self._tab = self._tab, Tab(Camera(self._context, self._context.new_page()), self.jobs)
        self._tab.camera.frame(self.viewport, self._scale)
        self.pointer, self._episodes = (0, 0), 0
        old.page.close()

    def _new_context(self) -> BrowserContext:
        width, height = self.viewport
        return self._browser.new_context(viewport={"width": width, "height": height})

    def _run_first(self, name: str, argument: object = None) -> None:
        self._context.add_init_script(f"({script(name, SCRIPTS)}\n)({json.dumps(argument)})")

    def _send(self, action: Action) -> None:
        mouse = self.page.mouse
        match action:
            case Press():
                self.pointer = self._within(action.x, action.y)
                mouse.click(*self._as_drawn(self.pointer), button=action.button, click_count=action.times)
            case Move():
                self._point_at(action.x, action.y)
            case Scroll():
                x, y = (side / 2 for side in self.viewport)
                self._point_at(x if action.x is None else action.x, y if action.y is None else action.y)
                mouse.wheel(action.dx, action.dy)
            case Drag():
                self._point_at(action.startX, action.startY)
                mouse.down()
                self._point_at(action.endX, action.endY, steps=3)
                mouse.up()

    def _within(self, x: float, y: float) -> tuple[float, float]:
        return min(x, self.viewport[0] - 1), min(y, self.viewport[1] - 1)

    def _as_drawn(self, point: tuple[float, float]) -> tuple[float, float]:
        return point[0] * self._scale, point[1] * self._scale

    def _point_at(self, x: float, y: float, *, steps: int = 1) -> None:
        if (point := self._within(x, y)) != self.pointer:
            self.pointer = point
            self.page.mouse.move(*self._as_drawn(point), steps=steps)


def duration_ms(action: Action) -> float:
    return action.ms if isinstance(action, Wait) else STEP_MS


def frames_after(action: Action) -> int:
    """A scroll reaches the page with the next frame, and what it brings under the pointer with the one after."""
    return 3 if action.kind in ("scroll", "key") else 0
