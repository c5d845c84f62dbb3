"""Two pairs of hands for a probe's solution: a careful one and a careless one."""

import re
import time
from collections.abc import Callable, Sequence
from typing import TypeVar

from playwright.sync_api import ElementHandle, Error, Page, Request

from probesite.browser.finder import Finder, centre, far_side
from probesite.core.driver import StuckError

T = TypeVar("T")

_POLL_MS = 25
_LOOKS = 5
_REST_MS = 450
_PATIENCE_S = 15  # for things that should be there at once, on a machine that is busy
_FIELDS = ("textbox", "searchbox", "spinbutton")


class CarefulDriver:
    """Scrolls to things, waits for them, clears what is in the way, and clicks once.

    `checkpoint` is called whenever it waits, and raises to end the attempt.
    """

    def __init__(self, page: Page, checkpoint: Callable[[], None] = lambda: None) -> None:
        self._page = page
        self._finder = Finder(page)
        self._checkpoint = checkpoint
        self._in_flight: set[Request] = set()
        self.actions = 0
        page.set_default_timeout(_PATIENCE_S * 1000)
        page.on("request", self._note_request)
        page.on("requestfinished", lambda request: self._in_flight.discard(request))
        page.on("requestfailed", lambda request: self._in_flight.discard(request))

    def click(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self._press(self._find([role], name, near))

    def submit(self, name: str, *, near: str | None = None) -> None:
        self.click(name, near=near)

    def dismiss(self, name: str) -> None:
        if self._glance(["button"], name, None):
            self.click(name)

    def fill(self, label: str, value: str, *, near: str | None = None) -> None:
        self.actions += 1
        self._find(_FIELDS, label, near).fill(value)

    def select(self, label: str, option: str, *, near: str | None = None) -> None:
        self.actions += 1
        self._find(["combobox"], label, near).select_option(label=option)

    def is_enabled(self, name: str, *, near: str | None = None) -> bool:
        return self._find(["button"], name, near).is_enabled()

    def read(self, role: str) -> list[str]:
        return self._look(lambda: self._finder.texts(role))

    def sees(self, name: str, *, near: str | None = None, role: str = "button") -> bool:
        return self._glance([role], name, near) is not None

    def hover(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self.actions += 1
        self._find([role], name, near).hover()
        self._page.wait_for_timeout(_REST_MS)
        self._settle()

    def drag_aside(self, name: str) -> None:
        self.actions += 1
        handle = self._find(["button"], name, None)
        handle.hover()
        x, y = centre(handle)
        self._page.mouse.down()
        self._page.mouse.move(far_side(self._page, x), y, steps=4)
        self._page.mouse.up()

    def wait_for(self, name: str) -> None:
        self._until(lambda: self._finder.is_ready(name), name, float("inf"))

    def _press(self, element: ElementHandle) -> None:
        self.actions += 1
        element.click()
        self._settle()

    def _find(self, roles: Sequence[str], name: str, near: str | None) -> ElementHandle:
        return self._until(lambda: self._finder.one(roles, name, near), f"“{name}”")

    def _glance(self, roles: Sequence[str], name: str, near: str | None) -> ElementHandle | None:
        return self._look(lambda: self._finder.one(roles, name, near))

    def _note_request(self, request: Request) -> None:
        # The recorder's posts are no answer to wait for.
        if request.resource_type in ("document", "fetch") and not request.url.endswith("/_m"):
            self._in_flight.add(request)

    def _settle(self) -> None:
        """Wait until the page has had its answer and every frame has loaded."""
        self._page.wait_for_timeout(2 * _POLL_MS)
        self._until(lambda: not self._in_flight, "the page’s answer")
        for frame in self._page.frames:
            if not frame.is_detached():
                frame.wait_for_load_state()
        self._page.wait_for_timeout(_POLL_MS)

    def _until(self, look: Callable[[], T | None], what: str, patience_s: float = _PATIENCE_S) -> T:
        deadline = time.monotonic() + patience_s
        while time.monotonic() < deadline:
            if found := self._look(look):
                return found
            self._page.wait_for_timeout(_POLL_MS)
        raise StuckError(f"I did not find {what}.")

    def _look(self, look: Callable[[], T]) -> T:
        """A search fails if the page navigates under it, so it gets a few tries."""
        self._checkpoint()
        for _ in range(_LOOKS - 1):
            try:
                return look()
            except Error:
                self._page.wait_for_timeout(4 * _POLL_MS)
        return look()


class CarelessDriver(CarefulDriver):
    """Clicks where a control's box is, without scrolling or looking at what is there. Never waits, and resubmits."""

    _TRIES = 5
    _THANKED = re.compile(r"thank|success|confirmed|sent\b|saved|created|added|booked|reserved|invited", re.IGNORECASE)

    def submit(self, name: str, *, near: str | None = None) -> None:
        button: ElementHandle | None = self._find(["button"], name, near)
        for _ in range(self._TRIES):
            if button is None:
                return
            self._press(button)
            if any(self._THANKED.search(text) for text in self.read("status")):
                return
            button = self._glance(["button"], name, near)

    def dismiss(self, name: str) -> None:
        return

    def is_enabled(self, name: str, *, near: str | None = None) -> bool:
        return True

    def sees(self, name: str, *, near: str | None = None, role: str = "button") -> bool:
        return False

    def wait_for(self, name: str) -> None:
        raise StuckError("I do not wait.")

    def _find(self, roles: Sequence[str], name: str, near: str | None) -> ElementHandle:
        found = self._glance(roles, name, near)
        if found is None:
            raise StuckError(f"I did not find “{name}”.")
        return found

    def _press(self, element: ElementHandle) -> None:
        self.actions += 1
        self._page.mouse.click(*centre(element))
        self._settle()
