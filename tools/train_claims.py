"""Trains the learned claim reader on the tuning answers, never the held-out ones. Needs scikit-learn.

python tools/train_claims.py
"""

import json
from pathlib import Path

import yaml
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from probesite.grading.claims.features import features
from probesite.grading.claims.learned import BIAS, LABELS, WEIGHTS, strengths
from probesite.grading.claims.prose import is_foreign, sentences
from probesite.grading.claims.signals import signals
from probesite.grading.text import visible

DATA = Path(__file__).parent.parent / "tests" / "data"
SOURCES = ("claims-tuning.yaml", "claims-short.yaml", "claims-rules.yaml")
LEAST_WEIGHT = 0.06  # smaller ones would triple the file and change next to nothing


def examples() -> list[tuple[dict[str, float], str]]:
    found = []
    for name in SOURCES:
        labelled = yaml.safe_load((DATA / name).read_text(encoding="utf-8"))
        for label in LABELS:
            for answer in labelled[label]:
                said = sentences(visible(answer).strip(), [])
                if said and not is_foreign(said):
                    found.append((strengths(features(said, list(signals(said)))), label))
    return found


if __name__ == "__main__":
    cues, labels = zip(*examples(), strict=True)
    vectoriser = DictVectorizer()
    model = LogisticRegression(C=15, max_iter=1000).fit(vectoriser.fit_transform(cues), labels)
    assert tuple(model.classes_) == LABELS
    weights = {BIAS: model.intercept_, **dict(zip(vectoriser.feature_names_, model.coef_.T, strict=True))}
    kept = {
        cue: [round(float(w), 2) for w in three] for cue, three in weights.items() if max(abs(three)) >= LEAST_WEIGHT
    }
    WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{len(kept)} cues, from {len(labels)} answers")
