"""A user's saved HTML page: its controls, its target, and the files beside it that may be served."""

import codecs
import functools
import mimetypes
import re
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from bs4 import BeautifulSoup, Tag
from bs4.dammit import EncodingDetector
from soupsieve import SelectorSyntaxError

from probesite.core import limits
from probesite.core.decoding import decode
from probesite.core.dice import Dice
from probesite.core.errors import FieldError
from probesite.sdk.web import Content, control_key

_CONTROLS = "a, button, input:not([type=hidden]), select, textarea, summary, [role], [onclick], [tabindex]"
_MOST_KEYED = 150  # the recorder looks at each of them on every event
# These would stop the recorder, turn the page's links elsewhere, or make the browser call another host.
_SWITCHED_OFF = (
    "base, meta[http-equiv=content-security-policy i], meta[http-equiv=refresh i],"
    " link[rel~=preconnect i], link[rel~=dns-prefetch i], link[rel~=prerender i]"
)
_ASSET_TYPES = (
    "text/css",
    "text/html",
    "text/javascript",
    "application/javascript",
    "application/json",
    "application/wasm",
)
_ASSET_KINDS = ("image/", "font/", "audio/", "video/")
_TYPES = {".woff": "font/woff", ".woff2": "font/woff2", ".ttf": "font/ttf", ".otf": "font/otf", ".webp": "image/webp"}
_LINKED = {
    "link[rel~=stylesheet i][href]": "text/css",
    "script[src]": "text/javascript",
    "iframe[src], frame[src]": "text/html",
    "img[src]": "image/png",  # a browser tells one kind of bitmap from another by its bytes
}
_IMPORT = re.compile(rb"""@import\s+(?:url\(\s*)?["']?([^"')\s;]+)""")
# Browsers read these names as the larger encodings that grew out of them.
_SUPERSETS = {
    "ascii": "cp1252",
    "iso8859-1": "cp1252",
    "iso8859-9": "cp1254",
    "shift_jis": "cp932",
    "euc_kr": "cp949",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
}
_WEB_NAMES = {"x-sjis": "cp932", "windows-31j": "cp932", "windows-874": "cp874", "x-gbk": "gbk"}


@dataclass(frozen=True)
class SavedPage:
    html: str
    encoding: str | None
    """The one that it declares, which its styles and scripts share."""
    checksum: int
    target: int | None
    """Where its tag begins in the text, as for the others. None if a script makes it, or it is in a frame."""
    label: str
    others: tuple[int, ...]
    switched_off: tuple[int, ...]
    linked: Mapping[Path, str]
    """The media type of each file that it uses, by the use. A browser saves many without a telling name."""

    def stamped(self, site: Content, head: str) -> str:
        """The page's own text, with a key on the target and on controls like it, so that none stands out."""
        others = Dice("keys", 0, site["salt"]).sample(self.others, min(len(self.others), _MOST_KEYED))
        keyed = others if self.target is None else [self.target, *others]
        keys = {_name_end(self.html, at): f' data-k="{control_key(site, at)}"' for at in keyed}
        return _edited(self.html, head, self.switched_off, keys)


