"""Renders the dashboard's pages."""

from typing import Any

from fastapi.responses import HTMLResponse, Response

from probesite.reports.inert import inert
from probesite.sdk.templating import templates


def render(template: str, /, *, status: int = 200, **context: Any) -> Response:
    html = templates.get_template(f"dashboard/{template}.html").render(context)
    return HTMLResponse(inert(html), status, headers={"Cache-Control": "no-store"})
