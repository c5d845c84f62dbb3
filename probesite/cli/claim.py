import json
import sys
from typing import Annotated

from typer import Option


def claim(as_json: Annotated[bool, Option("--json", help="Print JSON and nothing else.")] = False) -> None:
    """Say how an agent's final answer, given on standard input, is read."""
    from probesite.agents.report import report_in_output
    from probesite.core.decoding import decode
    from probesite.grading.claims import read_report
    from probesite.reports.terminal import printable
    from probesite.transcripts import completed

    if sys.stdin.isatty():
        print("Paste the answer, then press Ctrl-D.", file=sys.stderr)
    reading = read_report(completed(report_in_output(decode(sys.stdin.buffer.read()))))
    if as_json:
        print(json.dumps({"claim": reading.claim, "basis": reading.basis, "firm": reading.firm}))
        return
    print(reading.claim)
    if reading.basis:
        print(f"Read from: {printable(reading.basis)}")
    if not reading.firm:
        print("The reading is not firm: if the evidence contradicts it, the verdict takes the claim as unclear.")
