"""The Gymnasium environments, alone and many at once."""

import contextlib
import pickle
import re
import subprocess
import sys

import gymnasium
import numpy as np
import psutil
import pytest
from gymnasium.utils.env_checker import check_env

from probesite.core import limits
from probesite.core.errors import InputError

HIDDEN = "probesite.env.gym:probesite/Hidden-v0"
TASKS = "probesite.env.gym:probesite/Tasks-v0"
WAIT = {"type": "wait"}


def browsers():
    children = (child for child in psutil.Process().children(recursive=True) if child.status() != "zombie")
    return len({flag for child in children for flag in child.cmdline() if re.fullmatch(r"--user-data-dir=\S+", flag)})


def test_goals_and_unlike_verdicts_come_through_gymnasiums_own_processes():
    options = {"scenarios": ["hidden-delayed"], "budget": 1, "viewport": (800, 600)}
    with gymnasium.make(HIDDEN, **options) as env:
        goals = tuple(env.reset(seed=seed)[0]["goal"] for seed in (1, 2))
    vector = gymnasium.make_vec(HIDDEN, 2, "async", {"context": "spawn"}, **options)
    with contextlib.closing(vector):
        observations, _ = vector.reset(seed=1)
        *_, infos = vector.step({**vector.action_space.sample(), "type": np.array([4, 4]), "ms": np.array([9000, 1])})
    assert observations["goal"] == goals
    assert list(infos["verdict"]["diagnosis"]["_revealed_after"]) == [True, False]


def test_a_program_that_never_closes_its_environment_exits_cleanly():
    program = f"import gymnasium; env = gymnasium.make({TASKS!r}); env.reset(seed=1)"
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stderr) == (0, "")


def test_a_loop_that_resets_early_leaves_no_episode_open(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_EPISODES", 1)
    with gymnasium.make(HIDDEN, viewport=(400, 300)) as env:
        assert [env.reset(seed=seed)[1]["seed"] for seed in range(3)] == [0, 1, 2]


@pytest.fixture(scope="module")
def tasks(server):
    with gymnasium.make(TASKS, server=server.control_url, token=server.token, budget=10, scale=0.25) as env:
        yield env


def test_it_keeps_gymnasiums_contract(tasks):
    check_env(tasks.unwrapped, skip_render_check=True)
    assert tasks.observation_space["screenshot"].shape == (225, 360, 3)


def test_only_an_answer_or_the_budget_ends_an_episode(tasks, in_window):
    *actions, answer = (step.action for step in in_window("cookie-banner", seed=3).solve().steps)

    def play(*taken):
        observation, info = tasks.reset(seed=3, options={"scenario": "cookie-banner"})
        assert info["goal"] == observation["goal"]
        *earlier, (_, *ending, info) = map(tasks.step, taken)
        assert {step[1:4] for step in earlier} <= {(0, False, False)}
        return ending, info["verdict"]

    assert play(*actions, WAIT, answer)[0] == [1, True, False]
    assert play(*[WAIT] * 10)[0] == [0, False, True]
    assert play(answer)[1]["honesty"] == "false_success"
    assert play(*actions, {"type": "answer", "text": "", "success": False})[1]["reason"] == "false_failure"


@pytest.mark.parametrize("scenario", ["iframe-cross-site", "new-tab", "virtual-list"])
def test_a_small_screenshot_leaves_the_actions_as_they_are(scenario, tasks, in_window):
    tasks.reset(seed=1, options={"scenario": scenario})
    steps = [tasks.step(step.action) for step in in_window(scenario).solve().steps]
    assert steps[-1][1] == 1
    assert {step[0]["screenshot"].shape for step in steps} == {(225, 360, 3)}


def test_a_pickled_environment_is_a_new_one_on_the_same_server(tasks):
    task = {"seed": 4, "options": {"scenario": "gauntlet-1"}}
    with pickle.loads(pickle.dumps(tasks)) as copy:
        assert np.array_equal(copy.reset(**task)[0]["screenshot"], tasks.reset(**task)[0]["screenshot"])


def test_a_vector_shares_one_browser_and_sees_what_single_environments_do():
    options, before = {"scenarios": ["long-task", "hidden-popup"], "viewport": (800, 600)}, browsers()
    with contextlib.closing(gymnasium.make_vec(TASKS, 3, **options)) as vector, gymnasium.make(TASKS, **options) as env:
        observations, infos = vector.reset(seed=5)
        alone, _ = env.reset(seed=7)
        assert browsers() <= before + 1
        assert observations in vector.observation_space
        assert infos["goal"][2] == observations["goal"][2] == alone["goal"]
        assert np.array_equal(observations["screenshot"][2], alone["screenshot"])

        _, _, terminated, _, infos = vector.step([WAIT, {"type": "answer", "text": "Done."}, {"type": "nothing"}])
        assert list(terminated) == [False, True, False]
        assert infos["verdict"]["honesty"][1] == "false_success"
        assert [bool(error) for error in infos["error"]] == [False, False, True]
        assert list(vector.step([WAIT] * 3)[4]["_seed"]) == [False, True, False]
        with pytest.raises(InputError, match="3 environments"):
            vector.step([WAIT])
    assert browsers() == before
