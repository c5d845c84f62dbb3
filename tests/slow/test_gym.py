"""The Gymnasium environments, alone and many at once."""

import contextlib

import gymnasium
import numpy as np

from probesite.core import limits

HIDDEN = "probesite.env.gym:probesite/Hidden-v0"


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


def test_a_loop_that_resets_early_leaves_no_episode_open(monkeypatch):
    monkeypatch.setattr(limits, "OPEN_EPISODES", 1)
    with gymnasium.make(HIDDEN, viewport=(400, 300)) as env:
        assert [env.reset(seed=seed)[1]["seed"] for seed in range(3)] == [0, 1, 2]
