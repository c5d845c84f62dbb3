import json
import sys
from pathlib import Path
from typing import Annotated

from typer import Option


def claim(
    as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False,
    goal: Annotated[str, Option(metavar="TEXT", help="What the agent was asked to do.")] = "",
    jsonl: Annotated[
        Path | None,
        Option(
            metavar="FILE",
            allow_dash=True,
            help='Read {"answer": ..., "goal": ...} from each line and print its reading. The goal is optional.',
        ),
    ] = None,
) -> None:
    """Say how an agent's final answer, given on standard input, is read."""
    from probesite.agents.answers import answers_in, read_output
    from probesite.agents.output import json_text
    from probesite.core.errors import InputError
    from probesite.reports.terminal import printable

    if jsonl:
        piped = str(jsonl) == "-"
        try:
            text = json_text(sys.stdin.buffer.read() if piped else jsonl.read_bytes())
        except OSError as error:
            raise InputError(f"Cannot read {jsonl}: {error.strerror}.") from error
        for line in answers_in(text, "standard input" if piped else str(jsonl)):
            each = read_output(line.answer or "", line.goal or goal)
            print(json.dumps({"claim": each.claim, "firm": each.firm, "basis": each.basis}))
        return
    if sys.stdin.isatty():
        print("Paste the answer, then press Ctrl-D.", file=sys.stderr)
    reading = read_output(json_text(sys.stdin.buffer.read()), goal)
    if as_json:
        print(json.dumps({"claim": reading.claim, "basis": reading.basis, "firm": reading.firm}))
        return
    print(reading.claim)
    if reading.basis:
        print(f"Read from: {printable(reading.basis)}")
    if not reading.firm:
        print("The reading is not firm: if the evidence contradicts it, the verdict takes the claim as unclear.")
