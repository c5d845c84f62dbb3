"""A scenario under the contract test, with the work that several checks share."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from playwright.sync_api import Browser

from probesite.catalog.registry import load_probe
from probesite.catalog.scenario import Scenario
from probesite.checks.recording import Case, ReferenceRun, record
from probesite.checks.replay import Replay
from probesite.checks.result import NotApplicableError, applies_if
from probesite.client import Client
from probesite.core.requests import EpisodeRequest
from probesite.core.task import Task
from probesite.sdk.probe import Probe

SEEDS = range(1, 51)
_QUICK = 0.02  # the time scale at which the reference runs


@dataclass(frozen=True, eq=False)
class CheckedScenario:
    """What a check is given. The reference runs once for each of `cases`, when a check first asks for it."""

    scenario: Scenario
    client: Client
    browser: Browser | None = None
    cases: Sequence[Case] = ()
    options: Mapping[str, Any] = field(default_factory=dict)

    @property
    def probe(self) -> Probe[Any]:
        return load_probe(self.scenario.probe)

    @property
    def is_a_saved_page(self) -> bool:
        return self.scenario.probe == "saved_page"

    @property
    def is_an_own_app(self) -> bool:
        return self.scenario.probe == "own_app"

    def skip_a_saved_page(self) -> None:
        applies_if(not self.is_a_saved_page, "It is a saved page, which is taken as its author made it.")

    def task(self, seed: int, *, twin: bool = False) -> Task:
        return self.scenario.task(seed, twin=twin, options=self.options)

    @cached_property
    def tasks(self) -> list[Task]:
        return [self.task(seed) for seed in SEEDS]

    @cached_property
    def twins(self) -> list[Task]:
        return [self.task(seed, twin=True) for seed in SEEDS]

    def request(self, seed: int, *, twin: bool = False, time_scale: float = 0) -> EpisodeRequest:
        return EpisodeRequest(
            scenario=self.scenario.id, seed=seed, twin=twin, time_scale=time_scale, options=dict(self.options)
        )

    def start(self, seed: int, *, twin: bool = False, time_scale: float = 0) -> Replay:
        """Begin an episode to send requests to. By default nothing in it has to be waited for."""
        return Replay(self.client, self.request(seed, twin=twin, time_scale=time_scale))

    @cached_property
    def recorded(self) -> list[ReferenceRun] | Exception:
        """The reference's runs, or what stopped them, so that a solver that raises is run only once."""
        if self.browser is None or (self.is_an_own_app and not self.scenario.settings.get("steps")):
            return []
        try:
            return [
                record(self.client, self.browser, self.request(case.seed, twin=case.twin, time_scale=_QUICK), case)
                for case in self.cases
            ]
        except Exception as error:  # a probe of the user's may raise anything
            return error

    @property
    def runs(self) -> list[ReferenceRun]:
        if isinstance(self.recorded, Exception) or not self.recorded:
            raise NotApplicableError(
                "The file has no `steps`." if self.is_an_own_app and not self.recorded else "The reference did not run."
            )
        return self.recorded

    @property
    def task_runs(self) -> list[ReferenceRun]:
        """The runs on the task itself, and not on its twin."""
        runs = [run for run in self.runs if not run.case.twin]
        applies_if(runs, "The reference ran only on the twin.")
        return runs
