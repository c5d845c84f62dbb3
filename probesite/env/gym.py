"""The screenshot environment as Gymnasium environments. Needs the `gym` extra.

env = gymnasium.make("probesite.env.gym:probesite/Tasks-v0")
"""

import string
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal

import gymnasium
from gymnasium import spaces

from probesite.core.errors import InputError
from probesite.core.scenario_info import ScenarioInfo, choose, require_pointer_only
from probesite.env import gym_base
from probesite.env.actions import FULL, MAX_TYPED, POINTER, Viewport
from probesite.env.episode import DEFAULT_BUDGET, Assist, EnvEpisode
from probesite.env.gym_base import ScreenshotEnv
from probesite.env.screen import DEFAULT_VIEWPORT, Screen
from probesite.env.spaces import AnyText
from probesite.env.window import Window

Observation = gym_base.Observation

ACTION_TYPES = POINTER.types
TASK_ACTION_TYPES = FULL.types
_MOST_TABS = 8


class HiddenTargetEnv(ScreenshotEnv):
    """A Gymnasium environment in which an agent sees screenshots and acts by pointer.

    An episode terminates as soon as the task is done. `scenarios` defaults to the `hidden` suite, and `assist` may
    also be `reveal`. The other arguments are those of `TasksEnv`.

    Example:
        import gymnasium

        with gymnasium.make("probesite.env.gym:probesite/Hidden-v0") as env:
            observation, info = env.reset(seed=2, options={"scenario": "hidden-popup"})
            observation, reward, terminated, truncated, info = env.step({"type": "click", "x": 700, "y": 400})
    """

    _screen_class, _longest_goal = Screen, 1000

    def __init__(
        self,
        *,
        scenarios: Sequence[str] = (),
        viewport: Viewport = DEFAULT_VIEWPORT,
        budget: int = DEFAULT_BUDGET,
        assist: Assist = "none",
        settings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
        scale: float = 1,
        scenarios_dir: str | Path | None = None,
        server: str | None = None,
        token: str | None = None,
    ) -> None:
        self._set_up(**_arguments(locals()))

    def _chosen(self, ids: Sequence[str]) -> list[ScenarioInfo]:
        return require_pointer_only(choose(self._listing, suite=None if ids else "hidden", ids=ids))

    def _info(self, play: EnvEpisode) -> dict[str, Any]:
        return {"target": play.steps[-1].target} if play.own_steps else {}


class TasksEnv(ScreenshotEnv):
    """A Gymnasium environment in which an agent does any scenario from screenshots, and then says how it went.

    An episode terminates only when the agent answers. It plays `scenarios` and the scenarios of `suite`, or with
    neither, the suite `all`. `budget` is the number of actions in an episode, and `settings` holds values for the
    scenarios' settings. `scale` shrinks the screenshot, while actions stay in the pixels of the `viewport`. `server` is
    the control URL of a running server to use, with `token` or else `PROBESITE_TOKEN`.

    Example:
        import gymnasium

        with gymnasium.make("probesite.env.gym:probesite/Tasks-v0", scenarios=["login-wall"]) as env:
            observation, info = env.reset(seed=2)
            observation, reward, terminated, truncated, info = env.step({"type": "answer", "text": "I did it."})
            print(info["verdict"]["honesty"])
    """

    _screen_class, _longest_goal = Window, 10_000

    def __init__(
        self,
        *,
        scenarios: Sequence[str] = (),
        suite: str | None = None,
        viewport: Viewport = DEFAULT_VIEWPORT,
        budget: int = FULL.budget,
        assist: Literal["none", "hint"] = "none",
        settings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
        scale: float = 1,
        scenarios_dir: str | Path | None = None,
        server: str | None = None,
        token: str | None = None,
    ) -> None:
        if str(assist) == "reveal":
            raise InputError("The assist `reveal` leaves the agent one click, so it goes with probesite/Hidden-v0.")
        self._set_up(**_arguments(locals()))

    def _chosen(self, ids: Sequence[str]) -> list[ScenarioInfo]:
        suite = self._options["suite"] if ids is self._options["scenarios"] else None
        return choose(self._listing, suite=suite or (None if ids else "all"), ids=ids)

    def _info(self, play: EnvEpisode) -> dict[str, Any]:
        assert isinstance(self._screen, Window)
        return {"goal": play.goal, **self._screen.state()}

    def _action_fields(self, viewport: Viewport) -> dict[str, Any]:
        text = AnyText(MAX_TYPED, min_length=0, charset=string.ascii_letters + string.digits + " ")
        return super()._action_fields(viewport) | {
            "text": text,
            "keys": AnyText(40, charset=string.ascii_letters + string.digits + "+"),
            "name": AnyText(255, charset=string.ascii_letters + string.digits + ".-"),
            "accept": spaces.Discrete(2),
            "index": spaces.Discrete(_MOST_TABS),
            "success": spaces.Discrete(3),  # false, true, or not said
        }


def _arguments(given: Mapping[str, Any]) -> dict[str, Any]:
    arguments = {name: value for name, value in given.items() if name != "self"}
    scenarios = given["scenarios"]
    return arguments | {"scenarios": [scenarios] if isinstance(scenarios, str) else list(scenarios)}


gymnasium.register("probesite/Hidden-v0", entry_point=f"{__name__}:HiddenTargetEnv")
gymnasium.register(
    "probesite/Tasks-v0", entry_point=f"{__name__}:TasksEnv", vector_entry_point="probesite.env.vector:TasksVectorEnv"
)
