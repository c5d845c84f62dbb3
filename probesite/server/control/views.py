"""Renders the dashboard's pages."""

from collections.abc import Sequence
from datetime import UTC, datetime
from typing import Any

from fastapi.responses import HTMLResponse, Response

from probesite.reports.inert import inert
from probesite.reports.timeline import Moment
from probesite.sdk.templating import templates
from probesite.server.control.paging import Paging

STEPS_LISTED = 300


def render(template: str, /, *, status: int = 200, **context: Any) -> Response:
    html = templates.get_template(f"dashboard/{template}.html").render(context, when=_when)
    return HTMLResponse(inert(html), status, headers={"Cache-Control": "no-store"})


def paged_steps(moments: Sequence[Moment], paging: Paging) -> dict[str, Any]:
    """A page of an episode's timeline, and which page of the whole has the step that broke."""
    broke = next((index for index, moment in enumerate(moments) if moment.broke), None)
    return {
        "steps": paging.of(moments, STEPS_LISTED, lambda each: f"{each.logged or ''} {each.text} {each.broke or ''}"),
        "broke_on_page": None if broke is None else broke // STEPS_LISTED + 1,
    }


def _when(timestamp: float) -> str:
    return f"{datetime.fromtimestamp(timestamp, UTC):%Y-%m-%d %H:%M} UTC"
