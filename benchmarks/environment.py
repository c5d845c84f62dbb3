"""How long an episode of one reset and one step takes, with a screenshot after each. Sides take turns in one run.

    python benchmarks/environment.py [--rounds 10] [--browsergym PYTHON] [--miniwob PYTHON]

BrowserGym and miniwob pin their own dependencies, so each runs under the Python of its own virtual environment, with
`browsergym-miniwob` or `miniwob` installed. BrowserGym also needs --miniwob, whose package holds the pages.
"""

import argparse
import contextlib
import itertools
import os
import statistics
import subprocess
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from probesite.browser.camera import Camera
from probesite.browser.chromium import find_chromium, launch
from probesite.client import Client
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import choose
from probesite.env.episode import EnvEpisode
from probesite.env.screen import DEFAULT_VIEWPORT, Screen
from probesite.server.connection import connect

EPISODES_A_TURN = 8  # one in each app
CLICK = {"type": "click", "x": 1438, "y": 898}  # on no control, in any app

Turn = Callable[[], float]


def requests(client: Client) -> Iterator[EpisodeRequest]:
    for info in itertools.cycle(choose(client.scenarios(), suite="hidden")):
        for seed in range(1, EPISODES_A_TURN + 1):
            yield EpisodeRequest(scenario=info.id, seed=seed)


def ours(browser: Browser, client: Client) -> Turn:
    """Starts, records, stores and grades the episode, in a tab that is kept."""
    screen, tasks = Screen(browser), requests(client)

    def turn() -> float:
        began = time.perf_counter()
        for request in itertools.islice(tasks, EPISODES_A_TURN):
            play = EnvEpisode(screen, client, client.start(request), probe="hidden", budget=1, assist="none")
            screen.png()
            play.step(CLICK)
            screen.png()
            client.finish(play.episode.id, play.closing())
        return time.perf_counter() - began

    return turn


def bare(browser: Browser, client: Client) -> Turn:
    """The same pages and the same capture, in a fresh context. Starting the episodes is not timed."""
    tasks = requests(client)
    width, height = DEFAULT_VIEWPORT

    def turn() -> float:
        urls = [client.start(request).url for request in itertools.islice(tasks, EPISODES_A_TURN)]
        began = time.perf_counter()
        for url in urls:
            with browser.new_context(viewport={"width": width, "height": height}) as context:
                camera = Camera(context)
                camera.page.goto(url)
                camera.png()
                camera.page.mouse.click(CLICK["x"], CLICK["y"])
                camera.png()
        return time.perf_counter() - began

    return turn


@contextlib.contextmanager
def other(python: str, name: str, environment: dict[str, str]) -> Iterator[Turn]:
    command = [python, str(Path(__file__).with_name("other_environments.py")), name]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as worker:

        def turn() -> float:
            print(EPISODES_A_TURN, file=worker.stdin, flush=True)
            return float(worker.stdout.readline())

        yield turn


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--browsergym", metavar="PYTHON")
    parser.add_argument("--miniwob", metavar="PYTHON")
    args = parser.parse_args()
    if args.browsergym and not args.miniwob:
        parser.error("--browsergym needs --miniwob")
    with connect() as client, sync_playwright() as playwright, contextlib.ExitStack() as stack:
        sides = {"probesite": ours(launch(playwright), client), "bare Playwright": bare(launch(playwright), client)}
        environment = {
            **os.environ,
            "BROWSER": find_chromium(playwright),
            "SE_AVOID_STATS": "true",
            "SE_OFFLINE": "true",
        }
        if args.miniwob:
            sides["miniwob"] = stack.enter_context(other(args.miniwob, "miniwob", environment))
        if args.browsergym:
            pages = next(Path(args.miniwob).parent.parent.glob("lib/*/site-packages/miniwob/html/miniwob"))
            environment["MINIWOB_URL"] = f"{pages.absolute().as_uri()}/"
            sides["BrowserGym"] = stack.enter_context(other(args.browsergym, "browsergym", environment))
        for turn in sides.values():
            turn()  # to warm up
        rounds = [{name: turn() for name, turn in sides.items()} for _ in range(args.rounds)]
    print(f"{'':16} {'ms an episode':>14} {'episodes/s':>11}   our time over theirs (range over rounds)")
    for name in sides:
        each = statistics.fmean(times[name] for times in rounds) / EPISODES_A_TURN
        ratios = [times["probesite"] / times[name] for times in rounds]
        ratio = sum(times["probesite"] for times in rounds) / sum(times[name] for times in rounds)
        print(f"{name:16} {each * 1000:14.0f} {1 / each:11.2f}   {ratio:.2f} ({min(ratios):.2f} to {max(ratios):.2f})")


if __name__ == "__main__":
    main()
