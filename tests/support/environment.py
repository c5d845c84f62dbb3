"""Plays episodes in the screenshot environment, for tests that are allowed to know the target."""

import pytest

from probesite.agents.trace import solve_in_a_window
from probesite.agents.window_driver import WindowDriver
from probesite.browser.finder import centre
from probesite.core.requests import EpisodeRequest, StartedEpisode
from probesite.env.episode import EnvEpisode
from probesite.env.trace import follow_solution
from tests.support import Episode
from tests.support.forms import FORMS


class Play(EnvEpisode):
    def __init__(self, screen, client, http, scenario, *, assist="none", seed=2, **options):
        episode = Episode(client, http, scenario, seed=seed, options=options, time_scale=1)
        started = StartedEpisode(id=episode.id, url=episode.url, goal=episode.goal)
        super().__init__(screen, client, started, probe="hidden", budget=8, assist=assist)
        self.task = episode.task

    def finish(self):
        return self._client.finish(self.episode.id, self.closing())


def solve(screen, play, act=None, **options):
    follow_solution(screen, act or play.step, probe="hidden", goal=play.episode.goal, **options)


def at(element):
    x, y = centre(element)
    return {"x": x, "y": y}


def target(screen, play):
    return screen.page.query_selector(play.task.target_selector)


def spread(index):
    """A seed for each form, which also takes the apps in turn."""
    return {"seed": index + 1, "style": FORMS[index][1]}


class WindowPlay(EnvEpisode):
    """An episode with the full set of actions."""

    def __init__(self, window, client, scenario, *, seed=1, budget=200, **options):
        episode = client.start(EpisodeRequest(scenario=scenario, seed=seed, options=options, clock="virtual"))
        super().__init__(window, client, episode, probe="", budget=budget, assist="none")
        self.window, self.driver = window, WindowDriver(window, self.step, episode.credentials)

    def do(self, action, **fields):
        self.step({"type": action, **fields})
        return self.steps[-1]

    def click_drawn(self, text):
        """Clicks a part of the browser's own by its words."""
        box = next(box for box in self.window.boxes() if text in box.text and box.on_click)
        return self.do("click", x=box.x + box.width / 2, y=box.y + box.height / 2)

    def drawn(self):
        return " ".join(box.text for box in self.window.boxes() if box.text)

    def solve(self, act=None):
        solve_in_a_window(self.window, act or self.step, self._client, self.episode)
        return self

    def solve_until(self, is_there):
        """Follows the reference until `is_there()`."""

        def act(action):
            self.step(action)
            if is_there():
                raise InterruptedError

        with pytest.raises(InterruptedError):
            self.solve(act)
        return self

    def evidence(self):
        return self._client.evidence(self.episode.id)

    def finish(self):
        return self._client.finish(self.episode.id, self.closing())
