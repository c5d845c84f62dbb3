"""Serves `/static/`."""

import os
from pathlib import Path
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from probesite.core.assets import assets

# Not the system's table: Windows often maps `.js` to plain text, and a browser then refuses to run a module.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".woff2": "font/woff2",
}


class Assets(StaticFiles):
    def __init__(self, *, cache_control: str | None = None) -> None:
        super().__init__()
        self._headers = {"Cache-Control": cache_control} if cache_control else {}

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        file = assets().get(path.replace(os.sep, "/"))
        return (str(file), file.stat()) if file else ("", None)

    def file_response(self, full_path: str | os.PathLike[str], *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(full_path, *args, **kwargs)
        response.headers.update(self._headers)
        response.headers["content-type"] = _TYPES[Path(full_path).suffix]
        return response
