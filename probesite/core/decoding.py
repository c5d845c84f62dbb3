"""Bytes to text, for the files that people edit or save by hand: YAML, CSV and HTML that declares no encoding."""

import codecs
from pathlib import Path

from probesite.core.errors import InputError


def decode(data: bytes) -> str:
    """UTF-8, or UTF-16 where a byte-order mark says so (PowerShell's `>`). Else Windows-1252, if it is all that."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        has_valid_utf8 = not data.decode("utf-8", "ignore").isascii()
        return data.decode("utf-8-sig" if has_valid_utf8 else "cp1252", "replace")


def read_text(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}.") from error
