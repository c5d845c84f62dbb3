"""Many episodes of `probesite/Tasks-v0` at once, in one server and one Chromium."""

import contextlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from functools import partial
from typing import Any, ClassVar

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space, iterate

from probesite.core.errors import InputError
from probesite.env.gym import TasksEnv

_Step = tuple[dict[str, Any], float, bool, bool, dict[str, Any]]


class TasksVectorEnv(VectorEnv):
    """What `gymnasium.make_vec` gives for `probesite/Tasks-v0`: environments that all take their steps at once.

    It takes the arguments of `TasksEnv`. An environment whose episode has ended starts another on its next step, and
    ignores that step's action.
    """

    metadata: ClassVar[dict[str, Any]] = {**TasksEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # type: ignore[misc]

    def __init__(self, num_envs: int = 1, **options: Any) -> None:
        if num_envs < 1:
            raise InputError(f"Bad num_envs {num_envs!r}. Give 1 or more.")
        self.num_envs, self._options = num_envs, options
        with contextlib.ExitStack() as stack:
            self._envs = [stack.enter_context(TasksEnv(**options)) for _ in range(num_envs)]
            self._threads = stack.enter_context(ThreadPoolExecutor(num_envs, "probesite-vector"))
            self._resources = stack.pop_all()
        first = self._envs[0]
        self.render_mode = first.render_mode
        self.single_observation_space, self.single_action_space = first.observation_space, first.action_space
        self.observation_space = batch_space(first.observation_space, num_envs)
        self.action_space = batch_space(first.action_space, num_envs)
        self._has_ended = [False] * num_envs

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """Start an episode in each. They get `seed`, `seed + 1` and so on, or one each of a list of seeds."""
        count = self.num_envs
        seeds = [None] * count if seed is None else range(seed, seed + count) if isinstance(seed, int) else seed
        observations, *_, infos = self._all(
            [partial(_reset, env, each, options) for env, each in zip(self._envs, self._one_each(seeds), strict=True)]
        )
        return observations, infos

    def step(self, actions: Any) -> tuple[dict[str, Any], Any, Any, Any, dict[str, Any]]:
        """Take a sample of `action_space`, or a list that has an action for each environment."""
        listed = self._one_each(list(iterate(self.action_space, actions)) if isinstance(actions, Mapping) else actions)
        return self._all(
            [
                partial(_reset, env, None, None) if has_ended else partial(env.step, action)
                for env, action, has_ended in zip(self._envs, listed, self._has_ended, strict=True)
            ]
        )

    def render(self) -> tuple[Any, ...]:
        """Return each environment's latest screenshot."""
        return tuple(env.render() for env in self._envs)

    def close_extras(self, **_: Any) -> None:
        """Close each environment."""
        self._resources.close()

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), self.num_envs, **self._options), (), {"spec": self.spec}

    def _one_each(self, given: Sequence[Any]) -> Sequence[Any]:
        if len(given) != self.num_envs:
            raise InputError(f"There are {self.num_envs} environments, and {len(given)} values were given for them.")
        return given

    def _all(self, works: Sequence[Callable[[], _Step]]) -> tuple[dict[str, Any], Any, Any, Any, dict[str, Any]]:
        under_way = [self._threads.submit(work) for work in works]
        wait(under_way)
        seen, rewards, terminated, truncated, each_info = zip(*(each.result() for each in under_way), strict=True)
        self._has_ended = list(np.logical_or(terminated, truncated))
        infos: dict[str, Any] = {}
        for index, info in enumerate(each_info):
            infos = self._add_info(infos, info, index)
        observations = {
            "goal": tuple(each["goal"] for each in seen),
            "screenshot": np.stack([each["screenshot"] for each in seen]),
        }
        return observations, np.array(rewards), np.array(terminated), np.array(truncated), infos


def _reset(env: Any, seed: int | None, options: dict[str, Any] | None) -> _Step:
    observation, info = env.reset(seed=seed, options=options)
    return observation, 0.0, False, False, info
