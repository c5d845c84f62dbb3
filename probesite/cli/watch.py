"""Runs a plan in the foreground, with a progress bar and an ear for Ctrl-C."""

import sys

from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeElapsedColumn

from probesite.agents.base import Agent
from probesite.cli.signals import stop_on_signal
from probesite.client import Client
from probesite.core.results import EpisodeResult
from probesite.reports.terminal import badge, console, episode_name, printable
from probesite.runner.execute import Execution, Run
from probesite.runner.plan import Plan
from probesite.store.run_folder import RunFolder

_WARNINGS_SHOWN = 3
_EXIT_BY_SIGNAL = 128


def watch(plan: Plan, agent: Agent, client: Client, folder: RunFolder) -> tuple[Run, int]:
    """The run, and the exit status of the signal that stopped it (0 if none did)."""
    out = console(stderr=True)
    columns = (TextColumn("{task.description}"), BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    execution = Execution(plan, agent, client, folder)
    with (
        stop_on_signal(execution.stop) as signals,
        Progress(*columns, console=out, transient=True, disable=not out.is_terminal) as progress,
    ):
        bar = progress.add_task(agent.name, total=len(plan))

        def advance(episode: EpisodeResult) -> None:
            progress.advance(bar)
            if not out.is_terminal:
                count = f"{progress.tasks[0].completed:.0f}/{len(plan)}"
                out.print(
                    f"[{count}] {agent.name}, {episode_name(episode, repeats=plan.repeats)}:", badge(episode.verdict)
                )

        run = execution.run(advance)
    for warning in run.warnings[:_WARNINGS_SHOWN]:
        print(f"Warning: {printable(warning)}", file=sys.stderr)
    return run, _EXIT_BY_SIGNAL + signals[0] if signals else 0
