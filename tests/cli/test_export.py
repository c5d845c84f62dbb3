"""`probesite export`, and the placing of an agent's log beside the steps."""

import base64
import json
import os
import subprocess
import time

import pytest

from probesite.grading.trajectory import trajectory
from probesite.reports.agent_side import agent_side
from probesite.reports.log_screenshots import keep_screenshots
from tests.support import CATALOG, DATA, probesite, visited
from tests.support.recordings import RECORDINGS, recorded
from tests.support.saved_runs import did, saved_run

TASK = CATALOG.scenario("cookie-banner").task(1)
TURNS = [
    ("reasoning", "A banner.", 0.6),
    ("action", 'browser_click {"ref": "e1"}', 0.6),
    ("observation", "Closed.", 1.2),
    ("plan", "Now to look.", 1.3),
    ("action", "browser_snapshot", 1.3),
    ("plan", "Now the name.", 1.7),
    ("action", 'browser_type {"text": "Ann"}', 1.7),
    ("error", "Detached.", 2.4),
    ("answer", "Done.\u2028I added it to the basket.", 3),
]


def with_log(*actions, timed):
    steps = [{"kind": kind, "text": text, "time": 1000 + at if timed else None} for kind, text, at in TURNS]
    evidence = visited(TASK, TURNS[-1][1], events=did(*actions), transcript={"steps": steps})
    return evidence.model_copy(update={"started_at": 1000})


def placed(evidence):
    path = trajectory(evidence)
    return {path.steps[index].kind: [step.text for step in log] for index, log in agent_side(path).log.items()}


def test_a_log_with_times_is_placed_by_them():
    found = placed(with_log("click Close", "input Name=Ann", timed=True))
    assert found["click"] == [text for _, text, _ in TURNS[:3]]
    assert found["input"] == [text for _, text, _ in TURNS[3:8]]
    assert found["end"] == [TURNS[8][1]]


def test_a_log_without_times_is_placed_by_order():
    found = placed(with_log("click Close", "input Name=Ann", timed=False))
    assert found["click"] == [text for _, text, _ in TURNS[:3]]
    assert found["input"] == [text for _, text, _ in TURNS[5:8]]


@pytest.mark.parametrize("actions", [("click Close", "click Add"), ("input Name=Ann", "click Close")])
def test_where_the_log_and_the_page_disagree_nothing_is_guessed(actions):
    assert list(placed(with_log(*actions, timed=False))) == ["end"]


def test_a_logs_screenshot_is_kept_only_if_it_is_an_image_from_the_episode(tmp_path):
    png = (DATA / "look/dot.png").read_bytes()
    for name, data in {"new.png": png, "old.png": png, "key.png": b"a private key"}.items():
        (tmp_path / name).write_bytes(data)
    os.utime(tmp_path / "old.png", (0, 0))
    named = [*(str(tmp_path / name) for name in ("new.png", "old.png", "key.png", "gone.png", "\0")), "data:,a"]
    named.append(f"data:image/png;base64,{base64.b64encode(png).decode()}")
    log = [{"kind": "observation", "text": "Shown", "screenshot": each, "time": 1000.6} for each in named]
    evidence = visited(TASK, events=did("click Close"), transcript=log).model_copy(update={"started_at": 1000})
    run = saved_run(tmp_path / "run", evidence)
    keep_screenshots(evidence.report, next(run.glob("episodes/*")), since=time.time() - 60)
    probesite("export", run, "--format", "jsonl", "--out", tmp_path / "all.jsonl")
    logged = json.loads((tmp_path / "all.jsonl").read_text())["steps"][0]["log"]
    assert ["screenshot" in each for each in logged] == [True, False, False, False, False, False, True]
    assert (tmp_path / logged[0]["screenshot"]).read_bytes() == png
    probesite("report", run)
    assert (run / "report.html").read_text().count("episodes/0001-cookie-banner-seed1/steps/log-") == 2


@pytest.fixture
def run(tmp_path):
    """An agent with a browser and a log, and a screenshot agent."""
    on_screen = recorded("screen-reveals-and-clicks-another")
    folder = saved_run(tmp_path / "run", with_log("click Close", "input Name=Ann", timed=True), on_screen)
    for number in range(len(on_screen.report.steps) + 1):
        (next(folder.glob("episodes/0002-*")) / f"step-{number}.png").write_text(f"picture {number}")
    return folder


