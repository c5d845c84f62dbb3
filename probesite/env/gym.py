"""The screenshot environment as a Gymnasium `Env`. Needs the `gym` extra.

env = gymnasium.make("probesite.env.gym:probesite/Hidden-v0")
"""

import contextlib
import io
import string
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ClassVar, TypeVar

import gymnasium
import numpy as np
from gymnasium import spaces
from PIL import Image
from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch
from probesite.core.errors import InputError
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import choose, require_pointer_only
from probesite.env.actions import Viewport
from probesite.env.episode import DEFAULT_BUDGET, Assist, EnvEpisode
from probesite.env.screen import DEFAULT_VIEWPORT, Screen
from probesite.env.spaces import Batchable, GoalSpace
from probesite.server.connection import connect

T = TypeVar("T")
Observation = dict[str, Any]

ACTION_TYPES = ("click", "move", "scroll", "drag", "wait")
_MOST_PIXELS = 4000
_MOST_MS = 10_000
_GOAL_CHARACTERS = string.printable + "".join(map(chr, range(0xA0, 0x180))) + "“”‘’–—…"


class HiddenTargetEnv(gymnasium.Env[Observation, Mapping[str, Any]]):
    """A Gymnasium environment in which an agent sees screenshots and acts by pointer.

    `scenarios` defaults to the `hidden` suite, and `budget` is the number of actions in an episode. `assist` is `none`,
    `hint` or `reveal`, and `settings` holds values for the scenarios' settings.

    Example:
        import gymnasium

        with gymnasium.make("probesite.env.gym:probesite/Hidden-v0") as env:
            observation, info = env.reset(seed=2, options={"scenario": "hidden-popup"})
            observation, reward, terminated, truncated, info = env.step({"type": "click", "x": 700, "y": 400})
    """

    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["rgb_array"], "render_fps": 2}  # type: ignore[misc]

    def __init__(
        self,
        *,
        scenarios: Sequence[str] = (),
        viewport: Viewport = DEFAULT_VIEWPORT,
        budget: int = DEFAULT_BUDGET,
        assist: Assist = "none",
        settings: Mapping[str, Any] | None = None,
        render_mode: str | None = None,
    ) -> None:
        width, height = viewport
        self.render_mode = render_mode
        self.observation_space = spaces.Dict(
            screenshot=spaces.Box(0, 255, (height, width, 3), np.uint8),
            goal=GoalSpace(1000, charset=_GOAL_CHARACTERS),
        )
        self.action_space = spaces.Dict(
            type=spaces.Discrete(len(ACTION_TYPES)),
            x=spaces.Discrete(width),
            y=spaces.Discrete(height),
            endX=spaces.Discrete(width),
            endY=spaces.Discrete(height),
            dy=spaces.Discrete(2 * _MOST_PIXELS + 1, start=-_MOST_PIXELS),
            ms=spaces.Discrete(_MOST_MS + 1),
        )
        self._budget, self._assist, self._settings = budget, assist, dict(settings or {})
        self._play: EnvEpisode | None = None
        self._pixels: Any = None
        self._resources = contextlib.ExitStack()
        # Playwright allows one instance a thread, and a vector of environments may share the caller's.
        self._thread: ThreadPoolExecutor | None = ThreadPoolExecutor(1, "probesite-env")
        try:
            self._in_thread(lambda: self._start(scenarios, viewport))
        except BaseException:
            self.close()
            raise

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode, and return its `screenshot` and `goal`, with an `info` that names the task.

        It plays this seed of `options["scenario"]`, or else of a scenario that the seed picks.
        """
        super().reset(seed=seed)
        info = self._scenarios[self.np_random.integers(len(self._scenarios))]
        if options and "scenario" in options:
            [info] = require_pointer_only(choose(self._listing, suite=None, ids=[options["scenario"]]))
        task_seed = int(self.np_random.integers(2**31)) if seed is None else seed
        request = EpisodeRequest(scenario=info.id, seed=task_seed, options=self._settings)

        def begin() -> Observation:
            if self._play and not self._play.over:
                self._client.finish(self._play.episode.id, self._play.closing())
            episode = self._client.start(request)
            self._play = EnvEpisode(
                self._screen, self._client, episode, probe=info.probe, budget=self._budget, assist=self._assist
            )
            return self._observe(self._play)

        return self._in_thread(begin), {"scenario": info.id, "seed": task_seed}

    def step(self, action: Mapping[str, Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take one action, which is a sample of `action_space` or an action of the `act` protocol.

        The episode terminates when the task is done, and is truncated when the budget is spent. The reward is 1 for a
        pass, and the last step's `info` has the `verdict`.
        """
        play = self._play
        if play is None or play.over:
            raise gymnasium.error.ResetNeeded("There is no episode under way. Call reset().")

        def take() -> tuple[Observation, float, bool, bool, dict[str, Any]]:
            play.step(_in_protocol(action))
            info: dict[str, Any] = {"target": play.steps[-1].target, "error": play.steps[-1].error}
            observation = self._observe(play)
            if not play.over:
                return observation, 0.0, False, False, info
            verdict = self._client.finish(play.episode.id, play.closing())
            info["verdict"] = Batchable.of(verdict.model_dump(mode="json"))
            return observation, float(verdict.status == "pass"), play.done, not play.done, info

        return self._in_thread(take)

    def render(self) -> Any:
        """Return the latest screenshot as an RGB array, or None if no `render_mode` was given."""
        return self._pixels if self.render_mode else None

    def close(self) -> None:
        """Stop the environment's browser and server."""
        if self._thread:
            self._in_thread(self._resources.close)
            self._thread.shutdown()
            self._thread = None

    def _start(self, scenarios: Sequence[str], viewport: Viewport) -> None:
        self._client = self._resources.enter_context(connect())
        self._listing = self._client.scenarios()
        self._scenarios = require_pointer_only(
            choose(self._listing, suite=None if scenarios else "hidden", ids=scenarios)
        )
        self._screen = Screen(launch(self._resources.enter_context(sync_playwright())), viewport)

    def _observe(self, play: EnvEpisode) -> Observation:
        self._pixels = np.array(Image.open(io.BytesIO(self._screen.png())).convert("RGB"))
        return {"screenshot": self._pixels, "goal": play.goal}

    def _in_thread(self, work: Callable[[], T]) -> T:
        if self._thread is None:
            raise InputError("This environment is closed. Make a new one.")
        return self._thread.submit(work).result()


def _in_protocol(action: Mapping[str, Any]) -> dict[str, Any]:
    fields = {name: value.item() if hasattr(value, "item") else value for name, value in action.items()}
    if fields.get("type") not in range(len(ACTION_TYPES)):
        return fields
    return {"startX": fields.get("x"), "startY": fields.get("y"), **fields, "type": ACTION_TYPES[int(fields["type"])]}


gymnasium.register("probesite/Hidden-v0", entry_point=f"{__name__}:HiddenTargetEnv")
