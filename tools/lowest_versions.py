"""Prints pip constraints that hold each direct dependency at the lowest version that pyproject.toml declares.

python tools/lowest_versions.py [EXTRA ...]
"""

import re
import sys
import tomllib
from pathlib import Path


def lowest(requirement: str) -> str:
    if not re.fullmatch(r"[\w.-]+>=[\d.]+", requirement):
        raise SystemExit(f"pyproject.toml: {requirement!r} should be a name and a lower bound, such as httpx>=0.27.")
    return requirement.replace(">=", "==")


if __name__ == "__main__":
    project = tomllib.loads((Path(__file__).parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = [requirement for extra in sys.argv[1:] for requirement in project["optional-dependencies"][extra]]
    print(*map(lowest, [*project["dependencies"], *extras]), sep="\n")
