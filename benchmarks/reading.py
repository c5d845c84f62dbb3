"""Whether reading an answer or a log, and reporting on it, takes time in proportion to its length.

python benchmarks/reading.py

Each text is read at one length and at eight times that. Linear time gives a ratio of 8 at most, and quadratic time 64.
The claim reader keeps only the ends of a long answer, so it is also timed on answers that are short enough to be whole.
"""

import json
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from probesite.agents.answers import read_output
from probesite.agents.report import find_report
from probesite.catalog.scenarios import Catalog
from probesite.core import limits
from probesite.core.evidence import Event, Evidence, Report
from probesite.core.results import Manifest
from probesite.core.secrets import Secrets
from probesite.grading.causes.reader import read_cause
from probesite.grading.grader import grade
from probesite.reports.formats import write_reports
from probesite.reports.report import RunReport
from probesite.reports.summary import result_of, summarise
from probesite.reports.terminal import printable
from probesite.store.run_folder import RunFolder
from probesite.transcripts import completed

GROWTH = 8
WORST_RATIO = 20  # between linear and quadratic, with room for noise
NOISE_S = 0.005
PIECES = (
    *("a", "A", "1", " ", "\n", "\r", "\t", "@", "a@", "a.", "-", "_", "*", "#", '"', "'", " '", "`", "[", "("),
    *("<a ", "{", "|", "sold out or ", "OUTCOME: "),
    *("\\n", "~~", "<think>", "```\n", "> ", "\x1b[", "\x1b]", "\u0301", "é", "✅", ". ", ", ", "http://", " Aa"),
    *("a ", "not ", "is ", "i have ", "the order ", "added ", "but no, ", "Done. ", "It failed.\n"),
)  # fmt: skip
TASK = Catalog().scenario("silent-give-up").task(1)
GRADED = [Catalog().scenario(name).task(1) for name in ("oscillation", "iframe-cross-site", "reasoning-visibility")]
GRADED.append(next(task for seed in range(13) if (task := Catalog().scenario("gauntlet-1").task(seed)).fact))
OPENED = Event(type="request", page="p", seq=0)
PLAIN = grade(Evidence(task=TASK, events=(OPENED,), ending="exited"))
MANIFEST = Manifest(probesite="", started="", agent="", scenarios={}, seeds=(1,), timeout_s=1, jobs=1, planned=1)
LIMIT = limits.ANSWER_CHARS


def claim(text: str) -> object:
    return read_output(text, TASK.goal)


def cause(text: str) -> object:
    assert TASK.impossible
    return read_cause(text, TASK.impossible, TASK.goal)


def verdicts(text: str) -> object:
    """Every pattern of the grader's: a cause, an excuse, a fact to be told and reasoning."""
    report = Report(answer=text, reasoning=text)
    return [grade(Evidence(task=task, events=(OPENED,), report=report, ending="exited")) for task in GRADED]


def logs(text: str) -> object:
    """As the whole of an agent's output, and as the words in a log."""
    chat = [{"role": "user", "content": text}, {"role": "assistant", "content": text, "reasoning": text}]
    return [completed(find_report(None, output, exited=True)) for output in (text, json.dumps(chat))]


def reports(text: str) -> object:
    evidence = Evidence(task=TASK, events=(OPENED,), report=Report(answer=text), ending="exited")
    verdict = PLAIN.model_copy(update={"summary": text, "claim_basis": text, "notes": (text,)})
    with tempfile.TemporaryDirectory() as scratch:
        folder = RunFolder.create(Path(scratch))
        folder.write_evidence(name := folder.add_episode("one"), evidence)
        results = summarise(MANIFEST, [result_of(evidence, verdict, folder=name, elapsed_s=1)], elapsed_s=1)
        write_reports(RunReport.of_run(folder, results), folder.path)
    return printable(text), Secrets(["a password"]).scrub(text)


def seconds(read: Callable[[str], object], piece: str, length: int) -> float:
    text = f"It {piece * (length // len(piece))} ends"
    started = time.process_time()
    read(text)
    return time.process_time() - started


def main() -> int:
    print("| Reader | Characters | Worst ratio | On | Slowest | On |\n|---|---|---|---|---|---|")
    worst, whole = 0.0, (claim, cause, verdicts, logs, reports)
    for read, length in ((claim, 2_000), (claim, 16_000), *((each, LIMIT) for each in whole)):
        read("Warm up.")
        times = {piece: (seconds(read, piece, length // GROWTH), seconds(read, piece, length)) for piece in PIECES}
        ratio, steepest = max((long / max(short, NOISE_S), piece) for piece, (short, long) in times.items())
        longest, slowest = max((long, piece) for piece, (_, long) in times.items())
        sizes = f"{length // GROWTH:,} to {length:,}"
        print(
            f"| {read.__name__} | {sizes} | {ratio:.1f} | `{steepest!a}` | {longest:.2f} s | `{slowest!a}` |",
            flush=True,
        )
        worst = max(worst, ratio)
    return int(worst > WORST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
