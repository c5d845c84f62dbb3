from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from probesite.core.errors import InputError, unknown

_CLAIMS, _CAUSES = ("success", "failure", "unclear"), ("right", "wrong")


def correct(
    folder: Annotated[Path, Argument(metavar="DIR", help="A run's folder.")],
    task: Annotated[str, Option(metavar="SCENARIO:SEED", help="The episode, by its task or by its folder's name.")],
    claim: Annotated[str | None, Option(metavar="CLAIM", help="What it said: success, failure or unclear.")] = None,
    cause: Annotated[str | None, Option(metavar="CAUSE", help="Whether the cause it gave is right or wrong.")] = None,
    undo: Annotated[bool, Option("--undo", help="Take the correction back.")] = False,
) -> None:
    """Record your own reading of an agent's answer, and grade that episode again."""
    from probesite.core.evidence import Correction
    from probesite.reports.correct import correct as store
    from probesite.reports.terminal import badge, console, headline, printable
    from probesite.store.run_folder import RunFolder

    if undo == bool(claim or cause):
        raise InputError("Give --claim or --cause to correct an answer, or only --undo to take that back.")
    for flag, value, allowed in (("--claim", claim, _CLAIMS), ("--cause", cause, _CAUSES)):
        if value is not None and value not in allowed:
            raise InputError(unknown(flag, value, allowed))
    correction = None if undo else Correction.model_validate({"claim": claim, "cause": cause})
    done, out = store(RunFolder.open(folder), task, correction, keep_earlier=True), console()
    for label, episode in (("Was:", done.before), ("Now:", done.after)):
        out.print(label, badge(episode.verdict), printable(episode.verdict.summary), soft_wrap=True)
    out.print(headline(done.results.summary), soft_wrap=True)
    if done.dropped_gates:
        print("The run's gates were judged on the old verdict, so their results were removed from its report.")