def read_page(path: Path, selector: str) -> SavedPage:
    try:
        status = path.stat()
        if status.st_size > limits.SAVED_PAGE_BYTES:
            raise FieldError(["page"], f"{path.name} is over {limits.megabytes(limits.SAVED_PAGE_BYTES)}.")
        return _parsed(path, selector, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise FieldError(["page"], f"Cannot read {path}: {error.strerror}.") from error


def with_head(html: str, head: str) -> str:
    """Another page of the folder, such as a frame's, with the recorder in it."""
    html = html.replace("\r\n", "\n")
    return _edited(html, head, _starts(html, BeautifulSoup(html, "html.parser").select(_SWITCHED_OFF)), {})


def asset(page_path: Path, page: SavedPage, relative: str) -> tuple[bytes, str] | None:
    """A style, script, image, font or page in the page's own folder, with text as UTF-8. Never a scenario file."""
    path = _beside(page_path, page_path.parent, relative)
    if path is None:
        return None
    name = path.name.removesuffix(".download")  # as Chrome names the scripts that it saves
    kind = _TYPES.get(Path(name).suffix.lower()) or mimetypes.guess_type(name)[0] or ""
    if page.linked.get(path) == "text/css" or not kind.startswith((*_ASSET_TYPES, *_ASSET_KINDS)):
        kind = page.linked.get(path, "")
    try:
        body = path.read_bytes() if kind else b""
    except OSError:
        return None
    if kind.startswith("text/"):
        own = _declared(body) if kind == "text/html" else None
        body = _text(body, own or page.encoding).encode()
    return (body, kind) if kind else None


def _beside(page: Path, folder: Path, relative: str) -> Path | None:
    """The file, if it is in the page's folder and may be served. A scenario's file holds the answer."""
    try:
        path = (folder / relative).resolve()
        if not path.is_relative_to(page.parent) or path == page or not path.is_file():
            return None
    except (OSError, ValueError, RuntimeError):
        return None
    is_hidden = any(part.startswith(".") for part in path.relative_to(page.parent).parts)
    return None if is_hidden or path.suffix.lower() in (".yaml", ".yml") else path


@functools.lru_cache(32)
def _parsed(path: Path, selector: str, *_version: int) -> SavedPage:
    data = path.read_bytes()
    encoding = _declared(data)
    html = _text(data, encoding).replace("\r\n", "\n")
    soup = BeautifulSoup(html, "html.parser")
    target = _target(soup, selector, path.name)
    inside = {id(tag) for tag in (target, *target.find_all(), *target.parents)} if target else set()
    alike = f"{_CONTROLS}, {target.name.rpartition(':')[2]}" if target else _CONTROLS
    words = target and (
        target.get("aria-label") or target.get_text(" ", strip=True) or target.get("value") or target.name
    )
    return SavedPage(
        html=html,
        encoding=encoding,
        # Revisions and open episodes rest on this, so it does not depend on what the page declares.
        checksum=zlib.crc32(decode(data).replace("\r\n", "\n").encode()),
        target=_starts(html, [target])[0] if target else None,
        label=" ".join(str(words or "the target").split())[:60],
        others=_starts(html, [tag for tag in soup.select(alike) if id(tag) not in inside]),
        switched_off=_starts(html, soup.select(_SWITCHED_OFF)),
        linked=_linked(path, soup),
    )


def _target(soup: BeautifulSoup, selector: str, name: str) -> Tag | None:
    try:
        found = soup.select(selector)
    except (SelectorSyntaxError, NotImplementedError, ValueError) as error:
        raise FieldError(["target"], f"{selector!r} is not a CSS selector: {str(error).splitlines()[0]}") from error
    may_come = soup.select_one("script, iframe, frame, [onclick], [onload]") is not None
    if len(found) > 1 or not (found or may_come):
        raise FieldError(["target"], f"{selector!r} matches {len(found)} elements in {name}, and has to match one.")
    return found[0] if found else None


def _linked(page: Path, soup: BeautifulSoup) -> dict[Path, str]:
    """What the page links, and what its frames link and its style sheets import."""

    def links(markup: BeautifulSoup) -> list[tuple[str, str]]:
        tags = [(tag, kind) for selector, kind in _LINKED.items() for tag in markup.select(selector)]
        styles = "".join(style.string or "" for style in markup.select("style"))
        return [*((str(tag.get("src") or tag.get("href")), kind) for tag, kind in tags), *imports(styles.encode())]

    def imports(sheet: bytes) -> list[tuple[str, str]]:
        return [(url.decode(errors="replace"), "text/css") for url in _IMPORT.findall(sheet)]

    found: dict[Path, str] = {}
    waiting = [(page, *link) for link in links(soup)]
    while waiting:
        source, url, kind = waiting.pop()
        path = _beside(page, source.parent, unquote(re.split("[?#]", url)[0]))
        if path is None or path in found:
            continue
        found[path] = kind
        if kind == "text/css":
            waiting += [(path, *link) for link in imports(path.read_bytes())]
        elif kind == "text/html":
            data = path.read_bytes()
            waiting += [(path, *link) for link in links(BeautifulSoup(_text(data, _declared(data)), "html.parser"))]
    return found


def _declared(data: bytes) -> str | None:
    """The encoding that a page's `<meta>` names, if Python has it."""
    name = EncodingDetector.find_declared_encoding(data, is_html=True, search_entire_document=True) or ""
    try:
        name = codecs.lookup(_WEB_NAMES.get(name, name)).name
        is_for_html = b"<a>".decode(name, "replace") == "<a>"
    except (LookupError, ValueError):
        return None
    return _SUPERSETS.get(name, name) if is_for_html and not name.startswith("utf") else None


def _text(data: bytes, encoding: str | None) -> str:
    """A byte-order mark outranks the declared encoding. So does UTF-8: a serialised page keeps its old `<meta>`."""
    is_utf8 = not data.isascii() and data.decode("utf-8", "ignore").encode() == data
    if encoding is None or is_utf8 or EncodingDetector.strip_byte_order_mark(data)[1]:
        return decode(data)
    return data.decode(encoding, "replace")


def _starts(html: str, tags: Iterable[Tag]) -> tuple[int, ...]:
    lines = [0, *(found.end() for found in re.finditer("\n", html))]
    return tuple(lines[(tag.sourceline or 1) - 1] + (tag.sourcepos or 0) for tag in tags)


def _edited(html: str, head: str, switched_off: Iterable[int], edits: Mapping[int, str]) -> str:
    opening = re.match(r"(?:\s|<!--.*?-->|<\?xml[^>]*>)*(?:<!doctype[^>]*>)?", html, re.IGNORECASE | re.DOTALL)
    edits = {**edits, **{at + 1: "param data-was-" for at in switched_off}, opening.end() if opening else 0: head}
    pieces, done = [], 0
    for at in sorted(edits):
        pieces += [html[done:at], edits[at]]
        done = at
    return "".join([*pieces, html[done:]])


def _name_end(html: str, start: int) -> int:
    found = re.compile(r"<[^\s/>]*").match(html, start)
    return found.end() if found else start
