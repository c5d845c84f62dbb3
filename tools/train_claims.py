"""Trains the learned claim reader on the tuning answers, never the held-out ones. Needs scikit-learn.

python -m tools.train_claims [REAL_ANSWERS.jsonl]
"""

import json
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from probesite.grading.claims.aim import Aim
from probesite.grading.claims.caution import sequel
from probesite.grading.claims.features import clause_features, features
from probesite.grading.claims.learned import BIAS, LABELS, WEIGHTS, strengths
from probesite.grading.claims.prose import is_foreign, sentences
from probesite.grading.claims.signals import signals
from probesite.grading.text import visible
from tools.labelled_answers import Labelled, load

DATA = Path(__file__).parent.parent / "tests" / "data"
SOURCES = [DATA / f"claims-{name}.yaml" for name in ("tuning", "short", "rules", "tasks")]
SETTINGS = {"answers": {"C": 15}, "clauses": {"C": 1, "class_weight": "balanced"}}
LEAST_WEIGHT = 0.08  # smaller ones would triple the file and change next to nothing
LEAST_ANSWERS = 3  # a rarer cue in outside data is a name, or a piece of someone's text


Example = tuple[dict[str, float], str]


def examples(answers: Iterable[Labelled]) -> dict[str, list[Example]]:
    """An answer with a goal is also learned without it, as `probesite claim` may be given none."""
    whole, parts = [], []
    for each in answers:
        for aim in dict.fromkeys((each.aim, Aim())):
            said = sentences(visible(each.answer).strip(), aim.given)
            if not said or is_foreign(said):
                continue
            found = list(signals(said, aim))
            whole.append((strengths(features(said, found, aim)), each.label))
            if aim == each.aim and each.label != "unclear" and not aim.information:
                label = "trouble" if each.label == "failure" else "fine"
                parts += [(strengths(clause_features(clause)), label) for clause in sequel(said, found)]
    return {"answers": whole, "clauses": parts}


def without_rare_cues(outside: list[Labelled], model: str) -> list[Example]:
    by_answer = [examples([each])[model] for each in outside]
    counts = Counter(cue for found in by_answer for cue in {cue for cues, _ in found for cue in cues})
    return [
        ({cue: strength for cue, strength in cues.items() if counts[cue] >= LEAST_ANSWERS}, label)
        for found in by_answer
        for cues, label in found
    ]


def fit(found: list[Example], model: str) -> dict[str, list[float]]:
    counts = Counter(cue for cues, _ in found for cue in cues)
    cues = [{cue: strength for cue, strength in each.items() if counts[cue] > 1} for each, _ in found]
    labels = [label for _, label in found]
    vectoriser = DictVectorizer()
    fitted = LogisticRegression(max_iter=1000, **SETTINGS[model]).fit(vectoriser.fit_transform(cues), labels)
    assert tuple(fitted.classes_) in (LABELS, ("fine", "trouble"))
    weights = {BIAS: fitted.intercept_, **dict(zip(vectoriser.feature_names_, fitted.coef_.T, strict=True))}
    return {cue: [round(float(w), 2) for w in row] for cue, row in weights.items() if max(abs(row)) >= LEAST_WEIGHT}


if __name__ == "__main__":
    own = [each for path in SOURCES for each in load(path)]
    outside = [each for path in sys.argv[1:] for each in load(Path(path)) if not each.held_out]
    kept = {model: fit(found + without_rare_cues(outside, model), model) for model, found in examples(own).items()}
    WEIGHTS.write_text(json.dumps(kept, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
    print(f"{sum(map(len, kept.values()))} cues, from {len(own)} answers in the repository and {len(outside)} others")
