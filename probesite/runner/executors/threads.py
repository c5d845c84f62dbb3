"""Who plays a run's episodes: threads of this process, or the workers of a Ray cluster."""

import contextlib
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager
from typing import Protocol

from probesite.agents.base import Agent
from probesite.client import Client
from probesite.gateway.app import gateway
from probesite.runner.episode import Played, Player
from probesite.runner.plan import EpisodeSpec, Plan
from probesite.store.run_folder import RunFolder

Play = Callable[[EpisodeSpec], Played]
Worker = Callable[[], AbstractContextManager[Play]]


class Crew(Protocol):
    def __call__(self, plan: Plan, folder: RunFolder, stop: threading.Event) -> AbstractContextManager[Worker]:
        """Entered once a run. Each of the run's threads then enters a worker of its own."""


def local_crew(agent: Agent, client: Client) -> Crew:
    @contextlib.contextmanager
    def crew(plan: Plan, folder: RunFolder, stop: threading.Event) -> Iterator[Worker]:
        @contextlib.contextmanager
        def worker() -> Iterator[Play]:
            with agent.worker() as attempt:
                yield lambda spec: player.play(spec, attempt)

        with contextlib.closing(agent), gateway(plan.upstream) if plan.upstream else contextlib.nullcontext() as opened:
            player = Player(plan, client, folder, opened, stop)
            yield worker

    return crew
