import json
import shlex
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Exit, Option

from probesite.cli.options import AllowUpstream
from probesite.cli.signals import stop_on_signal
from probesite.core.errors import InputError

if TYPE_CHECKING:
    from probesite.core.verdict import Verdict
    from probesite.runner.shrink import Traps

_EXIT_BY_SIGNAL = 128


def shrink(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    command: Annotated[
        list[str] | None, Argument(metavar="[-- COMMAND [ARG]...]", help="Another agent than the run's own.")
    ] = None,
    task: Annotated[str | None, Option(metavar="SCENARIO:SEED", help="One task. By default each that failed.")] = None,
    tries: Annotated[int, Option(min=1, max=100, metavar="N", help="Attempts at each set of traps.")] = 1,
    agent: Annotated[str | None, Option(metavar="NAME", help="A built-in agent in place of the run's own.")] = None,
    allow_upstream: AllowUpstream = None,
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
) -> None:
    """Rerun a failed flow with fewer traps, and write the smallest case that still fails as a scenario file."""
    from probesite.agents.base import StoppedError
    from probesite.reports.terminal import badge, console, printable
    from probesite.runner.shrink_run import Shrinker
    from probesite.store.run_folder import RunFolder

    if agent and command:
        raise InputError(f"Both --agent {agent} and a command ({command[0]}) were given. Give one of them.")
    shrinker = Shrinker(RunFolder.open(folder), task, tries, agent or command, allow_upstream or ())
    out, progress, stop, done = console(stderr=as_json), console(stderr=True), threading.Event(), []
    count, most, spent = len(shrinker.failed), shrinker.most_runs, 0
    if count:
        progress.print(f"Shrinking {count} failed task{'s' * (count > 1)}. That takes at most {most} runs.")
    else:
        progress.print("No task with traps failed in this run, so there is nothing to shrink.")

    def show_trial(traps: "Traps", verdicts: Sequence["Verdict"]) -> None:
        nonlocal spent
        spent += len(verdicts)
        kept = ", ".join(trap.id for trap in traps) or "no trap"
        progress.print(f"[{spent}/{most}] With {printable(kept)}:", *map(badge, verdicts), soft_wrap=True)

    with stop_on_signal(stop) as signals:
        for failed in shrinker.failed:
            try:
                done.append(shrunk := shrinker.shrink(failed, show_trial, stop))
            except StoppedError:
                break
            out.print(printable(f"{failed.name}: {shrunk.sentence}"), soft_wrap=True)
            if file := shrunk.file:
                again = f"probesite run --scenarios-dir {shlex.quote(str(file.parent))} --scenario {file.stem}"
                out.print(printable(f"  Wrote {file}. To repeat it, give your agent to: {again}"), soft_wrap=True)
    if as_json:
        print(json.dumps({"tasks": [shrunk.as_json() for shrunk in done]}, indent=1))
    if signals:
        raise Exit(_EXIT_BY_SIGNAL + signals[0])
