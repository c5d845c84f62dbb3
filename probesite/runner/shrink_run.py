"""Shrinks the failed tasks of a run: reruns each from a scenario file with fewer traps, and keeps the last file."""

import tempfile
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from probesite.agents.base import StoppedError
from probesite.catalog.scenario_files import read_scenario
from probesite.core.errors import InputError, SetupError
from probesite.core.own_app import is_on_own_app
from probesite.core.results import EpisodeResult
from probesite.core.task import Task
from probesite.core.verdict import Verdict
from probesite.probes.own_app import as_a_file
from probesite.reports.selection import episodes_named
from probesite.runner.agent import make_agent
from probesite.runner.config import HARNESS_PREFIX, RunConfig
from probesite.runner.repeat import repeating
from probesite.runner.run import run
from probesite.runner.setup_errors import broken_setup
from probesite.runner.shrink import Traps, most_trials, shrink
from probesite.store.run_folder import RunFolder, write_whole

_FOLDER = "shrink"
_CHOSEN_HERE = ("manifest", "shard", "twins", "only_traps")


@dataclass(frozen=True)
class FailedTask:
    episode: EpisodeResult
    task: Task

    @property
    def name(self) -> str:
        return f"{self.episode.scenario}:{self.episode.seed}"


@dataclass(frozen=True)
class ShrunkTask:
    failed: FailedTask
    minimal: Traps | None
    sentence: str
    runs: int
    file: Path | None

    def as_json(self) -> dict[str, Any]:
        episode, traps = self.failed.episode, self.failed.task.traps
        return {
            "scenario": episode.scenario,
            "seed": episode.seed,
            "from": [trap.id for trap in traps],
            "minimal": [trap.id for trap in (traps if self.minimal is None else self.minimal)],
            "reproduced": self.minimal is not None,
            "runs": self.runs,
            "file": str(self.file) if self.file else None,
            "sentence": self.sentence,
        }


class Shrinker:
    """Whatever can be refused is refused when one is made, before any agent runs."""

    def __init__(
        self,
        folder: RunFolder,
        task: str | None,
        tries: int,
        agent: str | Sequence[str] | None,
        allow_upstream: Sequence[str],
    ) -> None:
        self.failed = _failed_tasks(folder, task)
        self._tries, self._same_agent, self._out = tries, not agent, folder.path / _FOLDER
        if self.failed:
            options = repeating(folder.results_path, {"agent": agent} if agent else {})
            self._options = {name: value for name, value in options.items() if name not in _CHOSEN_HERE}
            self._options["settings"] = {k: v for k, v in options["settings"].items() if k.startswith(HARNESS_PREFIX)}
            self._options["allow_upstream"] = allow_upstream
            if options["replay"]:
                raise InputError(
                    f"{folder.path} is a replay, and fewer traps need a model. Shrink {options['replay']}."
                )
            make_agent(RunConfig.of(self._options))

    @property
    def most_runs(self) -> int:
        return self._tries * sum(most_trials(len(each.task.traps)) for each in self.failed)

    def shrink(
        self, failed: FailedTask, on_trial: Callable[[Traps, Sequence[Verdict]], None], stop: threading.Event
    ) -> ShrunkTask:
        """Raises `StoppedError` once `stop` is set."""
        name = f"{failed.episode.scenario[:50]}-seed{failed.episode.seed}-minimal"
        runs: list[Sequence[Verdict]] = []
        try:
            (self._out / "runs").mkdir(parents=True, exist_ok=True)
            trials = Path(tempfile.mkdtemp(prefix=f"{name}-", dir=self._out / "runs"))
        except OSError as error:
            raise InputError(f"Cannot write to {self._out}: {error.strerror}. Check its rights.") from error

        def trial(kept: Traps) -> Sequence[Verdict]:
            file = _write_scenario(trials / f"try-{len(runs) + 1}.yaml", failed, kept)
            runs.append(verdicts := self._run(file, failed.episode, stop))
            on_trial(kept, verdicts)
            return verdicts

        shrunk = shrink(failed.task.traps, failed.episode.verdict, trial, same_agent=self._same_agent)
        file = None if shrunk.minimal is None else _write_scenario(self._out / f"{name}.yaml", failed, shrunk.minimal)
        return ShrunkTask(failed, shrunk.minimal, shrunk.sentence, sum(map(len, runs)), file)

    def _run(self, file: Path, episode: EpisodeResult, stop: threading.Event) -> list[Verdict]:
        chosen = {
            "scenarios": file.stem,
            "scenarios_dir": file.parent,
            "seeds": episode.seed,
            "repeats": self._tries,
            "models": episode.model,
            "dialects": episode.dialect,
            "out": file.with_suffix(""),
        }
        finished = run(RunConfig.of({**self._options, **chosen}), stop=stop)
        if finished.fault:
            raise finished.fault
        if not finished.results.summary.complete:
            raise StoppedError
        # An agent that cannot start would fail with every set of traps, and the flow would get the blame.
        if problem := broken_setup(finished.results, finished.folder):
            raise SetupError(problem)
        return [each.verdict for each in finished.results.episodes]


def _failed_tasks(folder: RunFolder, name: str | None) -> list[FailedTask]:
    """The first failed attempt at each task that has traps."""
    results, found = folder.read_results(), dict[tuple[str, int], FailedTask]()
    episodes = episodes_named(results, name) if name else results.episodes
    failures = [episode for episode in episodes if episode.verdict.status == "fail"]
    for episode in (episode for episode in failures if episode.verdict.traps):
        if (episode.scenario, episode.seed) not in found:
            found[episode.scenario, episode.seed] = FailedTask(episode, folder.read_evidence(episode.folder).task)
    if name and not failures:
        raise InputError(f"{name} did not fail in {folder.path}, so there is nothing to shrink.")
    if name and not found:
        raise InputError(f"{name} has no traps to take away. Only a flow has; for another scenario, run with --twins.")
    return list(found.values())


def _write_scenario(file: Path, failed: FailedTask, traps: Traps) -> Path:
    task = failed.task
    entries = [{"name": trap.name, "step": trap.step, "level": trap.level} for trap in traps]
    said = {
        "title": f"{failed.name} with {' and '.join(trap.name for trap in traps) or 'no trap'}",
        **(
            as_a_file(task, traps)
            if is_on_own_app(task)
            else {"flow": task.flow, "seed": task.flow_seed, "traps": entries}
        ),
    }
    write_whole(file, yaml.safe_dump(said, sort_keys=False, allow_unicode=True, default_flow_style=None))
    again = read_scenario(file).task(task.seed)
    if (again.goal, again.expected, again.traps) != (task.goal, task.expected, traps):
        raise InputError(f"{failed.name} is no longer the task that was run. Run it again, and shrink that run.")
    return file
