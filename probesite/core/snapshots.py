"""Snapshots: what an episode's pages looked like. They come from the page, so nothing in them is to be trusted."""

import gzip
from typing import Annotated

from pydantic import Field

from probesite.core.model import Model

Number = Annotated[int, Field(ge=0, lt=2**31)]
Name = Annotated[str, Field(max_length=200)]


class Element(Model):
    """An element, a document or a shadow root. It names other nodes by their numbers in its table."""

    tag: str
    ns: str | None = None
    attrs: dict[str, str] = Field(default_factory=dict)
    children: tuple[Number, ...] = ()
    shadow: Number | None = None
    document: Number | None = None
    """What a frame of the same origin shows."""
    place: Name | None = None
    """For a frame of another origin, the `place` of the snapshots that it sends itself."""
    sheets: tuple[Number, ...] = ()
    quirks: bool = False
    url: str | None = None
    """Of its style sheet or image. For a document, what its relative URLs start from."""
    image: Number | None = None
    size: tuple[float, float] | None = None
    display: str | None = None
    outline: str | None = None
    value: str | None = None
    label: str | None = None
    checked: bool | None = None
    scroll: tuple[float, float] | None = None
    states: tuple[str, ...] = ()
    """The pseudo-classes that it matches, such as `hover`."""


Node = str | Element


class Snapshot(Model):
    """A document at one instant."""

    table: Name
    root: Number
    page: Name
    seq: Number
    """With `page`, the last event before it."""
    own: bool
    """It is that event's own picture, and not one of what the page did afterwards."""
    after_s: float
    viewport: tuple[int, int]
    place: Name = ""
    """Empty for a tab's own document. `/0/1` is the second frame of its first frame."""
    point: tuple[float, float] | None = None
    box: tuple[float, float, float, float] | None = None
    """The left, top, width and height of what the event hit."""
    dark: bool = False
    scrollbar: bool = False
    cut: bool = False
    """The page had more nodes than are kept."""


class SnapshotPart(Model):
    """The nodes that are new to a table, from the number `start` on. A snapshot's last part holds the snapshot."""

    table: Name
    start: Number
    nodes: tuple[Node, ...]
    snapshot: Snapshot | None = None


class PageFile(Model):
    """A style sheet, an image or a font."""

    path: str
    media_type: str
    data: str
    """The text of a style sheet or an SVG image, and base64 for the rest."""


class Snapshots(Model):
    """What an episode's pages looked like, with the files that it takes to show them again."""

    steps: tuple[Snapshot, ...] = ()
    tables: dict[str, tuple[Node, ...]] = Field(default_factory=dict)
    """The nodes of each load of a page. Snapshots of one page share those that did not change."""
    files: tuple[PageFile, ...] = ()
    cut: bool = False
    """The episode reached the limit, and its later snapshots were not kept."""


def packed(model: Model) -> bytes:
    """As JSON, in gzip."""
    return gzip.compress(model.model_dump_json(exclude_defaults=True).encode(), 6, mtime=0)


def is_text(media_type: str) -> bool:
    return media_type in ("text/css", "image/svg+xml")
