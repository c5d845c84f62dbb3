"""One side of environment.py, under another Python: reads a number of episodes, plays them, prints the seconds."""

import os
import shutil
import sys
import time
from collections.abc import Callable

import gymnasium

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]


def browsergym() -> tuple[gymnasium.Env, Callable[[], object]]:
    import browsergym.miniwob  # noqa: F401
    from playwright.sync_api import BrowserType

    launch = BrowserType.launch

    def launch_ours(self: BrowserType, **options: object) -> object:
        # Its chat window takes no `executable_path`, so the browser is named here.
        return launch(
            self, **{**options, "executable_path": os.environ["BROWSER"], "args": [*options.get("args", []), *QUIET]}
        )

    BrowserType.launch = launch_ours
    env = gymnasium.make("browsergym/miniwob.click-test", slow_mo=0, pre_observation_delay=0, action_mapping=None)
    return env, lambda: "page.mouse.click(5, 5)"


def miniwob() -> tuple[gymnasium.Env, Callable[[], object]]:
    import miniwob
    from miniwob.action import ActionTypes
    from selenium import webdriver

    chrome = webdriver.Chrome

    def start_ours(*_: object, options: webdriver.ChromeOptions, **__: object) -> webdriver.Chrome:
        options.binary_location = os.environ["BROWSER"]
        for flag in QUIET:
            options.add_argument(flag)
        return chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))

    webdriver.Chrome = start_ours
    gymnasium.register_envs(miniwob)
    env = gymnasium.make("miniwob/click-test-v1", disable_env_checker=True)
    return env, lambda: env.unwrapped.create_action(ActionTypes.CLICK_COORDS, coords=(5, 5))


if __name__ == "__main__":
    env, click = {"browsergym": browsergym, "miniwob": miniwob}[sys.argv[1]]()
    for line in sys.stdin:
        began = time.perf_counter()
        for seed in range(int(line)):
            env.reset(seed=seed)
            env.step(click())
        print(time.perf_counter() - began, flush=True)
    env.close()
