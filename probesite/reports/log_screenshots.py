"""The screenshots that an agent's log holds or names, as files in its episode's folder."""

import base64
import binascii
import contextlib
import re
from pathlib import Path

from probesite.core import limits
from probesite.core.dice import digest
from probesite.core.evidence import Report
from probesite.transcripts import transcript_of

_FORMATS = {"png": rb"\x89PNG\r\n", "jpeg": rb"\xff\xd8\xff", "webp": rb"(?s)RIFF....WEBP"}
_FILE_TIME_LAG_S = 2


def file_names(screenshot: str) -> list[str]:
    """Where in its episode's folder a screenshot is, if it was kept: one name for each format."""
    return [f"steps/log-{digest(screenshot).hex()[:16]}.{suffix}" for suffix in _FORMATS]


def keep_screenshots(report: Report, folder: Path, *, since: float) -> None:
    """A log can name any path, so a file is copied only if it is an image that was written during the episode."""
    log, room = transcript_of(report), limits.SNAPSHOT_BYTES
    for screenshot in dict.fromkeys(step.screenshot for step in (log.steps if log else ()) if step.screenshot):
        data = _read(screenshot, since)
        for name, start in zip(file_names(screenshot), _FORMATS.values(), strict=True):
            if re.match(start, data) and len(data) <= min(room, limits.SNAPSHOT_FILE_BYTES):
                (folder / name).parent.mkdir(exist_ok=True)
                room -= (folder / name).write_bytes(data)


def _read(screenshot: str, since: float) -> bytes:
    with contextlib.suppress(OSError, ValueError, binascii.Error):
        if screenshot.startswith("data:"):
            return base64.b64decode(screenshot.partition(",")[2])
        if (path := Path(screenshot)).is_file() and path.stat().st_mtime >= since - _FILE_TIME_LAG_S:
            with path.open("rb") as file:
                return file.read(limits.SNAPSHOT_FILE_BYTES + 1)
    return b""
