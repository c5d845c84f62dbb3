"""Shows a run's progress in the terminal, and lets Ctrl-C stop it in good order."""

import contextlib
import sys
import threading
from dataclasses import dataclass

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from probesite.cli.signals import stop_on_signal
from probesite.core.results import EpisodeResult, Manifest
from probesite.reports.report import episode_name
from probesite.reports.terminal import badge, console, printable
from probesite.runner.config import RunConfig
from probesite.runner.execution import FinishedRun, Observer
from probesite.runner.run import run

_WARNINGS_SHOWN = 3
_EXIT_BY_SIGNAL = 128


@dataclass(frozen=True)
class WatchedRun:
    finished: FinishedRun
    signal_status: int
    """The exit status for the signal that stopped it, or 0."""


class _Terminal(Observer):
    def __init__(self, stack: contextlib.ExitStack, stop: threading.Event) -> None:
        self.signals: list[int] = []
        self._stack, self._stop, self._out = stack, stop, console(stderr=True)
        columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
        self._progress = Progress(*columns, console=self._out, transient=True, disable=not self._out.is_terminal)

    def run_started(self, manifest: Manifest, already_finished: int) -> None:
        # Only from here: until there is something to keep, Ctrl-C may simply end the program.
        self.signals = self._stack.enter_context(stop_on_signal(self._stop))
        self._stack.enter_context(self._progress)
        self._manifest = manifest
        self._bar = self._progress.add_task(manifest.agent, total=manifest.planned, completed=already_finished)

    def episode_finished(self, episode: EpisodeResult) -> None:
        manifest = self._manifest
        self._progress.advance(self._bar)
        if not self._out.is_terminal:
            count = f"{self._progress.tasks[0].completed:.0f}/{manifest.planned}"
            name = printable(episode_name(episode, repeats=manifest.repeats))
            self._out.print(f"[{count}] {manifest.agent}, {name}:", badge(episode.verdict))


def run_with_progress(config: RunConfig) -> WatchedRun:
    stop = threading.Event()
    with contextlib.ExitStack() as stack:
        terminal = _Terminal(stack, stop)
        finished = run(config, terminal, stop)
    for warning in finished.warnings[:_WARNINGS_SHOWN]:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    return WatchedRun(finished, _EXIT_BY_SIGNAL + terminal.signals[0] if terminal.signals else 0)
