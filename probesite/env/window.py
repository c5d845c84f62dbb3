"""A whole browser window on the virtual clock: the keyboard, tabs, dialogs and files, as well as the pointer."""

import asyncio
import contextlib
import mimetypes
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from urllib.parse import urljoin

from playwright.sync_api import Browser, Dialog, Download, Error, Page
from playwright.sync_api import FileChooser as PlaywrightChooser

from probesite.browser.camera import Camera
from probesite.browser.jobs import settle
from probesite.core.requests import CLOCK_COOKIE
from probesite.env import actions as act
from probesite.env.arrivals import Arrivals
from probesite.env.painter import Box, Painter
from probesite.env.replies import HeldReplies
from probesite.env.screen import DEFAULT_VIEWPORT, Screen, duration_ms, frames_after
from probesite.env.tab import Popup, Tab
from probesite.env.widgets import STRIP_PX, DialogBox, FileChooser, Option, OptionList, Widget, bubble, tab_strip

PASSWORD = "{password}"
"""Typed into a password field, it stands for the task's password, which no model is then told."""

_LEAVING = "Changes that you made may not be saved."


class ImpossibleActionError(ValueError):
    """There is nothing for the action to act on, such as a dialog."""


class Window(Screen):
    """What a screenshot of the page cannot show is drawn over it, and can be clicked."""

    actions = act.FULL
    _clock_cookie = CLOCK_COOKIE

    def __init__(self, browser: Browser, viewport: act.Viewport = DEFAULT_VIEWPORT, scale: float = 1) -> None:
        super().__init__(browser, viewport, scale)
        self._run_first("popups")
        self.password: str | None = None
        self.widget: Widget | None = None
        self.files: dict[str, Path] = {}
        """What the episode has downloaded, by name."""
        self._tabs: list[Tab] = []
        self._titles: list[str] = []
        self._bubbles: list[Box] = []
        self._painter: Painter | None = None
        self._last_png = b""
        self._unfinished: list[asyncio.Future[None]] = []
        self._dialog_opened = self.jobs.signal()
        self._agrees_to_leave = self._is_resting = False
        self._arrivals = Arrivals(self.jobs)
        self._context.on("dialog", self._on_dialog)
        self._adopt(self._tab)

    @property
    def is_loading(self) -> bool:
        return self._tab.replies is not None and self._tab.replies.next_due_ms is not None

    def state(self) -> dict[str, Any]:
        """What is drawn, in words."""
        return {
            "dialog": self.widget.message if isinstance(self.widget, DialogBox) else None,
            "options": [each.label for each in self.widget.options] if isinstance(self.widget, OptionList) else None,
            "file_chooser": isinstance(self.widget, FileChooser),
            "files": list(self.files),
            "tabs": len(self._tabs),
            "tab": self._tabs.index(self._tab),
            "loading": self.is_loading,
        }

    def close(self) -> None:
        super().close()
        if self._painter:
            self._painter.close()

    def clear(self) -> None:
        while isinstance(self.widget, DialogBox):
            self.widget.answer(False)
        for page in self._context.pages:
            if page is not self.page:
                page.close()
        for path in self.files.values():
            path.unlink(missing_ok=True)
        self.widget, self.files, self._last_png, self._bubbles, self._clock_ms = None, {}, b"", [], 0

        self._run(self._fit_tabs)
        self._run(super().clear)

    def perform(self, action: act.Action) -> str | None:
        """Raises `ImpossibleActionError`, and lets no time pass, if the action has nothing to act on."""
        self._is_resting = isinstance(action, act.Move)
        outcome = self._take_in_the_browser(action)
        if outcome is None:
            self._run(partial(self._send, action))
        self.pass_time(duration_ms(action), frames=max(1, frames_after(action)))
        return outcome

    def pass_time(self, ms: float, *, frames: int = 0) -> None:
        end_ms = self._clock_ms + ms
        self._bubbles = []
        if not isinstance(self.widget, DialogBox):  # under which the page stands still
            self._run(partial(self._advance, end_ms, frames))
        self._clock_ms = end_ms

    def boxes(self) -> list[Box]:
        """All that is drawn over the page, from the bottom up."""
        boxes = list(self._bubbles)
        if self.is_loading:
            boxes.append(
                bubble("status", "Loading… Waiting for the site to reply", (6, self._height, 0, 0), self._size)
            )
        if len(self._titles) > 1:
            boxes += tab_strip(self._titles, self._tabs.index(self._tab), self.viewport, self._switch)
        return boxes + (self.widget.boxes(self._size) if self.widget else [])

    def png(self) -> bytes:
        def capture() -> None:
            self._last_png = self._tab.camera.png()

        if not isinstance(self.widget, DialogBox):  # the page cannot be drawn under one, so it shows as it last did
            self._run(capture)
        if not (boxes := self.boxes()):
            return self._last_png
        self._painter = self._painter or Painter(self._new_context(), self.viewport, self._scale)
        return self._painter.paint(self._last_png, boxes)

    def wait_for_events(self) -> None:
        for tab in () if isinstance(self.widget, DialogBox) else self._tabs:
            self.jobs.wait(self.jobs.start(tab.wait_for_events), self._dialog_opened)

    @property
    def _height(self) -> int:
        return self.viewport[1] - STRIP_PX * (len(self._tabs) > 1)

    @property
    def _size(self) -> act.Viewport:
        return self.viewport[0], self._height

    def _load(self, url: str) -> None:
        def load() -> None:
            self._context.clear_cookies()
            self._arrivals.forget()
            self._agreeing_to_leave(partial(Screen._load, self, url))
            self._tab.devtools.send("Page.resetNavigationHistory")  # or `back` would lead into the last episode

        self._run(load)

    def _take_in_the_browser(self, action: act.Action) -> str | None:
        """None if the action is the page's."""
        widget = self.widget
        match action, widget:
            case act.Wait(), _:
                return None
            case act.AnswerDialog(accept=accept), DialogBox() as dialog:
                return dialog.answer(accept)
            case act.AnswerDialog(), _:
                raise ImpossibleActionError("no dialog is open")
            case act.Upload(name=name), FileChooser() as chooser if name in self.files:
                return chooser.choose(name)
            case act.Upload(name=name), FileChooser():
                raise ImpossibleActionError(f"no file {name[:80]!r} was downloaded. There is: {list(self.files)}")
            case act.Upload(), _:
                raise ImpossibleActionError("no file chooser is open. Click the page's button for it first")
            case act.Press(x=x, y=y), _ if boxes := [b for b in self.boxes() if b.on_click and b.holds(x, y)]:
                return boxes[-1].on_click()  # type: ignore[misc]
            case act.Back() | act.SwitchTab(), OptionList() as options:
                options.click_beside()
            case _, Widget() as widget:
                return widget.take(action) or "Did nothing, since something of the browser's was open over the page"
        if isinstance(action, act.SwitchTab):
            return self._switch(action.index)
        return self._shortcut("Alt+ArrowLeft" if isinstance(action, act.Back) else getattr(action, "keys", ""))

    def _shortcut(self, keys: str) -> str | None:
        tab, place, count = self._tab, self._tabs.index(self._tab), len(self._tabs)
        match keys:
            case "Alt+ArrowLeft" | "Alt+ArrowRight":
                way, by = ("back", -1) if keys == "Alt+ArrowLeft" else ("forward", 1)
                if (entry := tab.history_entry(by)) is None:
                    return f"Tried to go {way}, and there was no page to go to"
                self._run(partial(tab.go_to, entry))
                return f"Went {way}"
            case "F5" | "Control+r" | "Control+Shift+r":
                self._run(tab.reload)
                return "Reloaded the page"
            case "Control+Tab" | "Control+Shift+Tab":
                return self._switch((place + (-1 if "Shift" in keys else 1)) % count)
            case "Control+w" if count > 1:
                tab.page.close()
                self._fit_tabs()
                return "Closed the tab"
        return None

    def _send(self, action: act.Action) -> None:
        keyboard = self.page.keyboard
        if isinstance(action, act.Type):
            is_secret = self.password and PASSWORD in action.text and self._tab.focus_is_on_a_password()
            keyboard.type(action.text.replace(PASSWORD, self.password or "") if is_secret else action.text)
        elif isinstance(action, act.Key):
            keyboard.press(action.keys.replace("Control", "Meta") if sys.platform == "darwin" else action.keys)
        else:
            super()._send(action)

    def _run(self, work: Callable[[], object]) -> None:
        """Returns once the work is done, or a dialog has stopped it. It then goes on when that is answered."""
        tab = self._tab

        def unless_the_tab_closes() -> None:
            try:
                work()
            except Error:
                if not (tab.page.is_closed() and self._browser.is_connected()):
                    raise

        self._unfinished.append(self.jobs.start(unless_the_tab_closes))
        self._go_on()

    def _go_on(self) -> None:
        while self._unfinished and not isinstance(self.widget, DialogBox):
            self.jobs.wait(self._unfinished[0], self._dialog_opened)
            if self._unfinished[0].done():
                self._unfinished.pop(0).result()

    def _advance(self, end_ms: float, frames: int) -> None:
        tab = self._tab
        tab.until_loaded()  # the reply to this very action may be a slow one
        while (due_ms := self._waits_until(end_ms)) is not None and tab.replies:
            self._clock_ms = max(self._clock_ms, due_ms)
            tab.advance(self._clock_ms)
            self._agreeing_to_leave(tab.replies.deliver_what_is_due)
        for each in sorted(self._tabs, key=lambda each: each is not tab):
            each.advance(end_ms, frames=frames * (each is tab), target=self._target)
        if self._arrivals.take_all() | self._fit_tabs():
            self._tab.advance(end_ms, frames=1, target=self._target)
        self._titles = [each.page.title() for each in self._tabs] if len(self._tabs) > 1 else []
        if popup := self._tab.take_popup():
            self._show(popup)

    def _waits_until(self, end_ms: float) -> float | None:
        due_ms = self._tab.replies.next_due_ms if self._tab.replies else None
        return due_ms if due_ms is not None and due_ms <= end_ms else None

    def _show(self, popup: Popup) -> None:
        def choose(index: int | None) -> None:
            self.widget = None
            if index is not None:
                self._run(lambda: popup.call("choose", index))

        told = popup.told
        if told["kind"] == "list" and told["options"]:
            options = [Option(**each) for each in told["options"]]
            self.widget = OptionList(popup.box, options, told["chosen"], self._height, choose)
        elif told["kind"] == "complaint" or (told["kind"] == "tooltip" and self._is_resting):
            self._bubbles.append(bubble(told["kind"], told["text"], popup.box, self._size))

    def _on_dialog(self, dialog: Dialog) -> None:
        tab, leaves = self._tab, dialog.type == "beforeunload"

        def answer(accept: bool, entry: str) -> None:
            self.widget, self._dialog_opened = None, self.jobs.signal()
            # The page stood still, so the server has yet to hear what time it is.
            if tab.page.url.startswith("http"):
                time: Any = {"name": CLOCK_COOKIE, "value": str(int(self._clock_ms)), "url": urljoin(tab.page.url, "/")}
                self._context.add_cookies([time])
            if leaves:
                tab.expect_a_page() if accept else tab.stay()
            dialog.accept(entry) if accept else dialog.dismiss()
            self._go_on()

        if leaves and self._agrees_to_leave:
            dialog.accept()
        else:
            self.widget = DialogBox(dialog.type, _LEAVING if leaves else dialog.message, dialog.default_value, answer)
            settle(self._dialog_opened)

    def _agreeing_to_leave(self, navigate: Callable[[], None]) -> None:
        self._agrees_to_leave = True
        try:
            navigate()
        finally:
            self._agrees_to_leave = False

    def _adopt(self, tab: Tab) -> None:
        arrivals = self._arrivals
        tab.replies = HeldReplies(tab.page, tab.devtools, lambda: self._clock_ms, arrivals.announce)
        tab.page.on("popup", arrivals.listener(self._open_tab))
        tab.page.on("download", arrivals.listener(self._keep))
        tab.page.on("filechooser", arrivals.listener(self._open_chooser))
        tab.devtools.on("Page.windowOpen", arrivals.announce)
        tab.devtools.on("Page.fileChooserOpened", arrivals.announce)
        tab.devtools.send("Page.setInterceptFileChooserDialog", {"enabled": True})
        self._tabs.append(tab)
        self._tab = tab

    def _replace_the_tab(self) -> None:
        super()._replace_the_tab()
        self._tabs = []
        self._adopt(self._tab)

    def _open_tab(self, page: Page) -> None:
        with contextlib.suppress(Error):  # it may have closed itself
            page.wait_for_load_state()
            self._adopt(Tab(Camera(self._context, page), self.jobs))

    def _keep(self, download: Download) -> None:
        with contextlib.suppress(Error):  # one that failed leaves no file
            self.files[download.suggested_filename] = Path(download.path())
            corner = (self.viewport[0], 0, 0, 0)
            self._bubbles.append(bubble("", f"Downloaded {download.suggested_filename}", corner, self._size))

    def _open_chooser(self, chooser: PlaywrightChooser) -> None:
        def choose(name: str | None) -> None:
            self.widget = None
            if name is not None:
                kind = mimetypes.guess_type(name)[0] or "application/octet-stream"
                body = self.files[name].read_bytes()
                self._run(lambda: chooser.set_files({"name": name, "mimeType": kind, "buffer": body}))

        self.widget = FileChooser(list(self.files), choose)

    def _switch(self, index: int) -> str:
        if index >= len(self._tabs):
            raise ImpossibleActionError(f"there is no tab {index}. The last is {len(self._tabs) - 1}")
        self._tab, self.pointer = self._tabs[index], (-1, -1)
        self.page.bring_to_front()
        return f"Went to tab {index}"

    def _fit_tabs(self) -> bool:
        """Forgets the tabs that have closed, and makes room for the strip. Says whether anything changed."""
        before, self._tabs = self._tab, [tab for tab in self._tabs if not tab.page.is_closed()]
        if not self._tabs:
            self._adopt(Tab(Camera(self._context, self._context.new_page()), self.jobs))
        if self._tab not in self._tabs:
            self._tab = self._tabs[-1]
        unfit = [tab for tab in self._tabs if tab.camera.size != self._size]
        for tab in unfit:
            tab.camera.frame(self._size, self._scale)
        self._titles = self._titles if len(self._titles) == len(self._tabs) else []
        return bool(unfit) or self._tab is not before