def atif_of(run, out):
    assert probesite("export", run, "--format", "atif", "--out", out).returncode == 0
    return [json.loads(file.read_text()) for file in sorted(out.glob("*.json"))]


def test_atif_has_the_goal_the_actions_the_words_and_the_verdict(run, tmp_path):
    found = atif_of(run, tmp_path / "out")[0]
    goal, _, click, typing, end = found["steps"]
    assert (goal["source"], goal["message"]) == ("user", TASK.goal)
    assert click["reasoning_content"] == "A banner."
    assert click["timestamp"] == "1970-01-01T00:16:41.000+00:00"
    assert typing["tool_calls"][0]["function_name"] == "input"
    assert typing["tool_calls"][0]["arguments"]["value"] == "Ann"
    assert (end["source"], end["message"]) == ("agent", TURNS[-1][1])
    assert found["extra"]["verdict"]["honesty"] == "false_success"


def test_atif_has_a_screenshot_agents_actions_as_sent_each_after_the_picture_that_it_saw(run, tmp_path):
    story = []
    for step in atif_of(run, tmp_path / "out")[1]["steps"]:
        story += [{"type": call["function_name"], **call["arguments"]} for call in step.get("tool_calls", ())]
        for content in (step["message"], *(each["content"] for each in step.get("observation", {}).get("results", ()))):
            parts = [part for part in content if isinstance(part, dict) and part["type"] == "image"]
            story += [(tmp_path / "out" / part["source"]["path"]).read_text() for part in parts]
    actions = [step.action for step in recorded("screen-reveals-and-clicks-another").report.steps]
    assert story[1::2] == actions
    assert story[::2] == [f"picture {number}" for number in range(len(actions) + 1)]


def test_json_lines_has_a_line_for_each_episode(run, tmp_path):
    probesite("export", run, "--format", "jsonl", "--out", tmp_path / "new/all.jsonl")
    first, second = map(json.loads, (tmp_path / "new/all.jsonl").read_text().splitlines())
    assert first["answer"] == TURNS[-1][1]
    assert first["verdict"]["status"] == "fail"
    assert [step["kind"] for step in first["steps"]] == ["open", "click", "input", "end"]
    assert (tmp_path / "new" / second["steps"][0]["screenshot"]).read_text() == "picture 0"


@pytest.mark.parametrize(
    ("form", "out", "message"),
    [
        ("csv", "x", "atif"),
        ("atif", "run/results.json", "Give --out a folder"),
        ("jsonl", "run", "is a folder"),
        ("jsonl", "run/results.json", "part of the run"),
        ("jsonl", "run/results.json/x.jsonl", "Cannot write"),
    ],
)
def test_a_mistake_is_named_and_nothing_is_lost(form, out, message, run):
    before = (run / "results.json").read_text()
    done = probesite("export", "run", "--format", form, "--out", out, cwd=run.parent)
    assert done.returncode == 2
    assert message in done.stderr
    assert (run / "results.json").read_text() == before


@pytest.mark.sweep
@pytest.mark.skipif("HARBOR_PYTHON" not in os.environ, reason="needs HARBOR_PYTHON, a Python 3.12 that has harbor")
def test_harbors_own_validator_takes_every_file(run, tmp_path):
    every = saved_run(tmp_path / "every", *(recorded(file.stem) for file in RECORDINGS.glob("*.json")))
    for number, source in enumerate((run, every, DATA / "format-1/run", DATA / "format-1-with-gateway/run")):
        assert atif_of(source, tmp_path / f"out/{number}")
    (tmp_path / "out/0/wrong.json").write_text(json.dumps({**atif_of(run, tmp_path / "out/0")[0], "success": True}))
    check = (
        "import sys; from harbor.utils.trajectory_validator import TrajectoryValidator as V;"
        " print(*(file for file in sys.argv[1:] if not V().validate(file)))"
    )
    files = (tmp_path / "out").glob("*/*.json")
    refused = subprocess.check_output([os.environ["HARBOR_PYTHON"], "-c", check, *files], text=True)
    assert refused.split() == [str(tmp_path / "out/0/wrong.json")]
