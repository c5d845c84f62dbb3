"""Runs a plan in the foreground, with a progress bar and an ear for Ctrl-C."""

import sys
from dataclasses import replace

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from probesite.cli.gates import judged
from probesite.cli.signals import stop_on_signal
from probesite.core.errors import InputError
from probesite.core.results import EpisodeResult, Manifest
from probesite.reports.formats import write_reports
from probesite.reports.gates import Gates
from probesite.reports.report import RunReport, episode_name
from probesite.reports.terminal import badge, console, printable
from probesite.runner.execute import Execution, Run
from probesite.runner.executors.threads import Crew
from probesite.runner.plan import Plan
from probesite.runner.resuming import Earlier
from probesite.store.run_folder import RunFolder

_WARNINGS_SHOWN = 3
_EXIT_BY_SIGNAL = 128


def watch(
    plan: Plan,
    manifest: Manifest,
    crew: Crew,
    folder: RunFolder,
    gates: Gates | None = None,
    earlier: Earlier | None = None,
) -> tuple[Run, int]:
    """Also judges the gates and writes the reports. The number is the exit status of a stopping signal, or 0."""
    earlier = earlier or Earlier()
    out = console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    execution = Execution(plan, manifest, crew, folder, earlier)
    with (
        stop_on_signal(execution.stop) as signals,
        Progress(*columns, console=out, transient=True, disable=not out.is_terminal) as progress,
    ):
        bar = progress.add_task(manifest.agent, total=len(plan), completed=len(earlier.finished))

        def advance(episode: EpisodeResult) -> None:
            progress.advance(bar)
            if not out.is_terminal:
                count = f"{progress.tasks[0].completed:.0f}/{len(plan)}"
                out.print(
                    f"[{count}] {manifest.agent}, {printable(episode_name(episode, repeats=plan.repeats))}:",
                    badge(episode.verdict),
                )

        run = execution.run(advance)
    for warning in run.warnings[:_WARNINGS_SHOWN]:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    if gates and not run.fault:
        run = replace(run, results=judged(run.results, gates, folder))
    try:
        write_reports(RunReport.of_run(folder, run.results), folder.path)
    except InputError as error:
        run = replace(run, fault=run.fault or error)
    return run, _EXIT_BY_SIGNAL + signals[0] if signals else 0
