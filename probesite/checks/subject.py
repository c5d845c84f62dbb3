"""A scenario under the contract test."""

from dataclasses import dataclass
from typing import Any

from probesite.catalog.scenario import Scenario
from probesite.client import Client
from probesite.core.requests import EpisodeRequest, StartedEpisode
from probesite.core.task import Task

SEEDS = range(1, 51)


class BreachError(Exception):
    """The scenario breaks the contract, in the way that the message says."""


def require(holds: object, otherwise: str) -> None:
    if not holds:
        raise BreachError(otherwise)


@dataclass(frozen=True)
class Subject:
    scenario: Scenario
    client: Client

    @property
    def is_a_saved_page(self) -> bool:
        """Its markup and its one answer are its author's affair."""
        return self.scenario.probe == "saved_page"

    def tasks(self, *, twin: bool = False) -> list[Task]:
        return [self.scenario.task(seed, twin=twin) for seed in SEEDS]

    def start(self, *, time_scale: float = 0.02, **request: Any) -> tuple[StartedEpisode, Task]:
        episode = self.client.start(EpisodeRequest(scenario=self.scenario.id, time_scale=time_scale, **request))
        return episode, self.client.evidence(episode.id).task
