"""Trains the learned claim reader on the tuning answers, never the held-out ones. Needs scikit-learn.

python -m tools.train_claims [REAL_ANSWERS.jsonl]
python -m tools.train_claims REAL_ANSWERS.jsonl --cross-validate

With the flag it writes nothing. It prints how each fifth of the real answers is read with weights fitted without it.
"""

import argparse
import json
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from probesite.grading.claims import Reading, learned, read_answer
from probesite.grading.claims.aim import Aim
from probesite.grading.claims.features import features, sentence_features
from probesite.grading.claims.learned import BIAS, LABELS, WEIGHTS, strengths
from probesite.grading.claims.prose import is_foreign, sentences
from probesite.grading.claims.signals import POSITIVE, signals
from probesite.grading.text import visible
from tools.claim_scores import table
from tools.labelled_answers import Labelled, load

DATA = Path(__file__).parent.parent / "tests" / "data"
SOURCES = [path for path in sorted(DATA.glob("claims-*.yaml")) if "held-out" not in path.name]
LEAST_WEIGHT = 0.06  # smaller ones would triple the file and change next to nothing
LEAST_ANSWERS = 3  # a rarer cue in outside data is a name, or a piece of someone's text
PLAIN_FAILURE = 0.1  # the weight of one that claims nothing, which the rules can read alone
PUT_TOGETHER = 0.03  # the weight of such an answer as a whole: one sentence decides it, and the rest is noise
ROUNDS = 3
FOLDS = 5

Cues = dict[str, float]
Weights = dict[str, list[float]]


class Example(NamedTuple):
    label: str
    claims: bool
    """It claims that something was done."""
    whole: Cues
    share: float
    """Its weight as a whole answer."""
    sentences: list[Cues]


def examples(each: Labelled) -> Iterator[Example]:
    """An answer with a goal is also learned without it, as `probesite claim` may be given none."""
    for aim in dict.fromkeys((each.aim, Aim())):
        said = sentences(visible(each.answer).strip(), aim.given)
        if said and not is_foreign(said):
            found = list(signals(said, aim))
            parts = [strengths(cues) for cues in sentence_features(said, found, aim).values()]
            claims = any(signal.kind in POSITIVE for signal in found)
            share = PUT_TOGETHER if each.put_together else 1
            yield Example(each.label, claims, strengths(features(said, found, aim)), share, parts)


def without_rare_cues(by_answer: list[list[Example]]) -> list[Example]:
    seen = ({cue for each in found for cues in (each.whole, *each.sentences) for cue in cues} for found in by_answer)
    counts = Counter(cue for cues in seen for cue in cues)

    def common(cues: Cues) -> Cues:
        return {cue: strength for cue, strength in cues.items() if counts[cue] >= LEAST_ANSWERS}

    flat = (each for found in by_answer for each in found)
    return [each._replace(whole=common(each.whole), sentences=list(map(common, each.sentences))) for each in flat]


def fit(rows: list[Cues], labels: list[str], c: float, shares: list[float]) -> Weights:
    counts = Counter(cue for cues in rows for cue in cues)
    vectoriser = DictVectorizer()
    matrix = vectoriser.fit_transform({cue: n for cue, n in cues.items() if counts[cue] > 1} for cues in rows)
    model = LogisticRegression(C=c, max_iter=1000).fit(matrix, labels, sample_weight=shares)
    assert tuple(model.classes_) in (LABELS, ("fine", "trouble"))
    weights = {BIAS: model.intercept_, **dict(zip(vectoriser.feature_names_, model.coef_.T, strict=True))}
    return {cue: [round(float(w), 2) for w in row] for cue, row in weights.items() if max(abs(row)) >= LEAST_WEIGHT}


def fit_sentences(found: list[Example]) -> Weights:
    """No sentence of a success admits failure, and at least one of a failure does. Each round picks that one anew."""
    fine = [cues for each in found if each.label == "success" for cues in each.sentences]
    failures = [each for each in found if each.label == "failure" and each.sentences]
    trouble = [(each, cues) for each in failures for cues in each.sentences]
    weights: Weights = {}

    def score(cues: Cues) -> float:
        return sum(weights[cue][0] * strength for cue, strength in cues.items() if cue in weights)

    for _ in range(ROUNDS):
        shares = [1 if each.claims else PLAIN_FAILURE for each, _ in trouble]
        scale = len(fine) / sum(shares)
        rows, labels = fine + [cues for _, cues in trouble], ["fine"] * len(fine) + ["trouble"] * len(trouble)
        weights = fit(rows, labels, c=0.5, shares=[1.0] * len(fine) + [share * scale for share in shares])
        trouble = [(each, max(each.sentences, key=score)) for each in failures]
    return weights


def train(found: list[Example]) -> dict[str, Weights]:
    whole = fit(
        [each.whole for each in found], [each.label for each in found], c=10, shares=[each.share for each in found]
    )
    return {"answers": whole, "sentences": fit_sentences(found)}


def cross_validated(own: list[Example], outside: list[Labelled]) -> Iterator[tuple[Labelled, Reading]]:
    """Answers to one task stay in one fold."""
    folded = [(zlib.crc32(each.aim.goal.encode()) % FOLDS, each, list(examples(each))) for each in outside]
    for left_out in range(FOLDS):
        weights = train(own + without_rare_cues([found for fold, _, found in folded if fold != left_out]))
        with mock.patch.object(learned, "_weights", return_value=weights):
            read = [(each, read_answer(each.answer, aim=each.aim)) for fold, each, _ in folded if fold == left_out]
        yield from read


def _loaded(paths: Iterable[Path]) -> list[Labelled]:
    return [each for path in paths for each in load(path)]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--cross-validate", action="store_true")
    arguments = parser.parse_args()
    written, real = _loaded(SOURCES), _loaded(arguments.files)
    ours = [example for each in written for example in examples(each)]
    if arguments.cross_validate:
        print(table(cross_validated(ours, real)))
    else:
        kept = train(ours + without_rare_cues([list(examples(each)) for each in real]))
        WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
        print(f"{sum(map(len, kept.values()))} cues, from {len(written)} answers here and {len(real)} others")
