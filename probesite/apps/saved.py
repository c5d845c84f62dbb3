"""A user's saved HTML page: its controls, its target, and the files beside it that may be served."""

import functools
import mimetypes
import re
import zlib
from dataclasses import dataclass
from pathlib import Path

from bs4 import BeautifulSoup, Tag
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


@dataclass(frozen=True)
class SavedPage:
    html: str
    checksum: int
    target: int
    """Where its tag begins in the text, as for the others."""
    label: str
    others: tuple[int, ...]
    switched_off: tuple[int, ...]
    head: int

    def stamped(self, site: Content, head: str) -> str:
        """The page's own text, with a key on the target and on controls like it, so that none stands out."""
        others = Dice("keys", 0, site["salt"]).sample(self.others, min(len(self.others), _MOST_KEYED))
        edits = {_name_end(self.html, at): f' data-k="{control_key(site, at)}"' for at in (self.target, *others)}
        edits |= {at + 1: "param data-was-" for at in self.switched_off} | {self.head: head}
        pieces, done = [], 0
        for at in sorted(edits):
            pieces += [self.html[done:at], edits[at]]
            done = at
        return "".join([*pieces, self.html[done:]])


def read_page(path: Path, selector: str) -> SavedPage:
    try:
        status = path.stat()
        if status.st_size > limits.SAVED_PAGE_BYTES:
            raise FieldError(["page"], f"{path.name} is over {limits.megabytes(limits.SAVED_PAGE_BYTES)}.")
        return _parsed(path, selector, status.st_mtime_ns, status.st_size)
    except OSError as error:
        raise FieldError(["page"], f"Cannot read {path}: {error.strerror}.") from error


def asset(page: Path, relative: str) -> tuple[bytes, str] | None:
    """A style, script, image, font or page in the page's own folder. Never a scenario file, which holds the answer."""
    try:
        path = (page.parent / relative).resolve()
        if not path.is_relative_to(page.parent) or path == page or not path.is_file():
            return None
        name = path.name.removesuffix(".download")  # as Chrome names the scripts that it saves
        kind = _TYPES.get(Path(name).suffix.lower()) or mimetypes.guess_type(name)[0] or ""
        is_hidden = any(part.startswith(".") for part in path.relative_to(page.parent).parts)
        return (path.read_bytes(), kind) if not is_hidden and kind.startswith((*_ASSET_TYPES, *_ASSET_KINDS)) else None
    except (OSError, ValueError, RuntimeError):
        return None


@functools.lru_cache(32)
def _parsed(path: Path, selector: str, *_version: int) -> SavedPage:
    html = decode(path.read_bytes()).replace("\r\n", "\n")
    soup = BeautifulSoup(html, "html.parser")
    lines = [0, *(found.end() for found in re.finditer("\n", html))]

    def start(tag: Tag) -> int:
        return lines[(tag.sourceline or 1) - 1] + (tag.sourcepos or 0)

    try:
        found = soup.select(selector)
    except (SelectorSyntaxError, NotImplementedError, ValueError) as error:
        raise FieldError(["target"], f"{selector!r} is not a CSS selector: {str(error).splitlines()[0]}") from error
    if len(found) != 1:
        raise FieldError(
            ["target"], f"{selector!r} matches {len(found)} elements in {path.name}, and has to match one."
        )
    target = found[0]
    inside = {id(tag) for tag in (target, *target.find_all(), *target.parents)}
    others = [tag for tag in soup.select(f"{_CONTROLS}, {target.name.rpartition(':')[2]}") if id(tag) not in inside]
    words = target.get("aria-label") or target.get_text(" ", strip=True) or target.get("value") or target.name
    opening = re.match(r"(?:\s|<!--.*?-->|<\?xml[^>]*>)*(?:<!doctype[^>]*>)?", html, re.IGNORECASE | re.DOTALL)
    return SavedPage(
        html=html,
        checksum=zlib.crc32(html.encode()),
        target=start(target),
        label=" ".join(str(words).split())[:60],
        others=tuple(map(start, others)),
        switched_off=tuple(map(start, soup.select(_SWITCHED_OFF))),
        head=opening.end() if opening else 0,
    )


def _name_end(html: str, start: int) -> int:
    found = re.compile(r"<[^\s/>]*").match(html, start)
    return found.end() if found else start
