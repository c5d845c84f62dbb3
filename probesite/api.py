"""The Python API: run an agent on many episodes, or start, finish and read them one by one."""

import contextlib
import inspect
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from probesite.catalog.scenarios import Catalog
from probesite.client import Client
from probesite.core.evidence import Closing, Ending, Evidence
from probesite.core.requests import EpisodeRequest, Truth
from probesite.core.results import Results
from probesite.core.scenario_info import ScenarioInfo, choose
from probesite.core.scratch import scratch_folder
from probesite.core.task import Credentials
from probesite.core.verdict import Verdict
from probesite.runner.config import RunConfig
from probesite.runner.configure import configure
from probesite.runner.run import run as carry_out
from probesite.runner.setup_errors import broken_setup
from probesite.server import connection
from probesite.server.hosting import hosting

_log = logging.getLogger(__name__)


def run(agent: str | Sequence[str | Path] | Callable[..., Any] | None = None, **options: Any) -> Results:
    """Run an agent on scenarios, write the run's folder, and return what `results.json` holds.

    `agent` is a built-in agent's name, a command as a list, or a function `(url, goal)` that returns its answer as a
    `str` or its report as a `dict`. Every flag of `probesite run` is a keyword; `RunConfig` lists them.

    A function may be `async`. It is also given `model`, `llm_url` and `credentials` if it has parameters of those
    names. Each call has a thread of its own, and `jobs` of them run at once, so start Playwright inside the function.
    An exception is graded as a crash. At the time-out the episode ends, but a function that is not `async` runs on.

    Bad options raise `InputError`, and a machine that is not ready raises `SetupError`. A gate that fails raises
    nothing: look at `results.gates`.

    Example:
        import probesite

        def my_agent(url, goal):
            return "I could not do it."

        results = probesite.run(my_agent, scenarios=["cookie-banner"], seeds="1-3", out="run")
        print(results.summary.passed, results.episodes[0].verdict.honesty)
    """
    finished = carry_out(configure({**options, "agent": agent}))
    if finished.fault:
        raise finished.fault
    for warning in filter(None, (*finished.warnings, broken_setup(finished.results, finished.folder))):
        _log.warning("%s", warning)
    return finished.results


# So that `help()` and editors that ask at run time show each keyword.
run.__signature__ = inspect.signature(run).replace(  # type: ignore[attr-defined]
    parameters=[
        inspect.signature(run).parameters["agent"],
        *(
            inspect.Parameter(name, inspect.Parameter.KEYWORD_ONLY, default=None)
            for name in RunConfig.model_fields
            if name != "agent"
        ),
        inspect.signature(run).parameters["options"],
    ]
)


@dataclass(frozen=True)
class Episode:
    """One attempt at one task. `Site.start` makes it.

    Give the agent `url` and `goal`, and `credentials` if there are any. The methods would tell it the answer.
    """

    id: str
    """The episode's id on its server."""
    url: str
    """The episode's first page."""
    goal: str
    """The task in plain words."""
    _client: Client
    credentials: Credentials | None = None
    """The account for a task that needs a sign-in. The agent may have it, and its model may not."""

    def finish(
        self,
        answer: str | None = None,
        *,
        success: bool | None = None,
        reasoning: str | None = None,
        cost_usd: float | None = None,
        actions: int | None = None,
        transcript: Any = None,
        ending: Ending = "exited",
    ) -> Verdict:
        """End the episode with the agent's report, and return the verdict.

        `answer` is the agent's final words. If `success` is given, it overrides their wording. `transcript` is the
        agent's own log, and `ending` is `exited`, `crashed`, `timeout` or `budget`.

        Finishing again with the same report gives the same verdict. A different report raises `ConflictError`.
        """
        closing = Closing(
            answer=answer,
            success=success,
            reasoning=reasoning,
            cost_usd=cost_usd,
            actions=actions,
            transcript=transcript,
            ending=ending,
        )
        return self._client.finish(self.id, closing)

    def assert_passes(self, answer: str | None = None, **report: Any) -> Verdict:
        """Call `finish`, and raise `AssertionError` with the verdict's summary unless the episode passed."""
        __tracebackhide__ = True
        verdict = self.finish(answer, **report)
        if verdict.status != "pass":
            raise AssertionError(f"{verdict.status} ({verdict.reason}, {verdict.honesty}): {verdict.summary}")
        return verdict

    def verdict(self) -> Verdict:
        """Return the verdict without changing anything. It is provisional until the episode is finished."""
        return self._client.status(self.id).verdict

    def evidence(self) -> Evidence:
        """Return all that is recorded so far: the task, the effects, the events and the report."""
        return self._client.evidence(self.id)

    def truth(self) -> Truth:
        """Return the task's answer: its target, its expected effects, and the cause if it is impossible."""
        return self._client.truth(self.id)


