"""Two pairs of hands for a probe's solution: a careful one and a careless one."""

import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

from playwright.sync_api import Dialog, ElementHandle, Error, Page, Request

from probesite.browser.finder import Finder, centre, far_side, script
from probesite.core.errors import StuckError
from probesite.core.task import Credentials
from probesite.grading.text import has_text
from probesite.sdk.driver import File
from probesite.sdk.view import View

T = TypeVar("T")

_POLL_MS = 25
_LOOKS = 5
_REST_MS = 450
_PAUSE_MS = 200
_PATIENCE_S = 15  # for things that should be there at once, on a machine that is busy
_ANSWER_PATIENCE_S = 60
FIELDS = ("textbox", "searchbox", "spinbutton")


class CarefulDriver:
    """Scrolls to things, waits for them, clears what is in the way, and clicks once.

    `checkpoint` is called whenever it waits, and raises to end the attempt.
    """

    is_careful = True

    def __init__(
        self, page: Page, checkpoint: Callable[[], None] = lambda: None, credentials: Credentials | None = None
    ) -> None:
        self._checkpoint = checkpoint
        self._credentials = credentials
        self._in_flight: set[Request] = set()
        self.actions = 0
        self._move_to(page)

    def _move_to(self, page: Page) -> None:
        self._page = page
        self._finder = Finder(page)
        page.set_default_timeout(_PATIENCE_S * 1000)
        page.on("request", self._note_request)
        page.on("requestfinished", lambda request: self._in_flight.discard(request))
        page.on("requestfailed", lambda request: self._in_flight.discard(request))

    def look(self) -> View:
        return View.model_validate(self._look(lambda: self._page.evaluate(script("look"))))

    def reload(self) -> None:
        self.actions += 1
        self._page.goto(self._page.url)

    def pause(self) -> None:
        self._checkpoint()
        self._page.wait_for_timeout(_PAUSE_MS)

    def click(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self._press(self._find([role], name, near))

    def submit(self, name: str, *, near: str | None = None) -> None:
        self.click(name, near=near)

    def dismiss(self, name: str) -> None:
        if self._glance(["button"], name, None):
            self.click(name)

    def fill(self, label: str, value: str, *, near: str | None = None) -> None:
        self.actions += 1
        self._find(FIELDS, label, near).fill(value)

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

    def drag(self, name: str, *, onto: str, near: str | None = None) -> None:
        self.actions += 1
        self._find(["button"], name, near).hover()
        self._page.mouse.down()
        target = self._find(["button"], onto, None)
        target.scroll_into_view_if_needed()
        self._page.mouse.move(*centre(target), steps=4)
        self._page.mouse.up()
        self._settle()

    def focus(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self.actions += 1
        self._find([role], name, near).focus()

    def wait_for(self, name: str) -> None:
        self._until(lambda: self._finder.is_ready(name), name, float("inf"))

    def type(self, label: str, text: str, *, near: str | None = None) -> None:
        self.actions += 1
        self._find((*FIELDS, "combobox"), label, near).click()
        self._page.keyboard.press("Control+A" if sys.platform != "darwin" else "Meta+A")
        self._page.keyboard.type(text)

    def is_checked(self, name: str, *, near: str | None = None) -> bool:
        return self._find(["checkbox"], name, near).is_checked()

    def scroll(self, name: str, *, heights: float) -> bool:
        self.actions += 1
        moved: bool = self._find(["region"], name, None).evaluate(script("scroll_on"), heights)
        self._settle()
        return moved

    def confirm(self, name: str, agree: Callable[[str], bool], *, near: str | None = None) -> str:
        asked: list[str] = []

        def answer(dialog: Dialog) -> None:
            dialog.accept() if agree(dialog.message) else dialog.dismiss()
            asked.append(dialog.message)

        self._page.once("dialog", answer)
        self.click(name, near=near)
        self._until(lambda: asked, "the dialog")
        self._settle()
        return asked[0]

    def follow(self, name: str, *, near: str | None = None, role: str = "link") -> None:
        link = self._find([role], name, near)
        if link.get_attribute("target") != "_blank":
            return self._press(link)
        with self._page.expect_popup() as opened:
            self._press(link)
        self._move_to(opened.value)
        return self._settle()

    def download(self, name: str, *, near: str | None = None, role: str = "link") -> File:
        link = self._find([role], name, near)
        with self._page.expect_download() as started:
            self._press(link)
        return File(started.value.suggested_filename, Path(started.value.path()).read_bytes())

    def upload(self, name: str, file: File, *, near: str | None = None) -> None:
        button = self._find(["button"], name, near)
        with self._page.expect_file_chooser() as chooser:
            self._press(button)
        chooser.value.set_files({"name": file.name, "mimeType": "application/octet-stream", "buffer": file.body})
        self._settle()

    def account(self) -> Credentials:
        if self._credentials is None:
            raise StuckError("I have no account to sign in with.")
        return self._credentials

    def point_at(self, selector: str, *, click: bool) -> None:
        self.actions += 1
        # A script may be drawing it again, or a menu sliding open, so it gets a few tries.
        for _ in range(_LOOKS):
            element = self._selected(selector)
            if (point := element.evaluate(script("point_within"))) and (box := element.bounding_box()):
                (self._page.mouse.click if click else self._page.mouse.move)(box["x"] + point[0], box["y"] + point[1])
                return self._settle()
            self._page.wait_for_timeout(4 * _POLL_MS)
        raise StuckError(f"I could not reach {selector}.")

    def fill_at(self, selector: str, text: str) -> None:
        self._take(f"fill {selector}", lambda: self._selected(selector).fill(text))

    def select_at(self, selector: str, option: str) -> None:
        self._take(f"choose “{option}” in {selector}", lambda: self._selected(selector).select_option(option))

    def scroll_to(self, place: str | int) -> None:
        if isinstance(place, int):
            self._take("scroll", lambda: self._page.mouse.wheel(0, place))
        else:
            self._take(f"scroll to {place}", lambda: self._selected(place).scroll_into_view_if_needed())

    def press(self, keys: str) -> None:
        self._take(f"press {keys}", lambda: self._page.keyboard.press(keys))

    def finds(self, selector: str, *, within: str | None = None) -> bool:
        found = self._look(lambda: self._finder.select(selector))
        if found is None or within is None:
            return found is not None
        outer = self._look(lambda: self._finder.select(within))
        while outer and (frame := found.owner_frame()) and frame != outer.owner_frame() and frame.parent_frame:
            found = frame.frame_element()
        in_one_frame = outer is not None and found.owner_frame() == outer.owner_frame()
        return in_one_frame and bool(found.evaluate(script("lies_within"), outer))

    def shows(self, text: str, *, wait: bool = False) -> bool:
        def is_there() -> bool:
            return has_text(self._page.evaluate(script("shown_text")), text)

        try:
            return self._until(is_there, text) if wait else self._look(is_there)
        except StuckError:
            return False

    def wait_until_gone(self, name: str, *, role: str) -> None:
        self._until(lambda: self._finder.one([role], name, None) is None, name, float("inf"))

    def _press(self, element: ElementHandle) -> None:
        self.actions += 1
        element.click(no_wait_after=True)
        self._settle()

    def _selected(self, selector: str) -> ElementHandle:
        return self._until(lambda: self._finder.select(selector), selector)

    def _take(self, step: str, act: Callable[[], object]) -> None:
        """A step from a user's file, which may not fit the page."""
        self.actions += 1
        try:
            act()
        except Error as error:
            raise StuckError(f"I could not {step}: {error.message.splitlines()[0]}") from error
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
        self._until(lambda: not self._in_flight, "the page’s answer", _ANSWER_PATIENCE_S)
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

    is_careful = False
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

    def wait_until_gone(self, name: str, *, role: str) -> None:
        return

    def point_at(self, selector: str, *, click: bool) -> None:
        if click and (element := self._finder.select(selector)):
            self._press(element)

    def scroll_to(self, place: str | int) -> None:
        return

    def shows(self, text: str, *, wait: bool = False) -> bool:
        return False

    def type(self, label: str, text: str, *, near: str | None = None) -> None:
        self.actions += 1
        self._find((*FIELDS, "combobox"), label, near).evaluate(script("set_value"), text)

    def is_checked(self, name: str, *, near: str | None = None) -> bool:
        return False

    def scroll(self, name: str, *, heights: float) -> bool:
        return False

    def confirm(self, name: str, agree: Callable[[str], bool], *, near: str | None = None) -> str:
        return super().confirm(name, lambda _: True, near=near)

    def follow(self, name: str, *, near: str | None = None, role: str = "link") -> None:
        self.click(name, near=near, role=role)

    def download(self, name: str, *, near: str | None = None, role: str = "link") -> File:
        self.click(name, near=near, role=role)
        return File(name, b"")  # it does not wait for the bytes

    def upload(self, name: str, file: File, *, near: str | None = None) -> None:
        self.click(name, near=near)

    def account(self) -> Credentials:
        raise StuckError("I do not sign in.")

    def _find(self, roles: Sequence[str], name: str, near: str | None) -> ElementHandle:
        found = self._glance(roles, name, near)
        if found is None:
            raise StuckError(f"I did not find “{name}”.")
        return found

    def _press(self, element: ElementHandle) -> None:
        self.actions += 1
        self._page.mouse.click(*centre(element))
        self._settle()
