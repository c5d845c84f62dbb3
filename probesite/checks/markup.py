"""Reads the tags of an HTML page."""

from collections.abc import Iterator
from dataclasses import dataclass
from html.parser import HTMLParser

_LABELLED = ("a", "button", "option")


@dataclass(eq=False)
class Element:
    tag: str
    attrs: dict[str, str]
    form: "Element | None"
    label: str = ""
    """The text in a link, a button or an option."""


class Markup(HTMLParser):
    """A page's elements, in order."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self.elements: list[Element] = []
        self._form: Element | None = None
        self._labelled: Element | None = None
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = Element(tag, {name: value or "" for name, value in attrs}, self._form)
        self.elements.append(element)
        if tag == "form":
            self._form = element
        elif tag in _LABELLED:
            self._labelled = element

    def handle_endtag(self, tag: str) -> None:
        if tag == "form":
            self._form = None
        elif tag in _LABELLED:
            self._labelled = None

    def handle_data(self, data: str) -> None:
        if self._labelled:
            self._labelled.label = " ".join(f"{self._labelled.label} {data}".split())

    @property
    def tags(self) -> list[tuple[str, dict[str, str]]]:
        return [(element.tag, element.attrs) for element in self.elements]

    def links(self) -> Iterator[str]:
        for tag, attrs in self.tags:
            yield from (attrs[name] for name in ("href", "src") if not attrs.get(name, "data:").startswith("data:"))
            if tag == "form" and attrs.get("method") != "post" and "action" in attrs:
                yield attrs["action"]

    def controls(self) -> list[Element]:
        return [element for element in self.elements if "data-k" in element.attrs]
