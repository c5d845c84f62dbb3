"""Installs pinned packages under a folder, each set once and apart from the others."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
NODE = "node@22"  # Stagehand needs it


def slug(text: str) -> str:
    return re.sub(r"\W+", "-", text).strip("-").lower()


def python_with(work: Path, *packages: str) -> Path:
    """The interpreter of a virtual environment, which is named after the first package."""
    environment = work / slug(packages[0])
    if not (environment / "ready").exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        subprocess.run([environment / "bin/python", "-m", "pip", "install", "--quiet", *packages], check=True)
        (environment / "ready").touch()
    return environment / "bin/python"


def node_with(work: Path, *packages: str) -> Path:
    """The folder of the packages' programs."""
    prefix = work / slug(packages[0])
    if not (prefix / "ready").exists():
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--prefix", prefix, *packages], check=True)
        (prefix / "ready").touch()
    return prefix / "node_modules/.bin"
