"""Shows an episode's filmstrip in a browser, and compares it with the live page."""

import io

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests.support import wait_for

_ONLY_THE_PICTURE = """
    .film-mark { display: none; }
    .film-window .film-page iframe { position: fixed; inset: 0; z-index: 9; scale: 1 !important; }
"""


def settled(page, client, episode):
    """Waits until the server has a snapshot from after the last event."""

    def has_one():
        page.wait_for_timeout(160)
        last = [event for event in episode.evidence().events if event.type != "request"][-1]
        return any((s.page, s.seq, s.own) == (last.page, last.seq, False) for s in client.snapshots(episode.id).steps)

    wait_for(has_one)


def open_filmstrip(page, server, episode):
    page.goto(f"{server.control_url}/episodes/{episode.id}?token={server.token}")
    page.locator(".film").scroll_into_view_if_needed()
    return drawn(page)


def drawn(page, side=0):
    """The rebuilt page of the chosen step."""
    stage = page.locator(".film-stage:visible").nth(side)
    expect(stage).to_have_attribute("aria-busy", "false", timeout=20_000)
    return stage.frame_locator("iframe")


def go_to(page, step):
    page.get_by_role("tab", name=step).last.click()
    return drawn(page)


def share_that_differs(live, page):
    """Of the pixels of a screenshot of the live page, and of the chosen step at its actual size."""
    style = page.add_style_tag(content=_ONLY_THE_PICTURE)
    one, other = (Image.open(io.BytesIO(png)).convert("L") for png in (live, page.screenshot()))
    style.evaluate("style => style.remove()")
    return sum(ImageChops.difference(one, other).histogram()[40:]) / (one.width * one.height)
