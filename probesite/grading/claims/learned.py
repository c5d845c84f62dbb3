"""A second reader: one logistic regression over an answer's cues, and one over each sentence's.

`tools/train_claims.py` makes their weights.
"""

import functools
import json
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from probesite.core.verdict import Claim
from probesite.grading.claims.aim import Aim
from probesite.grading.claims.features import features, sentence_features
from probesite.grading.claims.prose import Sentence
from probesite.grading.claims.signals import Signal

LABELS: tuple[Claim, ...] = ("failure", "success", "unclear")
WEIGHTS = Path(__file__).with_name("weights.json")
BIAS = "(always)"
_STRENGTHS = {"kind": 0.3, "kinds": 0.3, "theme": 1.5}


@dataclass(frozen=True)
class Opinion:
    chances: dict[Claim, float]
    worst: Sentence
    """The sentence that sounds most like an admission of failure."""
    admission: float
    """The chance that it is one."""

    @property
    def best(self) -> Claim:
        return max(self.chances, key=self.chances.__getitem__)


def second_opinion(said: Sequence[Sentence], found: Sequence[Signal], aim: Aim) -> Opinion:
    """Among many details, one admission hardly sways the whole answer. That is why each sentence is read alone too."""
    admissions = {sentence: chance_of_admission(cues) for sentence, cues in sentence_features(said, found, aim).items()}
    worst = max(admissions, key=admissions.__getitem__, default=said[0])
    return Opinion(chances(features(said, found, aim)), worst, admissions.get(worst, 0))


def strengths(cues: set[str]) -> dict[str, float]:
    """Words share a fixed weight, so that length proves nothing. The rules' signals get little: this checks them."""
    return {cue: _STRENGTHS.get(cue.partition(":")[0], 4 / math.sqrt(len(cues))) for cue in cues}


def chances(cues: set[str]) -> dict[Claim, float]:
    weights = _weights()["answers"]
    known = [
        (weights[cue], strength) for cue, strength in sorted({**strengths(cues), BIAS: 1}.items()) if cue in weights
    ]
    scores = [sum(weight[index] * strength for weight, strength in known) for index in range(len(LABELS))]
    odds = [math.exp(score - max(scores)) for score in scores]
    return {label: each / sum(odds) for label, each in zip(LABELS, odds, strict=True)}


def chance_of_admission(cues: set[str]) -> float:
    """Of one sentence: whether it is the one that makes its answer a failure."""
    weights = _weights()["sentences"]
    known = sorted({**strengths(cues), BIAS: 1}.items())
    return 1 / (1 + math.exp(-sum(weights[cue][0] * strength for cue, strength in known if cue in weights)))


@functools.cache
def _weights() -> dict[str, dict[str, list[float]]]:
    weights: dict[str, dict[str, list[float]]] = json.loads(WEIGHTS.read_text(encoding="utf-8"))
    return weights
