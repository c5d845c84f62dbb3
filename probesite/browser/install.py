"""Installs a browser: Playwright's download where that works, else the system's package."""

import contextlib
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator

_DOWNLOAD_TIMEOUT_S = 600

# Recommended packages would bring a desktop's daemons. A font is among them, so it is named.
_APT = "apt-get install -y -qq --no-install-recommends fonts-liberation"
_DNF = "dnf install -y --setopt=install_weak_deps=False liberation-sans-fonts"

# By package manager, the commands of each way to try, in order.
_SYSTEM_PACKAGES: dict[str, list[list[str]]] = {
    "apt-get": [["apt-get update -qq", f"{_APT} chromium-headless-shell"], [f"{_APT} chromium"]],
    "dnf": [[f"{_DNF} chromium"]],
    "pacman": [["pacman -S --noconfirm chromium"]],
    "apk": [["apk add chromium"]],
}


def ways_to_install() -> Iterator[list[list[str]]]:
    """Each way is a list of commands. The caller stops at the first after which a browser starts."""
    yield [[sys.executable, "-m", "playwright", "install", "chromium"]]
    as_root = ["sudo"] if hasattr(os, "geteuid") and os.geteuid() != 0 else []
    for manager, ways in _SYSTEM_PACKAGES.items():
        if shutil.which(manager):
            for way in ways:
                yield [[*as_root, *command.split()] for command in way]


def carry_out(command: list[str]) -> None:
    """Its status is not looked at: the test of an installation is whether a browser starts."""
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    with contextlib.suppress(OSError, subprocess.TimeoutExpired):
        subprocess.run(command, env=environment, timeout=_DOWNLOAD_TIMEOUT_S, check=False)
