import shlex
import threading
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.cli.options import DEFAULT_SCENARIOS_DIR, AllowUpstream
from probesite.cli.signals import stop_on_signal


def record(
    url: Annotated[str, Argument(metavar="URL", help="The page of your running app at which the task starts.")],
    name: Annotated[str, Option(metavar="ID", help="The scenario's id.")],
    command: Annotated[
        list[str] | None,
        Argument(metavar="[-- COMMAND [ARG]...]", help="A script that does the task at {url}, in place of a person."),
    ] = None,
    goal: Annotated[str | None, Option(metavar="TEXT", help="What an agent is asked to do.")] = None,
    origin: Annotated[
        list[str] | None, Option(metavar="URL", help="Another origin of the app, such as its API's. May be repeated.")
    ] = None,
    scenarios_dir: Annotated[Path, Option(metavar="DIR", help="Where the file goes.")] = DEFAULT_SCENARIOS_DIR,
    no_browser: Annotated[bool, Option("--no-browser", help="Print a URL to open yourself, and wait.")] = False,
    allow_upstream: AllowUpstream = None,
) -> None:
    """Do a task once in your own app, and get a scenario file for it."""
    from probesite.reports.terminal import printable
    from probesite.runner.record import session

    def do(proxied_url: str) -> None:
        if command:
            return session.by_a_command(proxied_url, command)
        with stop_on_signal(stop := threading.Event()):
            if not no_browser:
                print("Do the task in the browser, and then close its window. Your changes are real.", flush=True)
                return session.in_a_browser(proxied_url, stop)
            print(f"Do the task at {proxied_url} and then press Ctrl-C here. Your changes are real.", flush=True)
            while not stop.wait(0.2):
                pass
        return None

    file, notes = session.record(
        url, name=name, folder=scenarios_dir, goal=goal, origins=origin or (), allowed=allow_upstream or (), do=do
    )
    print(f"Wrote {file}. Read it: `expect` is what an agent will be graded on.")
    for note in notes:
        print(printable(note))
    allowing = [part for host in allow_upstream or () for part in ("--allow-upstream", host)]
    print("Next:", shlex.join(["probesite", "check", str(scenarios_dir), "--scenario", name, *allowing]))
