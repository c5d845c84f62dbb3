"""The claim reader's confusion matrix on a file of labelled answers. It prints counts and no answers.

python -m tools.claim_scores tests/data/claims-held-out.yaml
python -m tools.claim_scores REAL_ANSWERS.jsonl
"""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from probesite.grading.claims import Reading, read_answer
from tools.labelled_answers import LABELS, Labelled, load


def readings(answers: Iterable[Labelled]) -> list[tuple[Labelled, Reading]]:
    return [(each, read_answer(each.answer, aim=each.aim)) for each in answers]


def table(read: Iterable[tuple[Labelled, Reading]]) -> str:
    counts = Counter((each.label, reading.claim, reading.firm) for each, reading in read)

    def cell(label: str, claim: str) -> str:
        firm = counts[label, claim, True]
        return f"{firm + counts[label, claim, False]}" + ("" if claim == "unclear" else f" ({firm} firm)")

    labels = [label for label in LABELS if any(key[0] == label for key in counts)]
    rows = [f"| `{label}` | {' | '.join(cell(label, claim) for claim in LABELS)} |" for label in labels]
    return "\n".join(["| Label | Read as success | Read as failure | Read as unclear |", "|---|---|---|---|", *rows])


if __name__ == "__main__":
    print(table(readings(load(Path(sys.argv[1])))))
