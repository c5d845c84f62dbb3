"""The browser's own parts, which no screenshot of a page shows: where each is drawn, and how it takes input."""

import textwrap
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from probesite.env.actions import Action, Key, Press, Scroll, Type, Viewport
from probesite.env.painter import Box
from probesite.grading.text import shortened

STRIP_PX = 34

_LETTER_PX, _LINE_PX, _ROW_PX, _FILE_PX = 8.5, 20, 26, 42
_PANEL_PX, _MARGIN_PX, _BUTTON_PX = 520, 20, 96
_MOST_ROWS, _MOST_LINES = 16, 12

Rect = Sequence[float]


class Widget(ABC):
    """While it is open it gets all input, and the page none. Each method says what came of the input."""

    @abstractmethod
    def boxes(self, viewport: Viewport) -> list[Box]: ...

    def take(self, action: Action) -> str | None:
        """Any input but a click on one of its boxes."""
        match action:
            case Key():
                return self.key(action.keys)
            case Type():
                return self.type(action.text)
            case Scroll():
                return self.scroll(action.dy)
            case Press():
                return self.click_beside()
        return None

    @abstractmethod
    def key(self, keys: str) -> str | None: ...

    def type(self, text: str) -> str | None:
        return None

    def scroll(self, dy: float) -> str | None:
        return None

    def click_beside(self) -> str | None:
        return None


@dataclass
class DialogBox(Widget):
    """`alert`, `confirm`, `prompt`, or the question before a page is left."""

    kind: str
    message: str
    entry: str
    on_answer: Callable[[bool, str], None]
    _is_typed: bool = False

    def answer(self, accept: bool) -> str:
        self.on_answer(accept, self.entry)
        return f"{'Accepted' if accept else 'Dismissed'} the dialog “{shortened(self.message, 120)}”"

    def boxes(self, viewport: Viewport) -> list[Box]:
        leaves = self.kind == "beforeunload"
        buttons: dict[str, Callable[[], str]] = {"Leave" if leaves else "OK": partial(self.answer, True)}
        if self.kind != "alert":
            buttons["Cancel"] = partial(self.answer, False)
        lines = _wrapped(self.message, min(_PANEL_PX, viewport[0]) - 2 * _MARGIN_PX)
        body = [Box("", 0, 0, 0, len(lines) * _LINE_PX, "\n".join(lines))]
        if self.kind == "prompt":
            body.append(Box("field", 0, 0, 0, 34, self.entry))
        return _panel(viewport, "Leave site?" if leaves else "This page says", body, buttons)

    def key(self, keys: str) -> str | None:
        return self.answer(keys != "Escape") if keys in ("Enter", "Space", "Escape") else None

    def type(self, text: str) -> str | None:
        if self.kind != "prompt":
            return None
        self.entry, self._is_typed = (self.entry if self._is_typed else "") + text, True
        return f"Typed “{shortened(text, 120)}” in the dialog"


@dataclass
class FileChooser(Widget):
    names: Sequence[str]
    """The files that the episode has downloaded."""
    on_choice: Callable[[str | None], None]

    def choose(self, name: str | None) -> str:
        self.on_choice(name)
        return "Closed the file chooser" if name is None else f"Chose the file “{name}”"

    def boxes(self, viewport: Viewport) -> list[Box]:
        names = self.names[-_MOST_LINES:]
        rows = [Box("row file", 0, 0, 0, _FILE_PX - 6, name, partial(self.choose, name)) for name in names]
        empty = Box("faint", 0, 0, 0, _LINE_PX, "Nothing has been downloaded.")
        return _panel(viewport, "Choose a file from Downloads", rows or [empty], {"Cancel": partial(self.choose, None)})

    def key(self, keys: str) -> str | None:
        return self.choose(None) if keys == "Escape" else None


@dataclass(frozen=True)
class Option:
    index: int
    label: str
    disabled: bool


