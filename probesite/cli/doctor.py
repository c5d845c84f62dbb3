import os
import platform
import shlex
from collections.abc import Callable
from typing import Annotated

from typer import Exit, Option

from probesite import __version__
from probesite.core.errors import ProbesiteError, SetupError


def doctor(
    install_browser: Annotated[
        bool,
        Option("--install-browser", help="If no browser starts, get Playwright's, else the system's package."),
    ] = False,
) -> None:
    """Check that probesite works on this machine."""
    print(f"probesite {__version__}, Python {platform.python_version()}, {platform.system()}", flush=True)
    site_works = _check("site", _site)
    browser_works = _check("browser", _installed_browser if install_browser else _browser)
    if not (site_works and browser_works and _check("episode", _episode)):
        raise Exit(SetupError.exit_status)


def _check(name: str, look: Callable[[], str]) -> bool:
    try:
        print(f"ok      {name}: {look()}", flush=True)
    except ProbesiteError as error:
        print(f"FAILED  {name}: {error}", flush=True)
        return False
    return True


def _site() -> str:
    from probesite.server.connection import connect

    with connect() as client:
        return f"both ports answer, with {len(client.scenarios())} scenarios"


def _browser() -> str:
    from playwright.sync_api import sync_playwright

    from probesite.browser.chromium import find_chromium, launch

    with sync_playwright() as playwright, launch(playwright) as browser:
        return f"Chromium {browser.version} at {find_chromium(playwright)}"


def _installed_browser() -> str:
    from probesite.browser.install import carry_out, ways_to_install

    ways = ways_to_install()
    while True:
        try:
            return _browser()
        except SetupError as error:
            if os.environ.get("PROBESITE_BROWSER"):
                raise  # it would still be chosen over whatever was installed
            way = next(ways, None)
            if way is None:
                raise SetupError(
                    "No way of installing a browser worked. Install Chromium yourself, and set PROBESITE_BROWSER to it."
                ) from error
        for command in way:
            print(f"Running: {shlex.join(command)}", flush=True)
            carry_out(command)


def _episode() -> str:
    from playwright.sync_api import Error, sync_playwright

    from probesite.agents.scripted import reference
    from probesite.browser.chromium import launch
    from probesite.core.requests import EpisodeRequest
    from probesite.server.connection import connect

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
