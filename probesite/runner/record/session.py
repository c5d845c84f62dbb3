"""Opens a user's app through the proxy, waits while the task is done, and writes its scenario file."""

import contextlib
import os
import subprocess
import threading
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from probesite.catalog.scenario_files import read_scenario
from probesite.catalog.starters import require_a_free_id
from probesite.core.errors import InputError, SetupError
from probesite.core.own_app import checked_site, origin_of
from probesite.core.programs import program_path
from probesite.net.urls import require_allowed
from probesite.runner.record.scenario_file import draft_of
from probesite.server.episodes import LAST_REQUEST_GRACE_S
from probesite.server.proxy.capture import capturing

Doer = Callable[[str], None]
"""Is given the URL, and returns once the task is done."""


def record(
    site: str, *, name: str, folder: Path, goal: str | None, origins: Sequence[str], allowed: Sequence[str], do: Doer
) -> tuple[Path, list[str]]:
    """Gives the file, and what its user should know. Whatever can be refused is refused before the task is done."""
    site, *others = map(_checked, (site, *origins))
    proxied = list(dict.fromkeys(map(origin_of, (site, *others))))
    require_allowed(proxied, allowed)
    require_a_free_id(name, folder)
    file = folder / f"{name}.yaml"
    with capturing(site, proxied) as capture:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            file.touch(exist_ok=False)
            file.unlink()
        except OSError as error:
            raise InputError(f"Cannot write to {folder}: {error.strerror}. Change --scenarios-dir.") from error
        do(capture.url)
        time.sleep(LAST_REQUEST_GRACE_S)
    draft = draft_of(capture, name=name, site=site, origins=proxied[1:], goal=goal)
    file.write_text(draft.text, encoding="utf-8")
    try:
        read_scenario(file)
    except InputError as error:
        return file, [*draft.notes, f"It needs mending by hand: {error}"]
    return file, draft.notes


def in_a_browser(url: str, stop: threading.Event) -> None:
    """Returns when the person closes the window, or `stop` is set."""
    from playwright.sync_api import Error, sync_playwright

    from probesite.browser.chromium import launch_for_a_person

    with sync_playwright() as playwright:
        context = launch_for_a_person(playwright).new_context(no_viewport=True)
        page = context.new_page()
        context.on("dialog", lambda _: None)  # with no listener, Playwright would dismiss each before it is seen
        with contextlib.suppress(Error):
            page.goto(url, wait_until="commit")
        while context.pages and context.browser and context.browser.is_connected() and not stop.is_set():
            with contextlib.suppress(Error):
                context.pages[0].wait_for_timeout(200)


def by_a_command(url: str, command: Sequence[str]) -> None:
    arguments = [argument.replace("{url}", url) for argument in command]
    try:
        status = subprocess.run(
            [program_path(arguments[0]), *arguments[1:]], env={**os.environ, "PROBESITE_URL": url}, check=False
        ).returncode
    except OSError as error:
        raise SetupError(f"Cannot start {arguments[0]!r}: {error.strerror}.") from error
    if status:
        raise SetupError(f"{arguments[0]} exited with {status}, so the task may be half done. No file was written.")


def _checked(url: str) -> str:
    try:
        return checked_site(url)
    except ValueError as error:
        raise InputError(f"Bad URL. {error}.") from error
