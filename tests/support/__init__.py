"""What several test files share."""

import json
import sys
import time
from pathlib import Path
from urllib.parse import urljoin

import psutil

from probesite.catalog.scenarios import Catalog
from probesite.checks.browser import LARGEST, SMALLEST, USUAL
from probesite.checks.tasks import FAILURE, SUCCESS
from probesite.core.evidence import Closing, Event, Evidence, Report
from probesite.core.requests import EpisodeRequest
from tests.support.cli import command, probesite, probesite_process

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests/data"
AGENTS = ROOT / "tests/support/agents"
CATALOG = Catalog()
SCENARIOS = [info.id for info in CATALOG.listing()]
__all__ = ["FAILURE", "LARGEST", "SMALLEST", "SUCCESS", "USUAL", "command", "probesite", "probesite_process"]


class Episode:
    def __init__(self, client, http, scenario, *, seed=1, time_scale=0.02, **request):
        started = client.start(EpisodeRequest(scenario=scenario, seed=seed, time_scale=time_scale, **request))
        self.id, self.url, self.goal = started.id, started.url, started.goal
        self._client, self._http = client, http
        self.task = self.evidence().task

    def get(self, path=""):
        return self._http.get(urljoin(self.url, path))

    def post(self, path, /, **form):
        return self._http.post(urljoin(self.url, path), data=form)

    def evidence(self):
        return self._client.evidence(self.id)

    def finish(self, answer=None, **report):
        return self._client.finish(self.id, Closing(answer=answer, **report))


def visited(task, answer=None, *, effects=(), events=(), ending="exited", **report):
    """Evidence of an episode whose first page was opened."""
    opened = Event(type="request", page="server", seq=0)
    numbered = [effect.model_copy(update={"seq": seq}) for seq, effect in enumerate(effects, 1)]
    report = Report(answer=answer, **report)
    return Evidence(task=task, effects=numbered, events=[opened, *events], report=report, ending=ending)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return found


def is_gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def results_in(folder):
    return json.loads((folder / "results.json").read_text())


def verdicts_in(folder):
    """Without the times, which differ from run to run."""
    return [(e["folder"], {**e["verdict"], "diagnosis": None}) for e in results_in(folder)["episodes"]]


def visitor(*arguments):
    return ["--", sys.executable, AGENTS / "visitor.py", *arguments]
