"""Draws boxes over a screenshot, in a page of its own, so that the task's page is never touched."""

import base64
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import BrowserContext

from probesite.browser.camera import Camera
from probesite.browser.finder import script

SCRIPTS = Path(__file__).with_name("js")


@dataclass(frozen=True)
class Box:
    style: str
    """Its classes in painter.html."""
    x: float
    y: float
    width: float
    height: float
    text: str = ""
    on_click: Callable[[], str] | None = None
    """Does what a click on it does, and says what that was."""

    def holds(self, x: float, y: float) -> bool:
        return self.x <= x < self.x + self.width and self.y <= y < self.y + self.height


class Painter:
    def __init__(self, context: BrowserContext, viewport: tuple[int, int], scale: float) -> None:
        self._camera = Camera(context)
        self._camera.frame(viewport, scale)
        self._camera.page.set_content(Path(__file__).with_name("painter.html").read_text(encoding="utf-8"))

    def close(self) -> None:
        self._camera.page.context.close()

    def paint(self, png: bytes, boxes: Sequence[Box]) -> bytes:
        drawn = [{name: value for name, value in vars(box).items() if name != "on_click"} for box in boxes]
        self._camera.page.evaluate(script("paint", SCRIPTS), {"png": base64.b64encode(png).decode(), "boxes": drawn})
        return self._camera.png()
