"""The tutorial, the README and the guides' examples, carried out as they are written on the page."""

import json
import re
import sys

import pytest

from tests.support import ROOT
from tests.support.manual import blocks, patched, run_console, shell, shows
from tools.python_reference import SECTIONS, public_names


def test_the_tutorial_works_as_written(tmp_path):
    agent = tmp_path / "agent.py"
    for language, text in blocks("docs/start/tutorial.md"):
        if language == "python":
            agent.write_text(text)
        elif language == "diff":
            agent.write_text(patched(agent.read_text(), text))
        elif language == "json":
            episodes = json.loads((tmp_path / "first/results.json").read_text())["episodes"]
            assert json.loads(text).items() <= episodes[0]["verdict"].items()
        else:
            assert language == "console"
            run_console(text, tmp_path)
    assert json.loads((tmp_path / "fixed/results.json").read_text())["summary"]["passed"] == 3


def test_the_readmes_example_prints_what_it_shows(tmp_path):
    """The tests' own environment stands in for the one that `make browser` installs."""
    (_, commands), (_, output), *_ = blocks("README.md")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    for name in ("Makefile", "examples"):
        (tmp_path / name).symlink_to(ROOT / name)
    installed = "make --assume-old=.venv/installed"
    done = shell("set -e\n" + re.sub(r"^make\b", installed, commands, flags=re.MULTILINE), tmp_path)
    assert done.returncode == 0, done.stderr
    assert shows(done.stdout, [" ".join(output.split())]), done.stdout


def test_the_readmes_other_targets_start_what_it_says():
    """Other tests run those programs, so this only asks `make` what it would do."""
    _, _, (_, commands) = blocks("README.md")
    done = shell("set -e\n" + re.sub(r"^make\b", "make --dry-run", commands, flags=re.MULTILINE), ROOT)
    assert done.returncode == 0, done.stderr
    assert shows(done.stdout, [".venv/bin/probesite demo", ".venv/bin/probesite serve", ".venv/bin/pytest ..."])


def test_the_python_guides_examples_run(tmp_path):
    whole_suite, one_episode, _ = (text for _, text in blocks("docs/guides/python.md"))
    (tmp_path / "example.py").write_text(whole_suite + one_episode)
    done = shell("python example.py", tmp_path)
    assert done.returncode == 0, done.stderr
    assert shows(done.stdout, ["0 ...", "fail ..."]), done.stdout


@pytest.mark.parametrize("name", ["run", "serve", "connect", "Client", "Dice", "Goals", "Tool"])
def test_a_docstrings_example_runs(name, server, tmp_path):
    [example] = [each.example for _, _, sources in SECTIONS for each in public_names(sources) if each.name == name]
    (tmp_path / "example.py").write_text(example.replace("http://127.0.0.1:8401", server.control_url))
    done = shell(f"PROBESITE_TOKEN={server.token} python example.py", tmp_path)
    assert done.returncode == 0, done.stderr
