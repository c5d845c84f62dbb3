"""Reads the code blocks of the manual's pages, and carries them out as a reader would."""

import os
import re
import subprocess
import sys
from pathlib import Path

from tests.support import ROOT


def blocks(page):
    """Each fenced block of a page, as its language and its text."""
    return re.findall(r"^```(\w*)\n(.*?)^```$", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


def shell(script, cwd):
    """Runs a script in bash, as if the tests' virtual environment were active."""
    env = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}", "COLUMNS": "400"}
    return subprocess.run(
        ["bash", "-c", script], cwd=cwd, env=env, capture_output=True, text=True, timeout=300, check=False
    )


def shows(output, shown):
    """Whether the output has the lines that a page shows, in order. Spacing is free, and `...` is any text."""
    lines = iter(" ".join(line.split()) for line in output.splitlines())
    patterns = (".*".join(re.escape(" ".join(part.split())) for part in line.split("...")) for line in shown)
    return all(any(re.fullmatch(pattern, line) for line in lines) for pattern in patterns)


def run_console(block, cwd):
    """Runs the lines that start with `$`. The other lines must be in the output, and the last command must succeed."""
    lines = block.splitlines()
    done = shell("\n".join(line[2:] for line in lines if line.startswith("$ ")), cwd)
    assert done.returncode == 0, done.stderr
    assert shows(done.stdout, [line for line in lines if not line.startswith("$ ")]), f"{block}\n{done.stdout}"


def patched(text, diff):
    """The text after a `diff` block, whose old lines must be in it exactly once."""
    old, new = ("".join(f"{line[1:]}\n" for line in diff.splitlines() if line[:1] != other) for other in "+-")
    assert text.count(old) == 1, old
    return text.replace(old, new)
