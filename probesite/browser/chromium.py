"""Finds a Chromium and starts it quietly."""

import logging
import os
import shutil
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Error, Playwright

from probesite.core.errors import SetupError

_log = logging.getLogger(__name__)
_ON_PATH = (
    "chromium-headless-shell",
    "chrome-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_NO_BACKGROUND_TRAFFIC = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--no-first-run",
    "--disable-quic",
)
# With these, the same actions give the same pixels.
_REPEATABLE = ("--disable-partial-raster", "--disable-smooth-scrolling")
_LEAN = (
    # Our pages need no GPU, and emulating one takes a fifth of an episode.
    "--disable-gpu",
    "--disable-software-rasterizer",
    # No frame is drawn until all of it is ready.
    "--run-all-compositor-stages-before-draw",
    # A tab keeps its compositor from page to page. This replaces Playwright's own flag, so it names that feature too.
    "--enable-features=CDPScreenshotNewSurface,RenderDocument:level/crashed-frame",
)
_MEND = "Run `probesite doctor --install-browser`, or set PROBESITE_BROWSER to a Chromium."


def find_chromium(playwright: Playwright, *, with_a_window: bool = False) -> str:
    """`PROBESITE_BROWSER`, else Playwright's own, else one on PATH, the headless shell first."""
    if named := os.environ.get("PROBESITE_BROWSER"):
        if found := shutil.which(named):
            return found
        raise SetupError(
            f"PROBESITE_BROWSER is {named!r}, which is not a program. Point it at a Chromium, or unset it."
        )
    if Path(playwright.chromium.executable_path).exists():
        return playwright.chromium.executable_path
    for name in _ON_PATH:
        if (found := shutil.which(name)) and not (with_a_window and "headless" in name):
            return found
    mend = "Install Chromium or Chrome, or use --no-browser." if with_a_window else _MEND
    raise SetupError(f"No browser was found. {mend}")


def launch_options(playwright: Playwright) -> dict[str, Any]:
    path = find_chromium(playwright)
    return {
        # Left to itself, Playwright starts its own headless shell, which is quicker than its full browser.
        "executable_path": None if path == playwright.chromium.executable_path else path,
        "args": [*_NO_BACKGROUND_TRAFFIC, *_REPEATABLE, *_LEAN],
        "handle_sigint": False,  # the runner decides what Ctrl-C ends, and in what order
    }


def launch(playwright: Playwright) -> Browser:
    options = launch_options(playwright)
    _log.debug("Starting the browser %s", find_chromium(playwright))
    try:
        return playwright.chromium.launch(**options)
    except Error as error:
        cause = error.message.splitlines()[0]
        raise SetupError(f"The browser {find_chromium(playwright)} did not start ({cause}). {_MEND}") from error


def launch_for_a_person(playwright: Playwright) -> Browser:
    path = find_chromium(playwright, with_a_window=True)
    try:
        return playwright.chromium.launch(
            executable_path=path, headless=False, args=_NO_BACKGROUND_TRAFFIC, handle_sigint=False
        )
    except Error as error:
        mend = "If there is no screen here, use --no-browser and open the URL yourself."
        raise SetupError(f"The browser {path} did not open a window. {mend}") from error
