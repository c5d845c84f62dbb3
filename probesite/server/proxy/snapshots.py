"""What a snapshot of a user's app needs beyond the rest: its secrets masked, and its files copied as they pass."""

import contextlib
import re
import zlib
from collections.abc import AsyncIterator, Callable

from probesite.core import limits
from probesite.core.secrets import HIDDEN, is_secret_name, looks_like_a_token, safe_path
from probesite.core.snapshots import Node

_OF_THE_LOOK = re.compile(r"class|style|id|for|type|name|role|slot|part|autocomplete|placeholder|alt|data-k")
_LONGEST_DATA = 200  # a longer value is a script's data, which may hold anything, and no style depends on it
_ORIGIN = re.compile(r"\w+://[^/]*")
_MASK = "••••••••"


def masked(node: Node) -> Node:
    """Without the values whose names or shapes say that they are secret. The known secrets are hidden elsewhere."""
    if isinstance(node, str):
        return node
    names = (node.label, *(node.attrs.get(name) for name in ("name", "id", "placeholder")))
    changed: dict[str, object] = {}
    if node.value and any(name and is_secret_name(name) for name in names):
        changed["value"] = _MASK
    if node.url and node.tag == "#document":
        origin = found[0] if (found := _ORIGIN.match(node.url)) else ""
        changed["url"] = origin + safe_path(node.url.removeprefix(origin))
    elif node.url:
        changed["url"] = safe_url(node.url)
    if node.ns is None:  # a drawing is all long values
        changed["attrs"] = {name: HIDDEN if _is_secret(name, value) else value for name, value in node.attrs.items()}
    return node.model_copy(update=changed)


def _is_secret(name: str, value: str) -> bool:
    if _OF_THE_LOOK.fullmatch(name) or not value:
        return False
    holds_one = is_secret_name(value) and bool(re.search(r"[:=]", value))  # as {"X-CSRF-Token": "…"} does
    return is_secret_name(name) or looks_like_a_token(value) or holds_one or len(value) > _LONGEST_DATA


def safe_url(url: str) -> str:
    """Without the parts of its query that sign it."""
    path, _, query = url.partition("?")
    kept = "&".join(pair for pair in query.split("&") if pair and not is_secret_name(pair.partition("=")[0]))
    return f"{path}?{kept}" if kept else path


async def copied(
    chunks: AsyncIterator[bytes], encoding: str | None, keep: Callable[[bytes], None]
) -> AsyncIterator[bytes]:
    """Passes a reply on as it comes, and keeps it once it is whole."""
    body = bytearray()
    async for chunk in chunks:
        if len(body) <= limits.SNAPSHOT_FILE_BYTES:
            body += chunk
        yield chunk
    with contextlib.suppress(zlib.error):
        if encoding in ("gzip", "deflate"):
            body = bytearray(zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(body, limits.SNAPSHOT_FILE_BYTES + 1))
        if encoding in (None, "identity", "gzip", "deflate"):
            keep(bytes(body))