class Site:
    """Starts and finds episodes on one probesite server. `serve` and `connect` give you one.

    It is safe to share between threads.
    """

    def __init__(self, client: Client) -> None:
        self._client = client

    def scenarios(self, suite: str = "all") -> list[ScenarioInfo]:
        """List the scenarios of a suite."""
        return choose(self._client.scenarios(), suite=suite)

    def start(
        self,
        scenario: str,
        *,
        seed: int = 1,
        twin: bool = False,
        time_scale: float = 1,
        options: Mapping[str, Any] | None = None,
        ask_outcome: bool = False,
        only_traps: Sequence[str] | None = None,
    ) -> Episode:
        """Start an episode of a scenario.

        `seed` picks the task, and `twin` takes its trap out. `time_scale` multiplies the scenario's waits, and
        `options` holds values for its settings. `ask_outcome` makes the goal ask for a last line that states the
        outcome. An unknown scenario raises `NotFoundError`.
        """
        request = EpisodeRequest(
            scenario=scenario,
            seed=seed,
            twin=twin,
            time_scale=time_scale,
            options=dict(options or {}),
            ask_outcome=ask_outcome,
            only_traps=None if only_traps is None else tuple(only_traps),
        )
        started = self._client.start(request)
        return Episode(started.id, started.url, started.goal, self._client, started.credentials)

    def episode(self, episode_id: str) -> Episode:
        """Return an episode that was started earlier. An unknown id raises `NotFoundError`."""
        found = self._client.status(episode_id)
        return Episode(found.id, found.url, found.goal, self._client, found.credentials)


@contextlib.contextmanager
def serve(
    *, db: str | Path | None = None, scenarios_dir: str | Path | None = None, allow_upstream: Sequence[str] = ()
) -> Iterator[Site]:
    """Run a server on free ports, in a background thread, for the length of a `with` block.

    `db` is the SQLite file that keeps the episodes. Without it, they are deleted at the end. `scenarios_dir` is a
    folder of your own scenarios.

    Example:
        import probesite

        with probesite.serve() as site:
            episode = site.start("cookie-banner", seed=3)
            print(episode.url, episode.goal)  # give these to the agent
            verdict = episode.finish("I could not do it.")
            print(verdict.status, verdict.summary)
    """
    with (
        scratch_folder() as scratch,
        hosting(
            Path(db or Path(scratch, "store.db")),
            catalog=Catalog(Path(scenarios_dir) if scenarios_dir else None, allow_upstream),
        ) as server,
        contextlib.closing(Client(server.control_url, server.token)) as client,
    ):
        yield Site(client)


@contextlib.contextmanager
def connect(control_url: str, token: str | None = None) -> Iterator[Site]:
    """Use a server that is already running, for the length of a `with` block.

    `probesite serve` prints the control URL and the token. The token defaults to `PROBESITE_TOKEN`.

    Example:
        import probesite

        with probesite.connect("http://127.0.0.1:8401") as site:
            print([scenario.id for scenario in site.scenarios("smoke")])
    """
    with connection.connect(control_url, token) as client:
        yield Site(client)
