"""Plays episodes in the screenshot environment, for tests that are allowed to know the target."""

from probesite.browser.finder import centre
from probesite.core.requests import StartedEpisode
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
