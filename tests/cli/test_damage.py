"""A damaged run's folder gets one line that names the file, and an agent cannot damage a run with what it leaves."""

import json
import shutil

import pytest

from tests.support import probesite, results_in, visitor

TASKS = ("--scenario", "cookie-banner", "--seeds", "1-2")
DAMAGE = {
    "no episodes": lambda episodes: episodes.clear(),
    "another folder": lambda episodes: episodes[0].update(folder="episodes/elsewhere"),
    "another number": lambda episodes: episodes[0].update(folder=episodes[0]["folder"].replace("0001", "0009")),
    "another model": lambda episodes: episodes[0].update(model="other"),
    "one twice": lambda episodes: episodes.append(episodes[0]),
}


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder = tmp_path_factory.mktemp("sound") / "run"
    answer = {
        "answer": "Done \x1b[2J\u202egnirts\x00. I added it.",
        "cost_usd": 1e308,
        "actions": 10**400,
    }
    assert probesite("run", *TASKS, "--out", folder, *visitor("say", json.dumps(answer))).returncode == 0
    return folder


@pytest.fixture
def run(sound, tmp_path):
    return shutil.copytree(sound, tmp_path / "run")


def assert_names(done, file):
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == 1
    assert str(file) in done.stderr


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_results_that_contradict_themselves_are_refused(damage, run):
    results = results_in(run)
    damage(results["episodes"])
    (run / "results.json").write_text(json.dumps(results))
    assert_names(probesite("report", run), run / "results.json")
    assert_names(probesite("merge", run, "--out", run.parent / "merged"), run / "results.json")


def test_merge_refuses_evidence_that_is_cut_short(run):
    file = next(run.glob("episodes/*/evidence.json"))
    file.write_bytes(file.read_bytes()[:500])
    assert_names(probesite("merge", run, "--out", run.parent / "merged"), file)
    assert not (run.parent / "merged").exists()
    assert probesite("report", run).returncode == 0


def test_figures_that_cannot_be_true_are_left_out_with_a_note(sound):
    episode = results_in(sound)["episodes"][0]
    assert episode["cost_usd"] is None
    assert episode["actions"] is None
    assert any("left out (cost_usd, actions" in note for note in episode["verdict"]["notes"])


def test_control_and_direction_characters_are_written_as_escapes(sound):
    written = "".join((sound / name).read_text() for name in ("report.html", "results.csv", "summary.md", "junit.xml"))
    assert set(written) & set("\x1b\u202e\x00") == set()
    assert "\\u202egnirts" in written


@pytest.mark.parametrize("kind", ["folder", "fifo"])
def test_a_result_that_is_no_file_is_noted(kind, tmp_path):
    probesite("run", "--scenario", "cookie-banner", "--out", tmp_path / "run", *visitor(kind))
    assert "it is a folder, a pipe or a device" in results_in(tmp_path / "run")["episodes"][0]["verdict"]["notes"][0]


def test_what_a_daemon_writes_after_its_agent_has_gone_is_not_kept(tmp_path):
    probesite("run", *TASKS, "--jobs", 1, "--out", tmp_path / "run", *visitor("leave-a-writer", tmp_path / "written"))
    assert (tmp_path / "written").exists()
    assert [path.read_text() for path in tmp_path.glob("run/episodes/*/stderr.txt")] == ["Starting.\n"] * 2
