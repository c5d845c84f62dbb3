"""Carries out a plan on worker threads. Whatever stops it, the finished episodes are kept."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from probesite.agents.base import StoppedError
from probesite.core.errors import SetupError
from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.reports.summary import summarise
from probesite.runner.executors.threads import Crew, Worker
from probesite.runner.plan import Plan
from probesite.runner.resuming import Earlier
from probesite.store.run_folder import RunFolder

_SAVE_EVERY_S = 5
_WORK_PER_SAVE = 20  # a save takes longer as a run grows, so it comes less often


@dataclass(frozen=True)
class Run:
    results: Results
    fault: Exception | None
    """What stopped the run early, unless that was `stop`."""
    warnings: tuple[str, ...]
    """What was wrong with the agent's reports, each once."""


class Execution:
    def __init__(self, plan: Plan, manifest: Manifest, crew: Crew, folder: RunFolder, earlier: Earlier) -> None:
        self.stop = threading.Event()
        """Set it to end the attempts that are under way, and start no more."""
        self._plan, self._crew, self._folder, self._earlier = plan, crew, folder, earlier.results
        self._manifest = earlier.results.manifest if earlier.results else manifest
        self._specs = (spec for spec in plan.specs() if spec.number not in earlier.finished)
        self._finished = dict(earlier.finished)
        self._lock = threading.Lock()
        self._warnings: dict[str, None] = {}
        self._fault: Exception | None = None

    def run(self, on_episode: Callable[[EpisodeResult], None] = lambda _: None) -> Run:
        began = time.monotonic() - (self._earlier.summary.elapsed_s if self._earlier else 0)
        self._save(began)  # the manifest is on disk before anything is paid for
        with self._crew(self._plan, self._folder, self.stop) as worker:
            count = min(self._plan.jobs, len(self._plan) - len(self._finished))
            threads = [
                threading.Thread(target=self._work, args=(worker, on_episode), daemon=True) for _ in range(count)
            ]
            for thread in threads:
                thread.start()
            try:
                self._save_until_done(threads, began)
            except BaseException:
                self.stop.set()
                raise
            finally:
                for thread in threads:
                    thread.join()
        return Run(self._save(began), self._fault, tuple(self._warnings))

    def _save_until_done(self, threads: list[threading.Thread], began: float) -> None:
        interval: float = _SAVE_EVERY_S
        for thread in threads:
            thread.join(interval)
            while thread.is_alive():
                before = time.monotonic()
                self._save(began)
                interval = max(_SAVE_EVERY_S, _WORK_PER_SAVE * (time.monotonic() - before))
                thread.join(interval)

    def _save(self, began: float) -> Results:
        with self._lock:
            episodes = [self._finished[number] for number in sorted(self._finished)]
        given = self._earlier.given_scores if self._earlier else None
        results = summarise(self._manifest, episodes, elapsed_s=time.monotonic() - began, given_scores=given)
        try:
            self._folder.write_results(results)
        except OSError as error:
            self._give_up(error)
        return results

    def _give_up(self, error: Exception) -> None:
        if isinstance(error, OSError):
            mend = "Check its disk and its rights, then go on with --resume."
            error = SetupError(f"Cannot write to {self._folder.path}: {error.strerror}. {mend}")
        if not self.stop.is_set():
            self._fault = error
        self.stop.set()

    def _work(self, worker: Worker, on_episode: Callable[[EpisodeResult], None]) -> None:
        try:
            with worker() as play:
                while not self.stop.is_set():
                    with self._lock:
                        spec = next(self._specs, None)
                    if spec is None:
                        return
                    played = play(spec)
                    with self._lock:
                        self._finished[spec.number] = played.result
                        self._warnings |= dict.fromkeys(played.warnings)
                    self._folder.write_outcome(played.result)
                    with self._lock:
                        on_episode(played.result)
        except StoppedError:
            return
        except Exception as error:
            self._give_up(error)
