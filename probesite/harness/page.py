"""A page as text for a model, through its frames and shadow roots."""

import contextlib
import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import ElementHandle, Error, Frame, Page

from probesite.browser.finder import inside_closed_roots, script

_PART_CHARS = 12_000
_LINES_AROUND = 8
_REF = re.compile(r"^\[\d+\] ")


class ToolError(Exception):
    """An action could not be taken. The model is told why."""


def js(name: str) -> str:
    return script(name, Path(__file__).with_name("js"))


@dataclass(frozen=True)
class Control:
    ref: int
    role: str
    name: str
    value: str | None
    states: list[str]
    context: str
    """The text of the row, card or form that holds it."""


@dataclass(frozen=True)
class Notice:
    text: str
    urgent: bool


@dataclass(frozen=True)
class View:
    """A page as the model reads it: lines of text, in which each control has a number, its ref."""

    url: str = ""
    title: str = ""
    lines: tuple[str, ...] = ()
    controls: tuple[Control, ...] = ()
    notices: tuple[Notice, ...] = ()
    """What has the role `alert` (urgent) or `status`."""

    @property
    def content(self) -> list[str]:
        """The lines without their refs, which change from one load to the next."""
        return [_REF.sub("", line) for line in self.lines]

    @property
    def prose(self) -> list[str]:
        """The lines that are not controls."""
        return [line for line in self.lines if not _REF.match(line)]

    @property
    def asks_for_a_password(self) -> bool:
        """Whether the page has exactly one password field."""
        return sum(control.role == "password" for control in self.controls) == 1

    @property
    def quoted_notices(self) -> list[str]:
        """Each notice as a sentence for the model."""
        return [f"The page says: “{notice.text}”" for notice in self.notices]

    def new_since(self, earlier: "View") -> list[str]:
        """List the lines that have appeared since an earlier view."""
        return list(Counter(self.content) - Counter(earlier.content))

    def text(self, *, part: int = 1, containing: str | None = None) -> str:
        """Write the page out for the model: one part of a long page, or the lines around some text."""
        lines = self.lines
        if containing:
            hits = [place for place, line in enumerate(lines) if containing.casefold() in line.casefold()]
            near = {place for hit in hits for place in range(hit - _LINES_AROUND, hit + _LINES_AROUND + 1)}
            lines = tuple(line for place, line in enumerate(lines) if place in near) or ("(no line has that text)",)
        parts: list[list[str]] = [[]]
        size = 0
        for line in lines:
            if size > _PART_CHARS:
                parts, size = [*parts, []], 0
            parts[-1].append(line[:_PART_CHARS])
            size += len(line)
        shown = parts[min(part, len(parts)) - 1]
        more = [f"(part {part} of {len(parts)}: call read with a part, or with text to find)"] * (len(parts) > 1)
        return "\n".join([f"Page: {self.title} ({self.url})", *self.quoted_notices, *shown, *more])


class Reader:
    """Refs are never reused, so an old one cannot come to mean another control."""

    def __init__(self) -> None:
        self._frames: dict[int, Frame] = {}
        self._next_ref = 1

    def read(self, page: Page) -> View:
        lines: list[str] = []
        controls: list[Control] = []
        notices: list[Notice] = []
        for frame in filter(_is_shown, page.frames):
            closed = inside_closed_roots(page) if frame is page.main_frame else []
            found = frame.evaluate(js("read_page"), [self._next_ref, closed])
            self._next_ref = found["next"]
            self._frames |= {control["ref"]: frame for control in found["controls"]}
            lines += [*(["(a frame begins)"] if frame.parent_frame and found["lines"] else []), *found["lines"]]
            controls += [Control(**control) for control in found["controls"]]
            notices += [Notice(**notice) for notice in found["notices"]]
        return View(page.url, page.title(), tuple(lines), tuple(controls), tuple(notices))

    def element(self, ref: int) -> ElementHandle:
        frame = self._frames.get(ref)
        with contextlib.suppress(Error):
            if frame and (element := frame.evaluate_handle(js("element"), ref).as_element()):
                return element
        raise ToolError(f"There is no control [{ref}] on the page now. Use a ref from the page below.")


def _is_shown(frame: Frame) -> bool:
    # A frame that has not begun to load has no URL, and would never answer.
    return frame.parent_frame is None or (
        bool(frame.url) and not frame.is_detached() and frame.frame_element().is_visible()
    )
