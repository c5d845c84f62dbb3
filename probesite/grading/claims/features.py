"""An answer as the set of cues that the learned reader weighs."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from probesite.grading.claims.aim import Aim
from probesite.grading.claims.prose import QUOTE, Sentence
from probesite.grading.claims.signals import NEGATIVE, POSITIVE, Kind, Signal, clauses
from probesite.grading.claims.themes import THEMES
from probesite.grading.text import spelled_out

_TOKEN = re.compile(rf"[^\W\d_]+|\d+|[{QUOTE}?,;:]")
_NEGATES = frozenset({"not", "no", "never", "nothing", "cannot", "unable", "without", "none", "neither", "nor"})
_ENDS_A_NEGATION = frozenset({",", ";", ":", "but", "and", "so", "because"})
_ENDS = 4  # sentences
_SENTENCES = 15
_SUFFIX = re.compile(r"(?<=\w{3})(?:ing|s)$")


def features(said: Sequence[Sentence], found: Sequence[Signal], aim: Aim) -> set[str]:
    prose = [sentence for sentence in said if not sentence.heading] or list(said)
    cues = {f"mark:{sentence.mark}" for sentence in said if sentence.mark}
    # A long answer is mostly detail, and its outcome stands at one of its ends.
    for sentence in said if len(said) <= 2 * _ENDS else [*said[:_ENDS], *[s for s in said if not s.listed][-_ENDS:]]:
        words = list(_words(_with_deeds_marked(sentence.text, aim)))
        place = "first" if sentence is prose[0] else "last" if sentence is prose[-1] else None
        cues.update(words, map(" ".join, pairwise(["^", *words, "$"])))
        cues.update(f"{place}:{word}" for word in words if place)
        cues.update(f"quoted:{word}" for quote in sentence.quotes for word in _words(quote))
    kinds = [signal.kind.name for signal in found if signal.kind is not Kind.NARRATED] or ["NONE"]
    cues.update(f"kind:{kind}" for kind in kinds)
    cues.update(f"kinds:{one}>{other}" for one, other in pairwise(["^", *kinds, "$"]))
    cues.update(f"kind:opening:{signal.kind.name}" for signal in found if signal.position == 0)
    cues.update(f"kind:but:{signal.kind.name}" for signal in found if signal.contrast)
    cues.update(f"kind:wanted:{signal.kind.name}" for signal in found if signal.wanted)
    if aim.information:
        cues = {cue for cue in cues if not cue.startswith("kind")} | {f"kind:information:{kind}" for kind in kinds}
        cues.add("kind:information")
    return cues


def _with_deeds_marked(text: str, aim: Aim) -> str:
    """Every verb for the wanted deed as one word, so that what is learned of one task holds for another."""
    text = spelled_out(text)
    for deed in aim.deeds:
        text = deed.did.sub("accomplished", text)
    return text


def sentence_features(said: Sequence[Sentence], found: Sequence[Signal], aim: Aim) -> dict[Sentence, set[str]]:
    """The cues of each sentence, without the first claim of success. Of a long answer, only the two ends count."""
    prose = [sentence for sentence in said if not sentence.heading]
    claims = [signal for signal in found if signal.kind in POSITIVE]
    left_out = {claim.clause for claim in (*claims[:1], *[claim for claim in claims if claim.wanted][:1])}
    left_out -= {signal.clause for signal in found if signal.kind in (*NEGATIVE, Kind.WAITING, Kind.PARTIAL)}
    turns = [signal.sentence for signal in found if signal.kind in POSITIVE or signal.is_a_retry]
    overtaken = set(said[: said.index(turns[-1])]) if turns else set()
    by_sentence = {}
    for sentence in prose if len(prose) <= 2 * _SENTENCES else [*prose[:_SENTENCES], *prose[-_SENTENCES:]]:
        if rest := " , ".join(clause for clause in clauses(sentence) if clause not in left_out):
            words = list(_words(rest))
            themes = [name for name, theme in THEMES.items() if theme.search(rest)] or ["none"]
            kinds = [s.kind.name for s in found if s.sentence is sentence and s.clause not in left_out]
            kinds += [f"listed:{sentence.listed}", f"overtaken:{sentence in overtaken}"]
            kinds += [f"information:{aim.information}", f"mark:{sentence.mark}"]
            by_sentence[sentence] = {
                *words,
                *map(" ".join, pairwise(["^", *words, "$"])),
                *(f"theme:{name}" for name in themes),
                *(f"kind:{kind}" for kind in kinds),
            }
    return by_sentence


def _words(text: str) -> Iterator[str]:
    negated = False
    for token in _TOKEN.findall(spelled_out(text)):
        word = "0" if token == "0" else "9" if token.isdigit() else _SUFFIX.sub("", token)
        negated = negated and token not in _ENDS_A_NEGATION
        yield f"~{word}" if negated else word
        negated = negated or token in _NEGATES
