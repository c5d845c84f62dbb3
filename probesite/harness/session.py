"""The browser as the tools see it: the current tab, what it last showed, and what happened since the last action."""

import contextlib
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from playwright.sync_api import Dialog, Download, Error, Page, Request, Response

from probesite.harness.page import Control, Reader, ToolError, View

_QUIET_MS = 150
_PATIENCE_S = 30
_BACKGROUND_PATIENCE_S = 3  # a fetch may be a long poll that never ends
_READS = 4


@dataclass
class Happenings:
    """What one action set off."""

    news: list[str] = field(default_factory=list)
    wrote: bool = False
    """The page sent a request that can change something."""
    failed_with: int | None = None
    """The status of such a request, if it was an error."""


class Session:
    def __init__(
        self, page: Page, files: Sequence[Path], checkpoint: Callable[[], None], *, checks_cover: bool
    ) -> None:
        self.page, self.checkpoint, self.checks_cover = page, checkpoint, checks_cover
        self.tabs: list[Page] = []
        self.reader, self.view, self.happened = Reader(), View(), Happenings()
        self.files: dict[str, Path | Download] = {path.name: path for path in files}
        """All that may be uploaded."""
        self.question: str | None = None
        """The text of the dialog that was last put off."""
        self.answer: str | None = None
        """Set while that dialog is to be accepted."""
        self.last_click: int | None = None
        self._waiting_on: dict[Request, float] = {}
        self._listeners: list[tuple[Page, str, Callable[..., None]]] = []

    @contextlib.contextmanager
    def listening(self) -> Iterator[None]:
        """The caller's page is left as it was found."""
        self._watch(self.page)
        try:
            yield
        finally:
            for page, event, listener in self._listeners:
                page.remove_listener(event, listener)

    def control(self, ref: int) -> Control:
        if found := next((control for control in self.view.controls if control.ref == ref), None):
            return found
        raise ToolError(f"There is no control [{ref}] on the page now. Use a ref from the page below.")

    def pause(self, milliseconds: float) -> None:
        self.checkpoint()
        try:
            self.page.wait_for_timeout(milliseconds)
        except Error:
            still_open = [tab for tab in self.tabs if not tab.is_closed()]
            if not self.page.is_closed() or not still_open:
                raise
            self.page = still_open[-1]
            self.happened.news.append(f"That tab closed. You are now in tab {self.tabs.index(self.page) + 1}.")

    def look(self) -> View:
        """Let the page answer, and read it. A read fails if the page navigates under it, so it gets a few tries."""
        for tries_left in reversed(range(_READS)):
            self.pause(_QUIET_MS)
            while any(deadline > time.monotonic() for deadline in self._waiting_on.values()):
                self.pause(_QUIET_MS)
            try:
                # A frame that has just been answered is still blank. One with no URL has not begun to load.
                for frame in (frame for frame in self.page.frames if frame.url and not frame.is_detached()):
                    frame.wait_for_load_state("domcontentloaded")
                self.view = self.reader.read(self.page)
                break
            except Error:
                if not tries_left:
                    raise
        return self.view

    def _watch(self, page: Page) -> None:
        self.tabs.append(page)
        listeners: dict[str, Callable[..., None]] = {
            "request": self._on_request,
            "response": self._on_response,
            "requestfinished": self._on_done,
            "requestfailed": self._on_done,
            "dialog": self._on_dialog,
            "download": self._on_download,
            "popup": self._on_tab,
        }
        for event, listener in listeners.items():
            page.on(event, listener)  # type: ignore[call-overload]
            self._listeners.append((page, event, listener))

    def _on_request(self, request: Request) -> None:
        if request.resource_type in ("document", "fetch", "xhr"):
            patience = _PATIENCE_S if request.resource_type == "document" else _BACKGROUND_PATIENCE_S
            self._waiting_on[request] = time.monotonic() + patience
            self.happened.wrote |= request.method not in ("GET", "HEAD", "OPTIONS")

    def _on_response(self, response: Response) -> None:
        request = response.request
        if request.resource_type != "document":
            self._on_done(request)
        if response.status >= 400 and request.method != "GET" and request.resource_type in ("document", "fetch", "xhr"):
            self.happened.failed_with = response.status
            self.happened.news.append(f"The server answered {response.status}.")

    def _on_done(self, request: Request) -> None:
        self._waiting_on.pop(request, None)

    def _on_dialog(self, dialog: Dialog) -> None:
        # An open dialog freezes the page, so none is left open. A question is put off, and asked again on request.
        if dialog.type in ("alert", "beforeunload") or (self.answer is not None and dialog.message == self.question):
            dialog.accept(self.answer or None)
            self.question = self.answer = None
            self.happened.news.append(f"A dialog said “{dialog.message}”, and was accepted.")
            return
        dialog.dismiss()
        self.question = dialog.message
        self.happened.news.append(f"A dialog asks “{dialog.message}”. Nothing is done until you call answer_dialog.")

    def _on_download(self, download: Download) -> None:
        self.files[download.suggested_filename] = download
        self.happened.news.append(f"Downloaded the file “{download.suggested_filename}”.")

    def _on_tab(self, page: Page) -> None:
        self._watch(page)
        self.happened.news.append(f"Tab {len(self.tabs)} opened. Call switch_tab to go there.")
