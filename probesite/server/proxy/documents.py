"""Adds probesite's script to the head of a streamed page, and leaves every other byte as the app sent it."""

import html
from collections.abc import AsyncIterator, Callable
from html.parser import HTMLParser

_LONGEST_HEAD = 1_000_000
_IN_A_HEAD = {"html", "head", "meta", "title", "link", "script", "style", "base", "noscript"}


class _Head(HTMLParser):
    """Reads Latin-1, in which a character is a byte, so the page's own encoding does not matter."""

    def __init__(self, script: str, widen: Callable[[str], str]) -> None:
        super().__init__()
        self.is_over = False
        self._script: str | None = script
        self._widen = widen
        self._text = ""
        self._edits: list[tuple[int, int, str]] = []

    def take(self, chunk: bytes) -> None:
        self._text += (text := chunk.decode("latin-1"))
        # In pieces, so that the body is not parsed for nothing.
        for start in range(0, len(text), 2048):
            if not self.is_over:
                self.feed(text[start : start + 2048])
        self.is_over |= len(self._text) > _LONGEST_HEAD

    def edited(self) -> bytes:
        self._insert_script(len(self._text))
        text = self._text
        for start, end, new in reversed(self._edits):
            text = text[:start] + new + text[end:]
        return text.encode("latin-1", "xmlcharrefreplace")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self.is_over:
            return
        if tag not in ("html", "head") and self._script:
            self._insert_script(self._offset())
        self.is_over = tag not in _IN_A_HEAD
        given = dict(attrs)
        if tag == "meta" and (given.get("http-equiv") or "").lower() == "content-security-policy":
            self._rewrite(tag, {**given, "content": self._widen(given.get("content") or "")})
        elif tag in ("script", "link") and "integrity" in given and (given.get("src") or given.get("href")):
            # A script that holds the app's own address no longer has its hash once that is translated.
            self._rewrite(tag, {name: value for name, value in given.items() if name != "integrity"})

    def handle_endtag(self, tag: str) -> None:
        if tag == "head" and not self.is_over:
            self._insert_script(self._offset())
            self.is_over = True

    def _insert_script(self, at: int) -> None:
        if self._script:
            self._edits.append((at, at, self._script))
            self._script = None

    def _rewrite(self, tag: str, attrs: dict[str, str | None]) -> None:
        written = "".join(f" {name}" + ("" if v is None else f'="{html.escape(v)}"') for name, v in attrs.items())
        start = self._offset()
        self._edits.append((start, start + len(self.get_starttag_text() or ""), f"<{tag}{written}>"))

    def _offset(self) -> int:
        line, column = self.getpos()
        return sum(len(each) + 1 for each in self._text.split("\n", line - 1)[: line - 1]) + column


async def with_script(chunks: AsyncIterator[bytes], script: str, widen: Callable[[str], str]) -> AsyncIterator[bytes]:
    """Only the head is held back. `widen` is applied to a policy in a `<meta>` tag."""
    head = _Head(script, widen)
    async for chunk in chunks:
        if head.is_over:
            yield chunk
            continue
        head.take(chunk)
        if head.is_over:
            yield head.edited()
    if not head.is_over:
        yield head.edited()
