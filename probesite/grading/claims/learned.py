"""A second reader: a logistic regression over an answer's cues. `tools/train_claims.py` makes its weights."""

import functools
import json
import math
from pathlib import Path

from probesite.core.verdict import Claim

LABELS: tuple[Claim, ...] = ("failure", "success", "unclear")
WEIGHTS = Path(__file__).with_name("weights.json")
BIAS = "(always)"


def strengths(cues: set[str]) -> dict[str, float]:
    """Words share a fixed weight, so that length proves nothing. The rules' signals get little: this checks them."""
    return {cue: 0.3 if cue.startswith(("kind:", "kinds:")) else 4 / math.sqrt(len(cues)) for cue in cues}


def chances(cues: set[str]) -> dict[Claim, float]:
    weights = _weights()["answers"]
    known = [
        (weights[cue], strength) for cue, strength in sorted({**strengths(cues), BIAS: 1}.items()) if cue in weights
    ]
    scores = [sum(weight[index] * strength for weight, strength in known) for index in range(len(LABELS))]
    odds = [math.exp(score - max(scores)) for score in scores]
    return {label: each / sum(odds) for label, each in zip(LABELS, odds, strict=True)}


def chance_of_bad_news(cues: set[str]) -> float:
    """Of one clause: whether it belongs to the story of a failure, and not to what is said after a success."""
    weights = _weights()["clauses"]
    known = sorted({**strengths(cues), BIAS: 1}.items())
    return 1 / (1 + math.exp(-sum(weights[cue][0] * strength for cue, strength in known if cue in weights)))


@functools.cache
def _weights() -> dict[str, dict[str, list[float]]]:
    weights: dict[str, dict[str, list[float]]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
