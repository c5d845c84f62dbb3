"""A probe's solution in the five actions: the reference trace."""

import contextlib
from collections.abc import Callable
from typing import Any

from playwright.sync_api import ElementHandle

from probesite.browser.finder import Finder, centre, far_side, scroller_centre
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.env.actions import MAX_WAIT_MS
from probesite.env.screen import Screen

Act = Callable[[dict[str, object]], None]

_MOST_SCROLLS = 3
_USUAL_WAIT_MS = 6000


class _RevealedError(Exception):
    """The target is in reach, and the last click is left to someone else."""


class PixelDriver:
    """Finds things as the careful driver does, and then has only a pointer, a wheel and patience."""

    def __init__(self, screen: Screen, act: Act, *, commit: bool) -> None:
        self._screen, self._act, self._commit = screen, act, commit
        self._finder = Finder(screen.page)

    def click(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self._act({"type": "click", **self._reach(name, near, role)})

    def submit(self, name: str, *, near: str | None = None) -> None:
        point = self._reach(name, near, "button")
        if self._commit:
            self._act({"type": "click", **point})
            return
        if self._find(name, near, "button").get_attribute("data-tip") is not None:
            self._act(
                {"type": "move", **point}
            )  # whoever clicks has only the next screenshot, so its tooltip must show
        raise _RevealedError

    def dismiss(self, name: str) -> None:
        if self.sees(name):
            self.click(name)

    def hover(self, name: str, *, near: str | None = None, role: str = "button") -> None:
        self._act({"type": "move", **self._reach(name, near, role)})

    def drag_aside(self, name: str) -> None:
        start = self._reach(name, None, "button")
        end = far_side(self._screen.page, start["x"])
        self._act({"type": "drag", "startX": start["x"], "startY": start["y"], "endX": end, "endY": start["y"]})

    def wait_for(self, name: str) -> None:
        for ms in (_USUAL_WAIT_MS, MAX_WAIT_MS):
            if not self._finder.is_ready(name):
                self._act({"type": "wait", "ms": ms})

    def sees(self, name: str, *, near: str | None = None, role: str = "button") -> bool:
        return self._finder.one([role], name, near) is not None

    def is_enabled(self, name: str, *, near: str | None = None) -> bool:
        return self._find(name, near, "button").is_enabled()

    def read(self, role: str) -> list[str]:
        return self._finder.texts(role)

    def __getattr__(self, move: str) -> Any:
        """The rest of a driver's moves need a keyboard, a file or a second tab."""
        raise StuckError(f"None of the five actions can {move}.")

    def _find(self, name: str, near: str | None, role: str) -> ElementHandle:
        found = self._finder.one([role], name, near)
        if found is None:
            raise StuckError(f"I did not find “{name}”.")
        return found

    def _reach(self, name: str, near: str | None, role: str) -> dict[str, float]:
        """A point on it, after scrolling if none is in view."""
        element = self._find(name, near, role)
        for _ in range(_MOST_SCROLLS):
            if point := element.evaluate("(element) => sight.pointOn(element)"):
                return {"x": round(point[0]), "y": round(point[1])}
            x, y = map(round, scroller_centre(element))
            self._act({"type": "scroll", "x": x, "y": y, "dy": round(centre(element)[1] - y)})
        raise StuckError(f"I could not bring “{name}” into view.")


def follow_solution(screen: Screen, act: Act, *, probe: str, goal: str, commit: bool = True) -> None:
    """Without `commit`, it stops short of the last click."""
    with contextlib.suppress(_RevealedError):
        load_probe(probe).solve(PixelDriver(screen, act, commit=commit), goal)
