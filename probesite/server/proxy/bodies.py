"""A request's body, passed on as it arrives. Only so much of it is held, to read its fields from."""

import json
import re
from collections.abc import AsyncIterator, Callable, Mapping
from urllib.parse import parse_qsl

from python_multipart.exceptions import FormParserError
from python_multipart.multipart import MultipartParser, parse_options_header

from probesite.core import limits
from probesite.core.fields import flattened, from_pairs

_FORM, _MULTIPART = b"application/x-www-form-urlencoded", b"multipart/form-data"


class RequestBody:
    def __init__(self, chunks: AsyncIterator[bytes], headers: Mapping[str, str]) -> None:
        self._chunks, self._start, self.is_whole = chunks, b"", False
        self._type, options = parse_options_header(headers.get("content-type", ""))
        self._is_encoded = headers.get("content-encoding", "identity") != "identity"
        self._parts = _Parts(options[b"boundary"]) if self._type == _MULTIPART and b"boundary" in options else None

    async def read_start(self) -> None:
        """Read it whole, or else as far as the limit."""
        async for chunk in self._chunks:
            self._start += self._seen(chunk)
            if len(self._start) > limits.PROXIED_BODY_BYTES:
                return
        self.is_whole = True

    def content(self, translate: Callable[[bytes], bytes]) -> bytes | AsyncIterator[bytes]:
        """What the app is sent. An uploaded file is never changed."""
        if not self.is_whole:
            return self._all()
        is_text = self._type == _FORM or b"json" in self._type
        return translate(self._start) if is_text and not self._is_encoded else self._start

    def fields(self, translate: Callable[[bytes], bytes] = lambda data: data) -> dict[str, str] | None:
        """The fields that have arrived, with a file as its name. None if it is in no form that can be read."""
        if self._parts and not self._is_encoded:
            return self._parts.fields()
        if not self.is_whole or self._is_encoded:
            return None
        data = translate(self._start)
        try:
            # A page's script often sends JSON under another type.
            parsed = json.loads(data)
            return flattened(parsed) if isinstance(parsed, dict | list) else None
        except (ValueError, RecursionError):
            is_a_form = self._type == _FORM or not data
            return from_pairs(parse_qsl(data.decode(errors="replace"), keep_blank_values=True)) if is_a_form else None

    async def _all(self) -> AsyncIterator[bytes]:
        yield self._start
        async for chunk in self._chunks:
            yield self._seen(chunk)

    def _seen(self, chunk: bytes) -> bytes:
        if self._parts:
            self._parts.feed(chunk)
        return chunk


class _Parts:
    """Reads a multipart body as it streams past, and keeps none of its files."""

    def __init__(self, boundary: bytes) -> None:
        self._parts: list[tuple[bytearray, bytearray]] = []
        self._room, self._is_readable = limits.PROXIED_BODY_BYTES, True
        self._parser = MultipartParser(
            boundary,
            {
                "on_part_begin": self._begin,
                "on_header_value": lambda data, start, end: self._keep(0, data[start:end]),
                "on_header_end": lambda: self._keep(0, b"\n"),
                "on_part_data": lambda data, start, end: self._keep(1, data[start:end]),
            },
        )

    def feed(self, chunk: bytes) -> None:
        try:
            if self._is_readable:
                self._parser.write(chunk)
        except FormParserError:
            self._is_readable = False

    def fields(self) -> dict[str, str] | None:
        pairs = []
        for headers, value in self._parts:
            disposition = re.search(rb"(?im)^form-data.*", headers)
            _, options = parse_options_header(disposition[0] if disposition else b"")
            name, text = options.get(b"name", b""), options.get(b"filename", bytes(value))
            pairs.append((name.decode(errors="replace"), text.decode(errors="replace")))
        return from_pairs(pairs) if self._is_readable else None

    def _begin(self) -> None:
        self._parts.append((bytearray(), bytearray()))

    def _keep(self, half: int, data: bytes) -> None:
        if half == 0 or b"filename=" not in self._parts[-1][0]:
            self._room -= len(data)
            self._is_readable &= self._room >= 0
            self._parts[-1][half].extend(data if self._is_readable else b"")
