"""Carries out a plan on worker threads. Whatever stops it, the finished episodes are kept."""

import contextlib
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from probesite.agents.base import Agent, StoppedError
from probesite.client import Client
from probesite.core.errors import SetupError
from probesite.core.results import EpisodeResult, Results
from probesite.reports.summary import summarise
from probesite.runner.plan import Plan
from probesite.runner.player import Player
from probesite.server.gateway.app import gateway
from probesite.store.run_folder import RunFolder

_SAVE_EVERY_S = 5  # so that even a killed runner leaves its results behind


@dataclass(frozen=True)
class Run:
    results: Results
    fault: Exception | None
    """What stopped the run early, unless that was `stop`."""
    warnings: tuple[str, ...]
    """What was wrong with the agent's reports, each once."""


class Execution:
    def __init__(self, plan: Plan, agent: Agent, client: Client, folder: RunFolder) -> None:
        self.stop = threading.Event()
        """Set it to end the attempts that are under way, and start no more."""
        self._plan, self._agent, self._client, self._folder = plan, agent, client, folder
        self._manifest = plan.manifest(agent)
        self._slots = plan.slots()
        self._lock = threading.Lock()
        self._finished: dict[int, EpisodeResult] = {}
        self._warnings: dict[str, None] = {}
        self._fault: Exception | None = None

    def run(self, on_episode: Callable[[EpisodeResult], None] = lambda _: None) -> Run:
        with gateway(self._plan.upstream) if self._plan.upstream else contextlib.nullcontext() as opened:
            return self._run(Player(self._plan, self._client, self._folder, opened, self.stop), on_episode)

    def _run(self, player: Player, on_episode: Callable[[EpisodeResult], None]) -> Run:
        began = time.monotonic()
        count = min(self._plan.jobs, len(self._plan))
        workers = [threading.Thread(target=self._work, args=(player, on_episode), daemon=True) for _ in range(count)]
        for worker in workers:
            worker.start()
        try:
            for worker in workers:
                while worker.is_alive():
                    self._save(began)
                    worker.join(_SAVE_EVERY_S)
        except BaseException:
            self.stop.set()
            raise
        finally:
            for worker in workers:
                worker.join()
            self._agent.close()
        return Run(self._save(began), self._fault, tuple(self._warnings))

    def _save(self, began: float) -> Results:
        with self._lock:
            episodes = [self._finished[number] for number in sorted(self._finished)]
        results = summarise(self._manifest, episodes, elapsed_s=time.monotonic() - began)
        try:
            self._folder.write_results(results)
        except OSError as error:
            self._give_up(error)
        return results

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, OSError):
            error = SetupError(f"Cannot write to {self._folder.path}: {error.strerror}. Check its disk and its rights.")
        if not self.stop.is_set():
            self._fault = error
        self.stop.set()

    def _work(self, player: Player, on_episode: Callable[[EpisodeResult], None]) -> None:
        try:
            with self._agent.worker() as attempt:
                while not self.stop.is_set():
                    with self._lock:
                        slot = next(self._slots, None)
                    if slot is None:
                        return
                    played = player.play(slot, attempt)
                    with self._lock:
                        self._finished[slot.number] = played.result
                        self._warnings |= dict.fromkeys(played.warnings)
                        on_episode(played.result)
        except StoppedError:
            return
        except Exception as error:
            self._give_up(error)
