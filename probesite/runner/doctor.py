"""Checks that probesite works on this machine. Each check says what it found, or raises `SetupError`."""

import os
from collections.abc import Callable

from playwright.sync_api import Error, sync_playwright

from probesite.agents.scripted import reference
from probesite.browser.chromium import find_chromium, launch
from probesite.browser.install import carry_out, ways_to_install
from probesite.core.errors import SetupError
from probesite.core.requests import EpisodeRequest
from probesite.server.connection import connect


def check_site() -> str:
    """Start a server, and list its scenarios."""
    with connect() as client:
        return f"both ports answer, with {len(client.scenarios())} scenarios"


def check_browser() -> str:
    """Start Chromium."""
    with sync_playwright() as playwright, launch(playwright) as browser:
        return f"Chromium {browser.version} at {find_chromium(playwright)}"


def install_browser(announce: Callable[[list[str]], None]) -> str:
    """Try one way of installing Chromium after another, until one starts."""
    ways = ways_to_install()
    while True:
        try:
            return check_browser()
        except SetupError as error:
            if os.environ.get("PROBESITE_BROWSER"):
                raise  # it would still be chosen over whatever was installed
            way = next(ways, None)
            if way is None:
                raise SetupError(
                    "No way of installing a browser worked. Install Chromium yourself, and set PROBESITE_BROWSER to it."
                ) from error
        for command in way:
            announce(command)
            carry_out(command)


def check_episode() -> str:
    """Let the reference agent pass one episode."""
    with connect() as client, sync_playwright() as playwright, launch(playwright) as browser:
        scenario = client.scenarios()[0]
        episode = client.start(EpisodeRequest(scenario=scenario.id))
        try:
            page = browser.new_page()
            page.goto(episode.url)
            verdict = client.finish(episode.id, reference(page, client.evidence(episode.id).task))
        except Error as error:
            raise SetupError(f"The browser could not use the site: {error.message.splitlines()[0]}") from error
        clicks = sum(event.type == "click" for event in client.evidence(episode.id).events)
    if verdict.status != "pass" or not clicks:
        raise SetupError(f"The reference agent got {verdict.status}, with {clicks} clicks recorded. {verdict.summary}")
    return f"the reference agent passed {scenario.id}, and its clicks were recorded"
