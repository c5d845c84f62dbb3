"""Serves `/static/`."""

import os
from typing import Any

from starlette.responses import Response
from starlette.staticfiles import StaticFiles

from probesite.core.assets import assets


class Assets(StaticFiles):
    def __init__(self, *, cache_control: str | None = None) -> None:
        super().__init__()
        self._headers = {"Cache-Control": cache_control} if cache_control else {}

    def lookup_path(self, path: str) -> tuple[str, os.stat_result | None]:
        file = assets().get(path.replace(os.sep, "/"))
        return (str(file), file.stat()) if file else ("", None)

    def file_response(self, *args: Any, **kwargs: Any) -> Response:
        response = super().file_response(*args, **kwargs)
        response.headers.update(self._headers)
        return response
