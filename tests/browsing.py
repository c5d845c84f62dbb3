"""Checks on a page that is open in Chromium."""

from urllib.parse import urlsplit


def watch(page):
    """Collects script errors, broken requests and requests to other hosts."""
    faults = []
    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("response", lambda r: r.status in (404, 500) and faults.append(f"{r.status} {r.url}"))
    page.on("request", lambda r: urlsplit(r.url).hostname not in ("127.0.0.1", "localhost") and faults.append(r.url))
    return faults


def overflow(page):
    return [frame.url for frame in page.frames if frame.evaluate("document.documentElement.scrollWidth > innerWidth")]


def target_state(page, episode):
    """How the target stands, by the recorder's own check. One that has yet to arrive is "absent"."""
    look = "(selector) => { const e = document.querySelector(selector); return e ? sight.stateOf(e) : 'absent' }"
    return page.evaluate(look, episode.task.target_selector)
