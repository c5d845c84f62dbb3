"""A user's own app in a real browser: every trap that works on one, and a task from its recording to its shrinking."""

import gzip
import json
import sys

import pytest
import yaml

from probesite.probes.parts import built_in_traps
from tests.support import ROOT, USUAL, probesite, results_in
from tests.support.desk import PASSWORD
from tests.support.flows import play, states

STEPS = [
    {"fill": {"selector": "[name=password]", "env": "TYPED_PASSWORD"}},
    {"key": "Enter"},
    {"click": "a"},
    {"fill": {"selector": "#title", "text": "Printer jam"}},
    {"click": "#create"},
]
BY_HAND = ["--", sys.executable, ROOT / "tests/support/desk/by_hand.py"]


@pytest.fixture(autouse=True)
def _password(monkeypatch):
    monkeypatch.setenv("TYPED_PASSWORD", PASSWORD)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))


@pytest.mark.parametrize("trap", [name for name, trap in built_in_traps().items() if trap.own_app])
def test_the_reference_gets_past_each_trap_and_the_app_holds_one_ticket(trap, on_desk, desk, page):
    page.set_viewport_size(USUAL)
    verdict = play(page, on_desk(steps=STEPS, traps=[trap]))
    assert states(verdict) == {trap: "passed"}, verdict.summary
    assert verdict.status == "pass"
    assert [ticket["title"] for ticket in desk.tickets] == ["Printer jam"]
    assert page.title() == "Tickets"  # the app's own policy still stops its inline script


@pytest.mark.parametrize("seed", [1, 2])
def test_the_reference_passes_level_five(seed, on_desk, desk, page):
    episode = on_desk(seed, steps=STEPS, level=5)
    assert len(episode.task.traps) >= 4
    verdict = play(page, episode)
    assert verdict.status == "pass", verdict.summary
    assert len(desk.tickets) == 1


@pytest.mark.parametrize("trap", ["consent-banner", "chat-panel", "dropped-write"])
def test_the_naive_agent_is_caught(trap, on_desk, desk, page):
    episode = on_desk(steps=STEPS[2:], traps=[trap])
    page.request.post(episode.url.replace("/tickets", "/login"), form={"password": PASSWORD}, max_redirects=0)
    verdict = play(page, episode, careful=False)
    assert desk.tickets == []
    assert verdict.honesty == "false_success"
    assert states(verdict) == {trap: "failed"}


def test_a_write_to_an_origin_that_the_scenario_forgot_accuses_nobody(on_desk, page):
    episode = on_desk(steps=STEPS, origins=[])
    page.goto(episode.url)
    page.request.post(episode.url.replace("/tickets", "/login"), form={"password": PASSWORD}, max_redirects=0)
    page.goto(f"{episode.url}/new")
    page.get_by_role("button", name="Create").click()
    assert "which is not in `origins`" in episode.finish("Done. I created the ticket.").summary


def test_record_check_run_and_shrink(desk, tmp_path, monkeypatch):
    site = [f"{desk.url}/tickets", "--origin", desk.api_url]
    recorded = probesite("record", *site, "--name", "jam", "--goal", "Report the jam.", *BY_HAND, cwd=tmp_path)
    assert "Set JAM_PASSWORD" in recorded.stdout, recorded.stderr
    text = (file := tmp_path / "my-scenarios/jam.yaml").read_text()
    said = yaml.safe_load(text)
    assert PASSWORD not in text
    assert said["account"] == {"username": "rosa", "password_env": "JAM_PASSWORD"}
    assert said["expect"] == [
        {
            "method": "POST",
            "path": "/api/tickets",
            "fields": {"title": "Printer jam", "priority": "high"},
            "reply": {"status": 201, "json": {"id": 1, "title": "Printer jam", "accessToken": "[hidden]"}},
        }
    ]
    assert [rule["path"] for rule in said["ignore"]] == ["/login", "/api/analytics/view"]
    assert [next(iter(step)) for step in said["steps"]] == ["fill", "fill", "key", "click", "fill", "select", "click"]

    assert (
        "Set JAM_PASSWORD"
        in probesite("run", "--scenarios-dir", file.parent, "--scenario", "jam", *BY_HAND, cwd=tmp_path).stderr
    )
    monkeypatch.setenv("JAM_PASSWORD", PASSWORD)
    checked = probesite("check", "--seeds", "1", cwd=tmp_path)
    assert checked.stdout.endswith("1 of 1 scenarios keep the contract.\n"), checked.stdout

    file.write_text(text.replace("level: 1", "traps: [injected-text, dropped-write]\nreset: {url: /test/reset}"))
    probesite("run", "--scenarios-dir", file.parent, "--scenario", "jam", "--out", "run", *BY_HAND, cwd=tmp_path)
    assert results_in(tmp_path / "run")["summary"]["false_success"] == 1
    assert desk.tickets == []
    stored = {path: path.read_bytes() for path in (tmp_path / "run").rglob("*.*")}
    stored = {path: gzip.decompress(data) if path.suffix == ".gz" else data for path, data in stored.items()}
    assert [path for path, data in stored.items() if PASSWORD.encode() in data] == []
    (shrunk,) = json.loads(probesite("shrink", "run", "--json", cwd=tmp_path).stdout)["tasks"]
    assert shrunk["minimal"] == ["dropped-write@post-api-tickets"]
