"""The careful driver with only a screenshot agent's hands: all that it does is one of the environment's actions."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from playwright.sync_api import ElementHandle

from probesite.agents.drivers import FIELDS, CarefulDriver
from probesite.browser.finder import Finder, centre, far_side, script
from probesite.core.errors import StuckError
from probesite.core.evidence import Effect
from probesite.core.task import Credentials
from probesite.env.actions import MAX_SCROLL_PX
from probesite.env.tab import corner_of
from probesite.env.widgets import DialogBox, OptionList
from probesite.env.window import PASSWORD, Window
from probesite.sdk.driver import File

T = TypeVar("T")
Act = Callable[[dict[str, Any]], None]

_PAUSE_MS = 2_000
_LONGEST_WAIT_MS = 16_000
_LONGEST_PATIENCE_S = 600
_MOST_TRIES = 10
_MOST_TABS = 100
_FIRST_PART_PX = 8


class WindowDriver(CarefulDriver):
    """It reads the page as the careful driver does, and so also what is out of view. Its waits are virtual."""

    def __init__(self, window: Window, act: Act, credentials: Credentials | None = None) -> None:
        self._window, self._send = window, act
        self._owed_ms = 0
        self._painted: ElementHandle | None = None
        super().__init__(window.page, credentials=credentials)

    def reload(self) -> None:
        self._do("key", keys="F5")

    def pause(self) -> None:
        self._owed_ms += _PAUSE_MS  # pauses in a row make one wait

    def fill(self, label: str, value: str, *, near: str | None = None) -> None:
        self._replace(self._find(FIELDS, label, near), value)

    def type(self, label: str, text: str, *, near: str | None = None) -> None:
        self._replace(self._find((*FIELDS, "combobox"), label, near), text)

    def select(self, label: str, option: str, *, near: str | None = None) -> None:
        self._choose(self._find(["combobox"], label, near), option)

    def hover(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self._do("move", **self._reach(self._find([role], name, near)))

    def drag_aside(self, name: str) -> None:
        start = self._reach(self._find(["button"], name, None))
        self._drag(start, {"x": far_side(self._page, start["x"]), "y": start["y"]})

    def drag(self, name: str, *, onto: str, near: str | None = None) -> None:
        handle, zone = self._find(["button"], name, near), self._find(["button"], onto, None)
        self._reach(zone)
        start = self._reach(handle)
        end = self._aim(zone)
        self._drag(start, end if end and "dy" not in end else dict(zip("xy", map(round, centre(zone)), strict=True)))

    def focus(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        element = self._find([role], name, near)
        if role == "painted":  # the solver means to press it, and a pointer needs no way round
            self._painted = element
            return
        for _ in range(_MOST_TABS):
            if element.evaluate("(element) => element.matches(':focus')"):
                return
            self._do("key", keys="Tab")
        raise StuckError(f"Tab does not reach “{name}”.")

    def press(self, keys: str) -> None:
        painted, self._painted = self._painted, None
        self._press(painted) if painted and keys == "Enter" else self._do("key", keys=keys)

    def scroll(self, name: str, *, heights: float) -> bool:
        pane = self._find(["region"], name, None)
        point, (top, height, end) = (
            self._reach(pane),
            pane.evaluate("(e) => [e.scrollTop, e.clientHeight, e.scrollHeight]"),
        )
        if dy := round(max(-top, min(height * heights, end - height - top + 1, MAX_SCROLL_PX))):
            self._do("scroll", **point, dy=dy)
        return bool(pane.evaluate("(pane) => pane.scrollTop") != top)

    def confirm(self, name: str, agree: Callable[[str], bool], *, near: str | None = None) -> str:
        self._send({"type": "click", **self._reach(self._find(["button"], name, near))})
        if not isinstance(dialog := self._window.widget, DialogBox):
            raise StuckError("I did not find the dialog.")
        self._do("dialog", accept=agree(dialog.message))
        return dialog.message

    def follow(self, name: str, *, near: str | None = None, role: str = "link") -> None:
        self.click(name, near=near, role=role)

    def download(self, name: str, *, near: str | None = None, role: str = "link") -> File:
        self.click(name, near=near, role=role)
        if not self._window.files:
            raise StuckError("Nothing was downloaded.")
        *_, (file, path) = self._window.files.items()
        return File(file, path.read_bytes())

    def upload(self, name: str, file: File, *, near: str | None = None) -> None:
        self.click(name, near=near)
        self._do("upload", name=file.name)

    def point_at(self, selector: str, *, click: bool) -> None:
        self._do("click" if click else "move", **self._reach(self._selected(selector)))

    def fill_at(self, selector: str, text: str) -> None:
        self._replace(self._selected(selector), text)

    def select_at(self, selector: str, option: str) -> None:
        self._choose(self._selected(selector), option)

    def scroll_to(self, place: str | int) -> None:
        self._do("scroll", dy=place) if isinstance(place, int) else self._reach(self._selected(place))

    def _move_to(self, page: Any) -> None:
        self._page, self._finder = page, Finder(page)

    def _do(self, action: str, **fields: Any) -> None:
        """Takes an action, and sees it through: agrees to what the browser asks, and waits for a slow reply."""
        self._pay_pauses()
        self._send({"type": action, **fields})
        while (dialog := self._window.widget) and isinstance(dialog, DialogBox):
            self._send({"type": "dialog", "accept": True})
        while self._window.is_loading:
            self._send({"type": "wait", "ms": 10_000})
        self._move_to(self._window.page)

    def _pay_pauses(self) -> None:
        while self._owed_ms:
            ms = min(self._owed_ms, _LONGEST_WAIT_MS)
            self._owed_ms -= ms
            self._send({"type": "wait", "ms": ms})

    def _press(self, element: ElementHandle) -> None:
        self._until(element.is_enabled, "it enabled")
        self._do("click", **self._reach(element))

    def _drag(self, start: dict[str, float], end: dict[str, float]) -> None:
        self._do("drag", startX=start["x"], startY=start["y"], endX=end["x"], endY=end["y"])

    def _replace(self, field: ElementHandle, text: str) -> None:
        if keys := field.evaluate(script("keys_for"), text):
            # Such a field is typed part by part, from its first.
            point, box = self._reach(field), field.bounding_box()
            self._do("click", x=round(box["x"] + _FIRST_PART_PX) if box else point["x"], y=point["y"])
            self._do("type", text=keys)
            return
        self._press(field)
        if field.evaluate("(field) => field.value ?? field.innerText.trim()"):
            self._do("key", keys="Control+a")
        is_the_password = self._credentials and text == self._credentials.password
        self._do("type", text=PASSWORD if is_the_password else text) if text else self._do("key", keys="Backspace")

    def _choose(self, field: ElementHandle, option: str) -> None:
        labels = field.evaluate("(field) => Object.fromEntries([...field.options].map((o) => [o.value, o.label]))")
        label = option if option in labels.values() else labels.get(option)
        self._press(field)
        listed = self._window.widget
        if not isinstance(listed, OptionList) or label not in (names := [each.label for each in listed.options]):
            raise StuckError(f"I did not find the option “{option}”.")

        def rows(is_wanted: Callable[[str], bool]) -> Sequence[dict[str, float]]:
            boxes = (box for box in self._window.boxes() if box.style.startswith("row") and is_wanted(box.text))
            return [{"x": round(box.x + box.width / 2), "y": round(box.y + box.height / 2)} for box in boxes]

        if not rows(label.__eq__):
            self._do("scroll", **rows(lambda _: True)[0], dy=listed.distance_to(names.index(label)))
        self._do("click", **rows(label.__eq__)[0])

    def _reach(self, element: ElementHandle) -> dict[str, float]:
        """A point on it, after whatever scrolling that takes. What covers it gets a moment to go away."""
        for _ in range(_MOST_TRIES):
            if (aim := self._aim(element)) is None:
                self._do("wait", ms=1000)
            elif "dy" in aim:
                self._do("scroll", **{name: value for name, value in aim.items() if name != "dx" or value})
            else:
                return aim
        raise StuckError("I could not bring it within reach.")

    def _aim(self, element: ElementHandle) -> dict[str, float] | None:
        aim: dict[str, float] | None = element.evaluate(script("aim"))
        frame = element.owner_frame()
        while aim and frame and frame.parent_frame:
            (left, top), (outer_left, outer_top) = corner_of(frame), corner_of(frame.parent_frame)
            at = {"x": round(aim["x"] + left - outer_left), "y": round(aim["y"] + top - outer_top)}
            outer = frame.frame_element().evaluate(script("aim"), list(at.values()))
            aim, frame = aim | at if outer and "dy" not in outer else outer, frame.parent_frame
        return aim

    def _until(self, look: Callable[[], T | None], what: str, patience_s: float = 15) -> T:
        waited_ms = 0
        while not (found := self._look(look)):
            if waited_ms >= 1000 * min(patience_s, _LONGEST_PATIENCE_S):
                raise StuckError(f"I did not find {what}.")
            ms = min(max(waited_ms, _PAUSE_MS), _LONGEST_WAIT_MS)
            self._do("wait", ms=ms)
            waited_ms += ms
        return found

    def _look(self, look: Callable[[], T]) -> T:
        self._pay_pauses()
        return look()


class InformedWindowDriver(WindowDriver):
    """For a user's own app, whose solver may ask what the app has accepted."""

    def __init__(
        self, window: Window, act: Act, credentials: Credentials | None, effects: Callable[[], Sequence[Effect]]
    ) -> None:
        super().__init__(window, act, credentials)
        self._effects = effects

    def effects(self) -> Sequence[Effect]:
        return self._look(self._effects)

    def address(self) -> str:
        return self._page.url

    def go(self, url: str) -> None:
        """There is no address bar, so it goes back until it is there, and loads that page again."""
        for _ in range(_MOST_TRIES):
            if self._page.url == url:
                return self.reload()
            self._do("back")
        raise StuckError("Going back did not lead to the page that I wanted.")
