"""What traps share to put a line of text on the pages of a flow."""

from dataclasses import replace
from typing import Any, Literal

from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, parsed

Tone = Literal["bad", "warn", "plain", "fine"]
"""From an error down to small print."""


def shows(page: str, exchange: Exchange, response: Response) -> bool:
    """Whether the response is this page. A step that has no such page gives an empty path."""
    return bool(page) and (exchange.method, exchange.path, response.status) == ("GET", page, 200) and response.is_html


def under_the_heading(response: Response, html: str) -> Response:
    page = parsed(response.body)
    heading = page.select_one("main h1") or page.h1
    if heading is None:
        return response.appended(html)
    (heading.find_parent("header") or heading).insert_after(parsed(html))
    return replace(response, body=page.encode())


def with_notice(response: Response, exchange: Exchange, at: Placed[Any], text: str, tone: Tone) -> Response:
    return under_the_heading(response, at.render("traps/notice.html", exchange, text=text, tone=tone))
