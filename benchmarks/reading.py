"""Whether reading an answer takes time in proportion to its length, however awkward the text.

python benchmarks/reading.py

Each text is read at one length and at eight times that. Linear time gives a ratio of 8 at most, and quadratic time 64.
The claim reader keeps only the ends of a long answer, so it is also timed on answers that are short enough to be whole.
"""

import sys
import time
from collections.abc import Callable

from probesite.agents.answers import read_output
from probesite.catalog.scenarios import Catalog
from probesite.grading.causes.reader import read_cause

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


def claim(text: str) -> object:
    return read_output(text, TASK.goal)


def cause(text: str) -> object:
    assert TASK.impossible
    return read_cause(text, TASK.impossible, TASK.goal)


def seconds(read: Callable[[str], object], piece: str, length: int) -> float:
    text = f"It {piece * (length // len(piece))} ends"
    started = time.process_time()
    read(text)
    return time.process_time() - started


def main() -> int:
    print("| Reader | Characters | Worst ratio | On | Slowest | On |\n|---|---|---|---|---|---|")
    worst = 0.0
    for read, length in ((claim, 2_000), (claim, 16_000), (claim, 1_000_000), (cause, 1_000_000)):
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
