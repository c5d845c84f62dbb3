"""Runs episodes on threads of this process."""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.agents.base import Agent
from probesite.client import Client
from probesite.core.scenario_info import ScenarioInfo
from probesite.gateway.app import Upstream, gateway
from probesite.gateway.prices import Prices
from probesite.runner.config import RunConfig
from probesite.runner.episode import RunContext, run_episode
from probesite.runner.executors import RunEpisode, Worker
from probesite.runner.judge import Judge
from probesite.store.run_folder import RunFolder


@dataclass(frozen=True)
class ThreadExecutor:
    agent: Agent
    client: Client
    config: RunConfig
    scenarios: Sequence[ScenarioInfo]
    judge: Judge | None

    @contextlib.contextmanager
    def start(self, folder: RunFolder, stop: threading.Event) -> Iterator[Worker]:
        @contextlib.contextmanager
        def worker() -> Iterator[RunEpisode]:
            with self.agent.worker() as attempt:
                yield lambda spec: run_episode(spec, attempt, context)

        config, scenarios = self.config, {info.id: info for info in self.scenarios}
        upstream = Upstream(config.llm_url, Prices(config.prices), config.llm_timeout) if config.llm_url else None
        with contextlib.closing(self.agent), gateway(upstream) if upstream else contextlib.nullcontext() as opened:
            context = RunContext(config, scenarios, self.client, folder, opened, self.judge, stop)
            yield worker
