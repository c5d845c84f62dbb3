"""Runs the reference solver in Chromium, and keeps the requests that reach the site."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any
from unittest import mock

from playwright.sync_api import Browser, sync_playwright
from starlette.datastructures import Headers
from starlette.types import ASGIApp, Message, Receive, Scope, Send

import probesite
from probesite.agents.scripted import reference
from probesite.browser.chromium import launch
from probesite.probes.hidden import APPS, load_obstacle
from probesite.server.episodes import Episodes
from probesite.server.site.app import site_app
from tools.pins.paths import OWN_SCENARIOS, TIME_SCALE, ReferencePath, Request, effects_digest, write_paths


class _Recorder:
    """Listens at the server, since a browser does not show the bytes of a file that it uploads."""

    def __init__(self) -> None:
        self.requests: dict[str, list[Request]] = defaultdict(list)

    def site_app(self, episodes: Episodes, *args: Any, **kwargs: Any) -> ASGIApp:
        app = site_app(episodes, *args, **kwargs)

        async def recording(scope: Scope, receive: Receive, send: Send) -> None:
            found = re.fullmatch(r"/e/(\w+)/(?!_m$)(.*)", scope["path"]) if scope["type"] == "http" else None
            if not found:
                return await app(scope, receive, send)
            headers, query = Headers(scope=scope), scope["query_string"].decode()
            request = Request(
                at=episodes.clock(episodes.get(found[1])),
                method=scope["method"],
                url=f"{found[2]}?{query}" if query else found[2],
                second_host=headers["host"].startswith("localhost"),
                content_type=headers.get("content-type", ""),
            )
            self.requests[found[1]].append(request)

            async def received() -> Message:
                message = await receive()
                request.body += message.get("body", b"").decode("latin-1")
                return message

            async def sent(message: Message) -> None:
                request.status = message.get("status", request.status)
                await send(message)

            return await app(scope, received, sent)

        return recording


def record(scenarios: Sequence[str]) -> None:
    recorder = _Recorder()
    with (
        mock.patch("probesite.server.hosting.site_app", recorder.site_app),
        probesite.serve(scenarios_dir=OWN_SCENARIOS) as site,
        sync_playwright() as playwright,
        launch(playwright) as browser,
    ):
        settings = {info.id: info.settings for info in site.scenarios()}
        for scenario in scenarios:
            obstacle = settings[scenario].get("obstacle")
            # The seeds take the apps in turn, and each round moves every app on to its next style.
            last_seed = len(APPS) * len(load_obstacle(obstacle).styles) if obstacle else 2
            cases = [*((seed, False) for seed in range(1, last_seed + 1)), (1, True)]
            write_paths(scenario, [_solve(site, browser, recorder, scenario, *case) for case in cases])
            print(f"Recorded {scenario}", flush=True)


def _solve(
    site: probesite.Site, browser: Browser, recorder: _Recorder, scenario: str, seed: int, twin: bool
) -> ReferencePath:
    episode = site.start(scenario, seed=seed, twin=twin, time_scale=TIME_SCALE)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(episode.url)
        closing = reference(page, episode.evidence().task)
    episode.assert_passes(closing.answer, success=closing.success, reasoning=closing.reasoning)
    return ReferencePath(seed, twin, recorder.requests[episode.id], effects_digest(episode))
