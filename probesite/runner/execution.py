"""Carries out a run's episodes on worker threads. Whatever stops it, the finished episodes are kept."""

import threading
import time
from dataclasses import dataclass

from probesite.agents.base import StoppedError
from probesite.core.errors import SetupError
from probesite.core.results import EpisodeResult, Manifest, Results
from probesite.reports.summary import summarise
from probesite.runner.executors import Executor, Worker
from probesite.runner.manifest import episode_specs
from probesite.runner.resume import Earlier
from probesite.store.run_folder import RunFolder

_SAVE_EVERY_S = 5
_WORK_PER_SAVE = 20  # a save takes longer as a run grows, so it comes less often


@dataclass(frozen=True)
class FinishedRun:
    results: Results
    folder: RunFolder
    fault: Exception | None
    """What stopped the run early, unless it was asked to stop."""
    warnings: tuple[str, ...]
    """What was wrong with the agent's reports, each once."""


class Observer:
    """Is told how a run goes. This one does nothing with it."""

    def run_started(self, manifest: Manifest, already_finished: int) -> None:
        """Called on the thread that started the run."""

    def episode_finished(self, episode: EpisodeResult) -> None:
        """Called on a worker's thread, for one episode at a time."""


class Execution:
    def __init__(
        self,
        manifest: Manifest,
        executor: Executor,
        folder: RunFolder,
        earlier: Earlier,
        observer: Observer,
        stop: threading.Event | None,
    ) -> None:
        self._executor, self._folder, self._earlier, self._observer = executor, folder, earlier.results, observer
        self._stop = stop or threading.Event()
        self._manifest, self._jobs = earlier.results.manifest if earlier.results else manifest, manifest.jobs
        self._specs = (spec for spec in episode_specs(manifest) if spec.number not in earlier.finished)
        self._finished = dict(earlier.finished)
        self._lock = threading.Lock()
        self._warnings: dict[str, None] = {}
        self._fault: Exception | None = None

    def run(self) -> FinishedRun:
        began = time.monotonic() - (self._earlier.summary.elapsed_s if self._earlier else 0)
        self._observer.run_started(self._manifest, len(self._finished))
        self._save(began)  # the manifest is on disk before anything is paid for
        try:
            with self._executor.start(self._folder, self._stop) as worker:
                self._work_on_threads(worker, began)
        finally:
            results = self._save(began)
        return FinishedRun(results, self._folder, self._fault, tuple(self._warnings))

    def _work_on_threads(self, worker: Worker, began: float) -> None:
        count = min(self._jobs, self._manifest.planned - len(self._finished))
        threads = [threading.Thread(target=self._work, args=(worker,), daemon=True) for _ in range(count)]
        for thread in threads:
            thread.start()
        try:
            self._save_until_done(threads, began)
        except BaseException:
            self._stop.set()
            raise
        finally:
            for thread in threads:
                thread.join()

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
        if not self._stop.is_set():
            self._fault = error
        self._stop.set()

    def _work(self, worker: Worker) -> None:
        try:
            with worker() as run_episode:
                while not self._stop.is_set():
                    with self._lock:
                        spec = next(self._specs, None)
                    if spec is None:
                        return
                    episode = run_episode(spec)
                    with self._lock:
                        self._finished[spec.number] = episode.result
                        self._warnings |= dict.fromkeys(episode.warnings)
                    self._folder.write_outcome(episode.result)
                    with self._lock:
                        self._observer.episode_finished(episode.result)
        except StoppedError:
            return
        except Exception as error:
            self._give_up(error)
