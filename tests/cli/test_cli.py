"""The other commands, and bad input to all of them."""

import json
import os
import socket
import subprocess
import sys

import pytest

from probesite.client import Client
from tests.support import SUCCESS, Episode, command, probesite, wait_for

PROBES = """iframe shadow-dom cookie-banner below-the-fold false-negative silent-give-up oscillation model-swap
long-task reasoning-visibility""".split()  # noqa: SIM905
NO_BROWSER = {"PROBESITE_BROWSER": "no-such-browser"}


def test_list():
    listing = json.loads(probesite("list", "--json").stdout)

    def suite(name):
        return [entry["id"] for entry in listing if name in entry["suites"]]

    assert suite("probes") == PROBES
    assert suite("smoke") == PROBES[:7]
    assert len(suite("variants")) == 6
    assert len(suite("all")) == len(listing)
    assert "long-task" not in probesite("list", "--suite", "smoke").stdout


def test_claim():
    assert json.loads(probesite("claim", "--json", input="").stdout)["claim"] == "none"
    assert (
        probesite("claim", input="I looked. It was unsuccessful.").stdout
        == "failure\nRead from: It was unsuccessful.\n"
    )


def test_help_imports_nothing_heavy():
    code = "import sys, probesite.cli; print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert not {"playwright", "fastapi", "sqlalchemy", "pydantic"} & set(modules)


@pytest.mark.parametrize(
    ("arguments", "variables", "status", "words"),
    [
        ("run --agent naive --scenario ifram", {}, 2, "Did you mean 'iframe'"),
        ("run --agent naive --scenario smoke", {}, 2, "--suite smoke"),
        ("run --agent naive --suite everything", {}, 2, "Choose from: all"),
        ("run --agent naive --seeds 9-1", {}, 2, "runs backwards"),
        ("run --agent naive --timeout nan", {}, 2, "above 0"),
        ("run --agent naive --set wait=1", {}, 2, "Did you mean 'wait_s'"),
        ("run --agent naive --set wait_s=soon", {}, 2, "valid number"),
        ("run --agent referee", {}, 2, "Did you mean 'reference'"),
        ("run", {}, 2, "No agent was given"),
        ("run --agent naive -- true", {}, 2, "Give one of them"),
        ("run --out file/run -- true", {}, 2, "Cannot write to file/run"),
        ("run --server http://127.0.0.1:1 -- true", {"PROBESITE_TOKEN": ""}, 2, "PROBESITE_TOKEN"),
        ("run -- no-such-agent", {}, 3, "Command not found"),
        ("run --agent reference", NO_BROWSER, 3, "PROBESITE_BROWSER"),
        ("demo", {"PROBESITE_BROWSER": "false"}, 3, "doctor --install-browser"),
        ("regrade .", {}, 2, "no results.json"),
        ("serve --port 0 --control-port 0 --db nowhere/a.db", {}, 2, "no folder nowhere"),
        ("serve --port 0 --control-port 0 --public-url site:8400", {}, 2, "not a base URL"),
    ],
)
def test_bad_input_gets_one_message_and_leaves_nothing_behind(arguments, variables, status, words, tmp_path):
    (tmp_path / "file").touch()
    done = probesite(*arguments.split(), cwd=tmp_path, env={**os.environ, **variables})
    assert done.returncode == status, done.stderr
    assert done.stdout == "", done.stderr
    assert len(done.stderr.splitlines()) == 1, done.stderr
    assert words in done.stderr
    assert [path.name for path in tmp_path.iterdir()] == ["file"]


def test_a_port_in_use_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = probesite("serve", "--port", 0, "--control-port", port, cwd=tmp_path)
    assert done.returncode == 3
    assert f"Port {port} is in use" in done.stderr
    assert "--control-port" in done.stderr


def test_serve_needs_no_browser_and_loses_nothing_when_killed(tmp_path, http):
    def serve(name):
        arguments = command("serve", "--port", 0, "--control-port", 0, "--ready-file", name)
        environment = {**os.environ, **NO_BROWSER, "PROBESITE_TOKEN": "t0ken"}
        process = subprocess.Popen(arguments, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True)
        wait_for((tmp_path / name).exists)
        return process, json.loads((tmp_path / name).read_text())

    process, ready = serve("first.json")
    try:
        assert set(ready) == {"site_url", "control_url", "token"}
        assert ready["token"] == "t0ken"
        assert f"{ready['control_url']}/?token=t0ken" in process.stdout.readline()
        episode = Episode(Client(ready["control_url"], "t0ken"), http, "cookie-banner", twin=True)
        item = next(p for p in episode.task.content["site"]["products"] if p["name"] in episode.goal)
        episode.post("basket", add=item["id"])
        process.kill()
        process.wait()

        process, ready = serve("second.json")
        assert item["name"] in http.get(f"{ready['site_url']}/e/{episode.id}/basket").text
        finish = f"{ready['control_url']}/api/episodes/{episode.id}/finish"
        verdict = http.post(finish, json={"answer": SUCCESS}, headers={"Authorization": "Bearer t0ken"}).json()
        assert verdict["status"] == "pass"
    finally:
        process.terminate()
    assert process.wait(30) == 0


def test_doctor():
    healthy, broken = probesite("doctor"), probesite("doctor", env={**os.environ, **NO_BROWSER})
    assert healthy.returncode == 0
    assert healthy.stdout.count("\nok ") == 3
    assert broken.returncode == 3
    assert "FAILED  browser" in broken.stdout
