"""The claim reader's confusion matrix on a file of labelled answers. It prints counts and no answers.

python tools/claim_scores.py tests/data/claims-held-out.yaml
"""

import sys
from collections import Counter
from pathlib import Path

import yaml

from probesite.grading.claims import read_answer

LABELS = ("success", "failure", "unclear")


def scores(path: Path) -> Counter[tuple[str, str, bool]]:
    """How many answers there are of each label, reading and firmness."""
    labelled = yaml.safe_load(path.read_text(encoding="utf-8"))
    readings = [(label, read_answer(answer)) for label in LABELS for answer in labelled[label]]
    return Counter((label, reading.claim, reading.firm) for label, reading in readings)


def table(path: Path) -> str:
    counts = scores(path)

    def cell(label: str, claim: str) -> str:
        firm = counts[label, claim, True]
        return f"{firm + counts[label, claim, False]}" + ("" if claim == "unclear" else f" ({firm} firm)")

    rows = [f"| `{label}` | {' | '.join(cell(label, claim) for claim in LABELS)} |" for label in LABELS]
    return "\n".join(["| Label | Read as success | Read as failure | Read as unclear |", "|---|---|---|---|", *rows])


if __name__ == "__main__":
    print(table(Path(sys.argv[1])))
