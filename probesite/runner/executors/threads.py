"""Runs episodes on threads of this process."""

import contextlib
import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.agents.base import Agent
from probesite.client import Client
from probesite.core.scenario_info import ScenarioInfo
from probesite.gateway.app import gateway
from probesite.gateway.prices import Prices
from probesite.gateway.upstream import Upstream
from probesite.runner.config import RunConfig
from probesite.runner.episode import RunContext, run_episode
from probesite.runner.executors import RunEpisode, Worker
from probesite.runner.judge import Judge
from probesite.runner.replay import RecordedRun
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
        upstream = Upstream(config.llm_url or "", Prices(config.prices), config.llm_timeout)
        serving = gateway(upstream) if config.uses_gateway else contextlib.nullcontext()
        recorded = RecordedRun(config.replay) if config.replay else None
        with contextlib.closing(self.agent), serving as opened:
            context = RunContext(config, scenarios, self.client, folder, opened, self.judge, stop, recorded)
            yield worker
