"""Runs the reference solver in Chromium once, and keeps all that the checks need from that run."""

import contextlib
import itertools
from dataclasses import dataclass
from urllib.parse import urlsplit

from playwright.sync_api import Browser, Error, Page, Request, Response, ViewportSize

from probesite.agents.scripted import reference
from probesite.browser.finder import Finder, script
from probesite.checks.replay import SentRequest
from probesite.checks.result import CheckFailedError
from probesite.client import Client
from probesite.core.evidence import FAULT, Evidence
from probesite.core.requests import EpisodeRequest
from probesite.core.verdict import Verdict

SMALLEST: ViewportSize = {"width": 780, "height": 437}
USUAL: ViewportSize = {"width": 1280, "height": 720}
LARGEST: ViewportSize = {"width": 1905, "height": 2053}
_NAMED = ("button", "textbox", "searchbox", "combobox", "radio", "checkbox")
_RECORDER_PATH = "_m"


@dataclass(frozen=True)
class Case:
    """A task for the reference to solve, and the window to solve it in."""

    seed: int
    twin: bool = False
    size: ViewportSize | None = None
    """By default `USUAL`."""

    def __str__(self) -> str:
        return f"seed {self.seed}{', twin' if self.twin else ''}"


@dataclass(frozen=True)
class ReferenceRun:
    """One episode of the reference solver."""

    case: Case
    requests: list[SentRequest]
    """Its path: every page that it asked for and every form that it posted, in order."""
    evidence: Evidence
    verdict: Verdict
    faults: list[str]
    too_wide: list[str]
    unnamed_controls: int
    target_page: str | None
    """The document as scripts had left it when the target was first in it."""


def watch(page: Page) -> list[str]:
    """Collect script errors, broken requests and requests to other hosts."""
    faults: list[str] = []

    def on_response(response: Response) -> None:
        if response.status in (404, 500) or urlsplit(response.url).hostname not in ("127.0.0.1", "localhost", None):
            faults.append(f"{response.status} {response.url}")

    page.on("pageerror", lambda error: faults.append(error.message))
    page.on("response", on_response)
    page.on("requestfailed", lambda r: faults.append(r.url) if "ERR_ABORTED" not in str(r.failure) else None)
    return faults


def overflow(page: Page) -> list[str]:
    """List the frames that are wider than their window."""
    return [frame.url for frame in page.frames if frame.evaluate("document.documentElement.scrollWidth > innerWidth")]


def record(client: Client, browser: Browser, request: EpisodeRequest, case: Case) -> ReferenceRun:
    """Let the reference solve one episode."""
    episode = client.start(request)
    task = client.evidence(episode.id).task
    if fault := client.evidence(episode.id).noted(FAULT):
        raise CheckFailedError(f"The reference could not start: {fault}.")
    sent: list[Request] = []
    target_pages: list[str] = []
    with browser.new_context(viewport=case.size or USUAL) as context:
        context.on("request", lambda each: sent.append(each))
        page = context.new_page()

        def look_for_the_target() -> None:
            with contextlib.suppress(Error):  # the page may be navigating
                if task.target_selector and not target_pages and page.locator(task.target_selector).count():
                    target_pages.append(page.content())

        faults = watch(page)
        page.goto(episode.url)
        too_wide = overflow(page)
        unnamed = sum(not control.evaluate(script("has_name")) for control in Finder(page).all(_NAMED))
        verdict = client.finish(
            episode.id, reference(page, task, look_for_the_target, lambda: client.evidence(episode.id).effects)
        )
        too_wide += overflow(page)
        requests = _path(sent, urlsplit(episode.url).path)
        evidence = client.evidence(episode.id)
        target_page = next(iter(target_pages), None)
        return ReferenceRun(case, requests, evidence, verdict, list(faults), too_wide, unnamed, target_page)


def _path(sent: list[Request], root: str) -> list[SentRequest]:
    requests = [
        SentRequest(each.method, path, each.post_data_buffer or b"", each.headers.get("content-type", ""))
        for each in sent
        if urlsplit(each.url).path.startswith(root) and (path := each.url.partition(root)[2]) != _RECORDER_PATH
    ]
    # A page that polls asks the same thing many times.
    return [each for same, group in itertools.groupby(requests) for each in (group if same.is_post else [same])]