class OptionList(Widget):
    """The open list of a `select`."""

    def __init__(
        self, field: Rect, options: Sequence[Option], marked: int, height: int, on_choice: Callable[[int | None], None]
    ) -> None:
        self.options, self._field, self._on_choice = options, field, on_choice
        self._shown = min(len(options), _MOST_ROWS, height // _ROW_PX)
        self._first = 0
        self._mark(max(marked, 0))

    def boxes(self, viewport: Viewport) -> list[Box]:
        left, top, width, height = self._field
        longest = max(len(option.label) for option in self.options)
        width, tall = min(max(width, longest * _LETTER_PX + 30), viewport[0]), self._shown * _ROW_PX
        x = round(max(0, min(left, viewport[0] - width)))
        y = round(top + height if top + height + tall <= viewport[1] else max(0, top - tall))
        boxes = [Box("list", x, y, round(width), tall)]
        for row, place in enumerate(range(self._first, self._first + self._shown)):
            option = self.options[place]
            style = f"row{' chosen' * (place == self._marked)}{' disabled' * option.disabled}"
            on_click = partial(self._choose, place)
            boxes.append(Box(style, x, y + row * _ROW_PX, round(width), _ROW_PX, option.label, on_click))
        if (count := len(self.options)) > self._shown:
            boxes.append(Box("thumb", x + width - 9, y + tall * self._first // count, 6, tall * self._shown // count))
        return boxes

    def key(self, keys: str) -> str | None:
        far = len(self.options)
        moves = {
            "ArrowDown": 1,
            "ArrowUp": -1,
            "PageDown": self._shown,
            "PageUp": -self._shown,
            "End": far,
            "Home": -far,
        }
        if keys in moves:
            return self._mark(self._marked + moves[keys])
        if keys in ("Enter", "Tab", "Space"):
            return self._choose(self._marked)
        return self.click_beside() if keys == "Escape" else self.type(keys) if len(keys) == 1 else None

    def type(self, text: str) -> str | None:
        start, count = text.removesuffix("\n").lower(), len(self.options)
        after_the_mark = ((self._marked + step) % count for step in range(len(start) == 1, count + 1))
        place = next((place for place in after_the_mark if self.options[place].label.lower().startswith(start)), None)
        return None if place is None else self._choose(place) if text.endswith("\n") else self._mark(place)

    def scroll(self, dy: float) -> str:
        self._first = max(0, min(self._first + round(dy / _ROW_PX), len(self.options) - self._shown))
        return "Scrolled the open list"

    def distance_to(self, place: int) -> int:
        """How far to scroll for an option to be the first in view."""
        return (place - self._first) * _ROW_PX

    def click_beside(self) -> str:
        self._on_choice(None)
        return "Closed the open list"

    def _mark(self, place: int) -> str:
        self._marked = max(0, min(place, len(self.options) - 1))
        self._first = max(min(self._first, self._marked), self._marked - self._shown + 1)
        return f"Moved to “{self.options[self._marked].label}” in the open list"

    def _choose(self, place: int) -> str:
        option = self.options[place]
        if option.disabled:
            return f"Tried “{option.label}” in the open list, which was disabled"
        self._on_choice(option.index)
        return f"Chose “{option.label}” in the open list"


def bubble(style: str, text: str, beside: Rect, viewport: Viewport) -> Box:
    """A few words under a part of the window, or over it if there is no room. Input passes through it."""
    left, top, _, height = beside
    lines = _wrapped(text, min(_PANEL_PX, viewport[0]) - 24)
    width, tall = round(max(map(len, lines)) * _LETTER_PX) + 24, len(lines) * _LINE_PX + 12
    y = top + height + 6 if top + height + 6 + tall <= viewport[1] else top - tall - 6
    x = max(0, min(left, viewport[0] - width - 6))
    return Box(f"bubble {style}", round(x), round(max(y, 0)), width, tall, "\n".join(lines))


def tab_strip(titles: Sequence[str], active: int, viewport: Viewport, switch: Callable[[int], str]) -> list[Box]:
    """It lies under the page, so that the page's points stay where they are."""
    width, y = min(320, viewport[0] // len(titles)), viewport[1] - STRIP_PX
    return [
        Box("strip", 0, y, viewport[0], STRIP_PX, on_click=lambda: "Clicked the tab strip"),
        *(
            Box(f"tab{' active' * (index == active)}", index * width, y, width, 31, title, partial(switch, index))
            for index, title in enumerate(titles)
        ),
    ]


def _wrapped(text: str, width_px: float) -> list[str]:
    letters = int(width_px / _LETTER_PX)
    return [line for part in text.splitlines() or [""] for line in textwrap.wrap(part, letters) or [""]][:_MOST_LINES]


def _panel(viewport: Viewport, title: str, body: Sequence[Box], buttons: dict[str, Callable[[], str]]) -> list[Box]:
    """Stacks the body's boxes, of which only the heights are used, between a title and a row of buttons."""
    width = min(_PANEL_PX, viewport[0])
    left, y = (viewport[0] - width) // 2, 8 + _MARGIN_PX
    inner = []
    for box in (Box("title", 0, 0, 0, 28, title), *body):
        inner.append(Box(box.style, left + _MARGIN_PX, y, width - 2 * _MARGIN_PX, box.height, box.text, box.on_click))
        y += round(box.height) + 6
    for place, (label, on_click) in enumerate(buttons.items()):
        x = left + width - _MARGIN_PX - (place + 1) * _BUTTON_PX - place * 8
        inner.append(Box("button" if label == "Cancel" else "button main", x, y + 10, _BUTTON_PX, 36, label, on_click))
    return [Box("shade", 0, 0, *viewport), Box("panel", left, 8, width, y + 38 + _MARGIN_PX), *inner]
