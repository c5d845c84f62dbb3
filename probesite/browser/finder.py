"""Finds elements by role and name in every frame and shadow root of a page, closed roots included."""

import functools
import json
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import ElementHandle, Frame, Page

from probesite.core.errors import StuckError

_SCRIPTS = Path(__file__).with_name("js")
# The roles of a `View` that Playwright does not find.
_BY_SELECTOR = {"generic": "[tabindex='0']:not([role])", "painted": "canvas button"}


@functools.cache
def script(name: str, folder: Path = _SCRIPTS) -> str:
    return (folder / f"{name}.js").read_text(encoding="utf-8").strip().removesuffix(";")


def centre(element: ElementHandle) -> tuple[float, float]:
    box = element.bounding_box()
    if box is None:
        raise StuckError("It went away as I reached for it.")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def scroller_centre(element: ElementHandle) -> tuple[float, float]:
    x, y = element.evaluate(script("scroller_centre"))
    return x, y


def far_side(page: Page, x: float) -> float:
    """The edge of the window that is further from `x`."""
    width: int = page.evaluate("innerWidth")
    return 1 if x > width / 2 else width - 2


class Finder:
    def __init__(self, page: Page) -> None:
        self._page = page

    def all(self, roles: Sequence[str], name: str | None = None) -> list[ElementHandle]:
        """Every element with one of these roles that is not hidden from a screen reader."""
        scopes: list[Frame | ElementHandle] = [*self._page.frames, *inside_closed_roots(self._page)]
        return [found for scope in scopes for role in roles for found in scope.query_selector_all(_query(role, name))]

    def one(self, roles: Sequence[str], name: str, near: str | None) -> ElementHandle | None:
        found = self.all(roles, name)
        if near is None:
            return found[0] if found else None
        for frame in self._page.frames:
            here = [element for element in found if element.owner_frame() == frame]
            index = frame.evaluate(f"(both) => ({script('nearest')})(...both)", [here, near]) if here else -1
            if index >= 0:
                return here[int(index)]
        return None

    def select(self, selector: str) -> ElementHandle | None:
        """What a CSS selector finds in the page, or failing that in a frame or a closed root."""
        for frame in self._page.frames:
            if found := frame.query_selector(selector):
                return found
        for element in inside_closed_roots(self._page):
            if found := element.evaluate_handle(script("select_in_root"), selector).as_element():
                return found
        return None

    def texts(self, role: str) -> list[str]:
        return [text for found in self.all([role]) if (text := found.inner_text().strip())]

    def is_ready(self, name: str) -> bool:
        """Whether a button of this name is there and enabled."""
        button = self.one(["button"], name, None)
        return button is not None and button.is_enabled()


def _query(role: str, name: str | None) -> str:
    quoted = json.dumps(name or "", ensure_ascii=False)
    if role in _BY_SELECTOR:
        return f"{_BY_SELECTOR[role]}:has-text({quoted})"
    return f"role={role}[name={quoted}s]" if name else f"role={role}"


def inside_closed_roots(page: Page) -> list[ElementHandle]:
    # No selector enters a closed root, but the DevTools protocol does, which is how agents' tools get in.
    session = page.context.new_cdp_session(page)
    try:
        roots = list(_closed_roots(session.send("DOM.getDocument", {"depth": -1, "pierce": True})["root"]))
        for node_id in roots:
            root = session.send("DOM.resolveNode", {"nodeId": node_id})["object"]["objectId"]
            call = {
                "objectId": root,
                "functionDeclaration": script("keep_root"),
                "arguments": [{"objectId": root}],
            }
            session.send("Runtime.callFunctionOn", call)
    finally:
        session.detach()
    if not roots:
        return []
    handles = page.evaluate_handle(script("kept_roots")).get_properties().values()
    return [element for handle in handles if (element := handle.as_element())]


def _closed_roots(node: dict[str, Any]) -> Iterator[int]:
    if node.get("shadowRootType") == "closed":
        yield node["nodeId"]
    for child in (*node.get("shadowRoots", ()), *node.get("children", ())):
        yield from _closed_roots(child)
