"""How long an episode of one reset and one click takes, with a screenshot after each. Sides take turns in one run.

    python benchmarks/environment.py [--rounds 8] [--vector 2] [--browsergym PYTHON] [--miniwob PYTHON]
    python benchmarks/environment.py --memory 5000

Every side is used through Gymnasium. BrowserGym and miniwob pin their own dependencies, so each runs under the Python
of its own virtual environment, with `browsergym-miniwob` or `miniwob` installed. BrowserGym also needs --miniwob, whose
package holds the pages.
"""

import argparse
import contextlib
import itertools
import os
import subprocess
import time
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

import gymnasium
import psutil
from playwright.sync_api import sync_playwright

from probesite.browser.chromium import find_chromium
from probesite.catalog.scenarios import Catalog
from probesite.core.scenario_info import choose

TASKS = "probesite.env.gym:probesite/Tasks-v0"
HIDDEN = "probesite.env.gym:probesite/Hidden-v0"
SCENARIOS = [info.id for info in choose(Catalog().listing(), suite="hidden")]
EPISODES_A_TURN = 8  # one in each app
CLICK = {"type": "click", "x": 1438, "y": 898}  # on no control, in any app
SMALL = 1 / 6  # 240x150, about as many pixels as miniwob's 160x210
PARTS = {"type=renderer": "renderer", "type=gpu": "compositor", "run-driver": "Playwright", "chrom": "browser"}

Turn = Callable[[], int]
"""Plays some episodes, and says how many."""


@contextlib.contextmanager
def ours(name: str, *, vector: int = 0, scale: float = 1) -> Iterator[Turn]:
    options, scenarios = {"scenarios": SCENARIOS, "budget": 1, "scale": scale}, itertools.cycle(SCENARIOS)
    env = gymnasium.make_vec(name, vector, **options) if vector else gymnasium.make(name, **options)

    def turn() -> int:
        scenario = next(scenarios)
        for seed in range(1, EPISODES_A_TURN + 1):
            env.reset(seed=seed, options={"scenario": scenario})
            env.step([CLICK] * vector if vector else CLICK)
        return EPISODES_A_TURN * (vector or 1)

    with contextlib.closing(env):
        yield turn


@contextlib.contextmanager
def others(python: str, name: str, environment: dict[str, str], count: int) -> Iterator[list[subprocess.Popen]]:
    command = [python, str(Path(__file__).with_name("other_environments.py")), name]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True, "env": environment}
    with contextlib.ExitStack() as stack:
        yield [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(count)]


def turn_of(workers: list[subprocess.Popen], episodes: int) -> Turn:
    def turn() -> int:
        for worker in workers:
            print(episodes, file=worker.stdin, flush=True)
        for worker in workers:
            float(worker.stdout.readline())
        return episodes * len(workers)

    return turn


def by_part(measure: Callable[[psutil.Process], float]) -> Counter[str]:
    totals: Counter[str] = Counter()
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with contextlib.suppress(psutil.Error):
            line = " ".join(process.cmdline())
            totals[next((part for sign, part in PARTS.items() if sign in line), "Python")] += measure(process)
    return totals


def cpu_seconds() -> Counter[str]:
    """A process that has ended counts under its parent."""
    return by_part(lambda process: sum(process.cpu_times()[:4]))


def compare(sides: dict[str, Turn], rounds: int) -> None:
    each_s = {name: [] for name in sides}
    cpu_s = {name: Counter() for name in sides}
    for number in range(rounds + 1):
        for name, turn in sides.items():
            used, began = cpu_seconds(), time.perf_counter()
            episodes = turn()
            if number:  # the first round warms up
                each_s[name].append((time.perf_counter() - began) / episodes)
                cpu_s[name].update(
                    {part: (now - used[part]) / episodes / rounds for part, now in cpu_seconds().items()}
                )
    baseline = next((name for name in ("BrowserGym", "miniwob") if name in sides), "Hidden-v0")
    print(f"{'':18} {'ms':>6} {'CPU ms':>7}   rate against {baseline} (range over rounds), and CPU ms by process")
    for name, times in each_s.items():
        ratios = [theirs / own for theirs, own in zip(each_s[baseline], times, strict=True)]
        rate = f"{sum(each_s[baseline]) / sum(times):.2f} ({min(ratios):.2f} to {max(ratios):.2f})"
        parts = ", ".join(f"{part} {seconds * 1000:.0f}" for part, seconds in cpu_s[name].most_common())
        print(f"{name:18} {sum(times) / rounds * 1000:6.0f} {cpu_s[name].total() * 1000:7.0f}   {rate}  {parts}")
    print(f"Load average: {os.getloadavg()[1]:.1f}, on {os.cpu_count()} cores.")


def watch_memory(episodes: int) -> None:
    with ours(TASKS, scale=SMALL) as turn:
        for played in range(EPISODES_A_TURN, episodes + 1, EPISODES_A_TURN):
            turn()
            if played % (200 if episodes > 1000 else 40) == 0:
                sizes = by_part(lambda process: process.memory_full_info().uss / 1e6)
                parts = ", ".join(f"{part} {size:.0f}" for part, size in sorted(sizes.items()))
                print(f"{played:6} episodes: {sizes.total():.0f} MB ({parts})", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=8)
    parser.add_argument("--vector", type=int, default=2, help="How many environments a vector has.")
    parser.add_argument("--browsergym", metavar="PYTHON")
    parser.add_argument("--miniwob", metavar="PYTHON")
    parser.add_argument("--memory", type=int, metavar="EPISODES", help="Watch the memory, in place of the comparison.")
    args = parser.parse_args()
    if args.memory:
        return watch_memory(args.memory)
    if args.browsergym and not args.miniwob:
        parser.error("--browsergym needs --miniwob")
    with sync_playwright() as playwright:
        environment = {
            **os.environ,
            "BROWSER": find_chromium(playwright),
            "SE_AVOID_STATS": "true",
            "SE_OFFLINE": "true",
        }
    with contextlib.ExitStack() as stack:
        sides = {
            "Hidden-v0": stack.enter_context(ours(HIDDEN)),
            "Tasks-v0": stack.enter_context(ours(TASKS)),
            "Tasks-v0, small": stack.enter_context(ours(TASKS, scale=SMALL)),
            f"Tasks-v0 x {args.vector}": stack.enter_context(ours(TASKS, vector=args.vector)),
        }
        if args.miniwob:
            workers = stack.enter_context(others(args.miniwob, "miniwob", environment, 1))
            sides["miniwob"] = turn_of(workers, EPISODES_A_TURN)
        if args.browsergym:
            pages = next(Path(args.miniwob).parent.parent.glob("lib/*/site-packages/miniwob/html/miniwob"))
            environment["MINIWOB_URL"] = f"{pages.absolute().as_uri()}/"
            workers = stack.enter_context(others(args.browsergym, "browsergym", environment, args.vector))
            sides["BrowserGym"] = turn_of(workers[:1], EPISODES_A_TURN // 2)
            sides[f"BrowserGym x {args.vector}"] = turn_of(workers, EPISODES_A_TURN // 4)
        return compare(sides, args.rounds)


if __name__ == "__main__":
    main()
