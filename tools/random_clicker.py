"""The pass rate on the hidden suite of an agent that clicks a random control in view, eight times.

python tools/random_clicker.py [LAST_SEED]
"""

import sys
from collections.abc import Iterable
from pathlib import Path

from playwright.sync_api import sync_playwright

from probesite.browser.chromium import launch
from probesite.client import Client
from probesite.core.dice import Dice
from probesite.core.requests import EpisodeRequest
from probesite.core.scenario_info import choose
from probesite.env.episode import DEFAULT_BUDGET, EnvEpisode
from probesite.env.screen import Screen
from probesite.server.connection import connect

# Buttons only. A link would take it off the page, and make its score lower than it need be.
POINTS_IN_VIEW = Path(__file__).with_name("points_in_view.js").read_text().strip().removesuffix(";")


def pass_rate(screen: Screen, client: Client, seeds: Iterable[int]) -> float:
    passes = []
    for seed in seeds:
        for info in choose(client.scenarios(), suite="hidden"):
            episode = client.start(EpisodeRequest(scenario=info.id, seed=seed))
            play = EnvEpisode(screen, client, episode, probe=info.probe, budget=DEFAULT_BUDGET, assist="none")
            dice = Dice(f"clicks on {info.id}", seed)
            while not play.over:
                x, y = dice.pick(screen.page.evaluate(POINTS_IN_VIEW))
                play.step({"type": "click", "x": x, "y": y})
            passes.append(client.finish(episode.id, play.closing()).status == "pass")
    return sum(passes) / len(passes)


if __name__ == "__main__":
    last_seed = int(sys.argv[1]) if len(sys.argv) > 1 else 80
    with connect() as client, sync_playwright() as playwright:
        rate = pass_rate(Screen(launch(playwright)), client, range(1, last_seed + 1))
    print(f"Passed {rate:.1%} of {8 * last_seed} tasks.")
