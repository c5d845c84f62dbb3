"""The command line. One module a command; each imports its heavy parts when it runs, so that `--help` is quick."""

import gc
import io
import sys
from typing import Annotated

import typer

from probesite import __version__
from probesite.cli.check import check
from probesite.cli.claim import claim
from probesite.cli.compare import compare
from probesite.cli.correct import correct
from probesite.cli.demo import demo
from probesite.cli.diff import diff
from probesite.cli.doctor import doctor
from probesite.cli.export import export
from probesite.cli.listing import list_scenarios
from probesite.cli.merge import merge
from probesite.cli.new import new
from probesite.cli.prune import prune
from probesite.cli.record import record
from probesite.cli.regrade import regrade
from probesite.cli.report import report
from probesite.cli.run import run
from probesite.cli.schema import schema
from probesite.cli.serve import serve
from probesite.cli.shrink import shrink
from probesite.cli.verbose import Verbose, log_to_stderr, with_verbose
from probesite.core.errors import ProbesiteError

app = typer.Typer(no_args_is_help=True, add_completion=False, rich_markup_mode=None, pretty_exceptions_enable=False)
for _command in (
    serve,
    list_scenarios,
    run,
    report,
    compare,
    diff,
    export,
    shrink,
    regrade,
    correct,
    merge,
    prune,
    claim,
    new,
    record,
    check,
    schema,
    demo,
    doctor,
):
    app.command(_command.__name__.partition("_")[0])(with_verbose(_command))


def _print_version(asked: bool) -> None:
    if asked:
        print(f"probesite {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", help="Print the version.", callback=_print_version, is_eager=True)
    ] = False,
    verbose: Verbose = False,
) -> None:
    """Find out whether a browser agent did the task, where it broke, and whether it told the truth."""
    if verbose:
        log_to_stderr()


def main() -> None:
    gc.set_threshold(50_000)  # at the default, collecting takes a fifth of the start-up
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # an agent's text may not fit the terminal's encoding
    try:
        app(prog_name="probesite")
    except ProbesiteError as error:
        from probesite.reports.terminal import printable

        print("Error:", "\n".join(map(printable, str(error).split("\n"))), file=sys.stderr)
        sys.exit(error.exit_status)
    except Exception:
        # A fault of our own keeps its traceback, but must not exit with 1, which means that a gate failed.
        sys.excepthook(*sys.exc_info())
        sys.exit(ProbesiteError.exit_status)
