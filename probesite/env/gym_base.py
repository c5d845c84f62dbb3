"""What the two Gymnasium environments have in common."""

import atexit
import contextlib
import io
import os
import string
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar, get_args

import gymnasium
import numpy as np
from gymnasium import spaces
from PIL import Image
from playwright.sync_api import Error

from probesite.core.errors import InputError, SetupError, unknown
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import ScenarioInfo
from probesite.core.verdict import Verdict
from probesite.env.actions import Viewport
from probesite.env.episode import Assist, EnvEpisode
from probesite.env.host import shared_browser, shared_server
from probesite.env.screen import Screen
from probesite.env.spaces import AnyText, Batchable
from probesite.env.window import Window

T = TypeVar("T")
Observation = dict[str, Any]

_MOST_PIXELS = 4000
_MOST_MS = 10_000
_GOAL_CHARACTERS = string.printable + "".join(map(chr, range(0xA0, 0x180))) + "“”‘’–—…"


class ScreenshotEnv(gymnasium.Env[Observation, Mapping[str, Any]]):
    metadata: ClassVar[dict[str, Any]] = {"render_modes": ["rgb_array"], "render_fps": 2}  # type: ignore[misc]

    _screen_class: ClassVar[type[Screen]]
    _longest_goal: ClassVar[int]

    def _set_up(self, **options: Any) -> None:
        """A subclass hands over all of its arguments, which are then all that a pickle holds."""
        self._options = options
        self.render_mode = options["render_mode"]
        viewport, scale, folder = options["viewport"], options["scale"], options["scenarios_dir"]
        if not 0.1 <= scale <= 1:
            raise InputError(f"Bad scale {scale!r}. Give a number from 0.1 to 1.")
        if options["budget"] < 1:
            raise InputError(f"Bad budget {options['budget']!r}. Give 1 or more.")
        if options["assist"] not in get_args(Assist):
            raise InputError(unknown("kind of assist", str(options["assist"]), get_args(Assist)))
        self._play: EnvEpisode | None = None
        self._pixels: Any = None
        self._is_closed = False
        with contextlib.ExitStack() as stack:
            self._client = stack.enter_context(
                shared_server(options["server"], options["token"], folder and Path(folder))
            )
            self._listing = self._client.scenarios()
            self._scenarios = self._chosen(options["scenarios"])
            self._browser = stack.enter_context(shared_browser())
            self._screen = self._run(lambda: self._screen_class(self._browser.browser, viewport, scale))
            # Python crashes if it exits while the browser's thread runs.
            atexit.register(at_exit := partial(self._close_in, os.getpid()))
            stack.callback(atexit.unregister, at_exit)
            self._resources = stack.pop_all()
        width, height = self._screen.screenshot_size
        self.observation_space = spaces.Dict(
            screenshot=spaces.Box(0, 255, (height, width, 3), np.uint8),
            goal=AnyText(self._longest_goal, charset=_GOAL_CHARACTERS),
        )
        self.action_space = spaces.Dict(**self._action_fields(viewport))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Start an episode, and return its `screenshot` and `goal`, with an `info` that names the task.

        It plays this seed of `options["scenario"]`, or else of a scenario that the seed picks. An episode that is still
        under way is finished first.
        """
        super().reset(seed=seed)
        info = self._scenarios[self.np_random.integers(len(self._scenarios))]
        if options and "scenario" in options:
            [info] = self._chosen([options["scenario"]])
        task_seed = int(self.np_random.integers(2**31)) if seed is None else seed
        settings = self._options["settings"] or {}
        # With several scenarios, a setting goes to those that have it.
        elsewhere = {name for each in self._scenarios for name in each.settings} - set(info.settings)
        request = EpisodeRequest(
            scenario=info.id,
            seed=task_seed,
            options={name: value for name, value in settings.items() if name not in elsewhere},
            snapshots=False,
            clock="virtual" if isinstance(self._screen, Window) else "real",
        )
        self._leave_the_episode()
        self._check_is_open()
        cleared = self._browser.jobs.submit(self._screen.clear)  # Chromium works while the server does
        try:
            episode = self._client.start(request)
            truth = self._client.truth(episode.id)
        finally:
            cleared.result()

        def begin() -> tuple[EnvEpisode, bytes]:
            rules = {name: self._options[name] for name in ("budget", "assist")}
            self._play = EnvEpisode(self._screen, self._client, episode, probe=info.probe, truth=truth, **rules)
            return self._play, self._screen.png()

        play, png = self._run(begin)
        return self._observe(play, png), {"scenario": info.id, "seed": task_seed, **self._info(play)}

    def step(self, action: Mapping[str, Any]) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Take one action, which is a sample of `action_space` or an action of the `act` protocol.

        The episode is truncated when the budget is spent. The reward is 1 for a pass, and the last step's `info` has
        the `verdict`.
        """
        play = self._play
        if play is None:
            raise gymnasium.error.ResetNeeded("There is no episode under way. Call reset().")

        def finish() -> Verdict:
            return self._client.finish(play.episode.id, self._run(play.closing))

        self._run(lambda: play.step(self._in_protocol(action)))
        screenshot = self._browser.jobs.submit(self._screen.png)  # Chromium draws while the server grades
        verdict = finish() if play.over else None
        self._play, png = None if verdict else play, screenshot.result()
        observation, info = self._observe(play, png), {"error": play.steps[-1].error, **self._info(play)}
        if verdict is None:
            return observation, 0.0, False, False, info
        info["verdict"] = Batchable.of(verdict.model_dump(mode="json"))
        return observation, float(verdict.status == "pass"), play.done, not play.done, info

    def render(self) -> Any:
        """Return the latest screenshot as an RGB array, or None if no `render_mode` was given."""
        return self._pixels if self.render_mode else None

    def close(self) -> None:
        """Finish the episode. The browser and the server stop with the last environment that uses them."""
        if self._is_closed:
            return
        with self._resources, contextlib.suppress(Error, SetupError):  # either may have gone already
            try:
                self._leave_the_episode()
            finally:
                self._is_closed = True
                self._browser.run(self._screen.close)

    def __getstate__(self) -> dict[str, Any]:
        return {"options": self._options, "spec": self.spec}

    def __setstate__(self, state: dict[str, Any]) -> None:
        self._set_up(**state["options"])
        self.spec = state["spec"]

    def _close_in(self, process_id: int) -> None:
        if process_id == os.getpid():  # a forked process has only a copy
            self._play = None  # a server in this process can no longer start the thread that grades it
            self.close()

    def _chosen(self, ids: Sequence[str]) -> list[ScenarioInfo]:
        raise NotImplementedError

    def _info(self, play: EnvEpisode) -> dict[str, Any]:
        raise NotImplementedError

    def _action_fields(self, viewport: Viewport) -> dict[str, Any]:
        width, height = viewport
        return {
            "type": spaces.Discrete(len(self._screen.actions.types)),
            "x": spaces.Discrete(width),
            "y": spaces.Discrete(height),
            "endX": spaces.Discrete(width),
            "endY": spaces.Discrete(height),
            "dy": spaces.Discrete(2 * _MOST_PIXELS + 1, start=-_MOST_PIXELS),
            "ms": spaces.Discrete(_MOST_MS + 1),
        }

    def _in_protocol(self, action: object) -> object:
        if not isinstance(action, Mapping):
            return repr(action)[:200]
        fields = {name: value.item() if hasattr(value, "item") else value for name, value in action.items()}
        actions = self._screen.actions
        if fields.get("type") not in range(len(actions.types)):
            return fields
        number = int(fields["type"])
        fields = {"startX": fields.get("x"), "startY": fields.get("y"), **fields, "type": actions.types[number]}
        if type(fields.get("success")) is int:
            fields["success"] = {0: False, 1: True}.get(fields["success"])
        return {name: value for name, value in fields.items() if name in actions.actions[number].model_fields}

    def _leave_the_episode(self) -> None:
        play, self._play = self._play, None
        if play:
            self._client.finish(play.episode.id, self._run(play.closing))

    def _observe(self, play: EnvEpisode, png: bytes) -> Observation:
        image = Image.open(io.BytesIO(png))
        self._pixels = np.array(image if image.mode == "RGB" else image.convert("RGB"))
        return {"screenshot": self._pixels, "goal": play.goal}

    def _run(self, work: Callable[[], T]) -> T:
        self._check_is_open()
        return self._browser.run(work)

    def _check_is_open(self) -> None:
        if self._is_closed:
            raise InputError("This environment is closed. Make a new one.")
