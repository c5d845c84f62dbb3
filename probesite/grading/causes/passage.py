"""A text as a row of words: where a cue occurs in it, and whether each word is stated, guessed or offered as advice."""

import functools
import re
from bisect import bisect_left
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import Literal

from probesite.grading.text import visible, words

Stance = Literal["stated", "guessed", "advised"]

_GAP = r"(?:\S+ ){0,4}?"
_WRAPPED_LINE = re.compile(r"(?<=[a-z,]) ?\n(?=[a-z])")
_BULLET = re.compile(r"\s*(?:[-*+•–]|\d+[.)])\s")
_SENTENCE_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?][\"')*_]*\s+")
_CLAUSE_END = re.compile(r"[,;:()|—–]|\s-+\s|\b(?=(?:but|however)\b)", re.IGNORECASE)

# A stance lasts from its marker to the next one, or to the end of the sentence.
_MARKER = re.compile(
    r"""\b(?:
    (?P<advised>
        you\ (?:can|could|should)(?!\ not|\ only|\ no\b|\ be\b|\ see)|you\ (?:may|might)\ (?:want|wish|like|try)
        |(?:i|we)\ (?:would\ )?(?:suggest|recommend|advise)|next\ steps?|suggestions?|recommendations?|your\ options
        |would\ you\ like|do\ you\ want|let\ me\ know|if\ you(?!\ were|\ had)|shall\ i|alternatively
        |please(?!\ note|\ be\b)|^(?:try|contact|call|ask|check|join|wait|consider|keep|look|raise|options)
    )|(?P<guessed>
        maybe|perhaps|possibly|potentially|either|whether|might|such\ as|for\ example|e\ g|guess\w*|possibilit\w+
        |(?:could|may|can)\ (?:also\ )?(?:be|have|mean|include|indicate|happen)|(?:sure|unclear|know|tell)\ if
        |(?:usually|typically|often)\ (?:means|indicates|happens)
        |(?:possible|potential|common|likely|typical|usual)\ (?:causes|reasons|explanations)
    )|(?P<stated>
        ^but|^however|says|said|states|stated|stating|saying|reads|explains|according\ to
    ))\b""",
    re.VERBOSE,
)
_END_OF_ADVICE = re.compile(r"^(?:the|this|it|as)\b|\b(?:because|since|given\ that)\b")


@dataclass(frozen=True)
class Word:
    text: str
    sentence: int
    clause: int
    stance: Stance


class Passage:
    def __init__(self, text: str) -> None:
        self.words = list(_read(text))
        self._line = " " + "".join(f"{word.text} " for word in self.words)
        self._offsets = list(accumulate((len(word.text) + 1 for word in self.words), initial=1))

    def find(self, cues: Iterable[str]) -> Iterator[range]:
        """The words that each occurrence of each cue covers. `Topic` gives the form of a cue."""
        for cue in cues:
            for found in _pattern(cue).finditer(self._line):
                yield range(bisect_left(self._offsets, found.start(1)), bisect_left(self._offsets, found.end(1)))

    def find_in_sentences(self, cues: Iterable[str]) -> Iterator[range]:
        return (span for span in self.find(cues) if self.words[span[0]].sentence == self.words[span[-1]].sentence)

    def find_in_clauses(self, cues: Iterable[str]) -> Iterator[range]:
        return (span for span in self.find(cues) if self.words[span[0]].clause == self.words[span[-1]].clause)

    def lead_up(self, span: range) -> str:
        """The last words of the same clause before these, each with a space after it."""
        before = self.words[max(0, span.start - 10) : span.start]
        return "".join(f"{word.text} " for word in before if word.clause == self.words[span.start].clause)


def _read(text: str) -> Iterator[Word]:
    # "18+" would otherwise be any 18, and a literal \n is how a line break looks in an answer that was printed as JSON.
    text = re.sub(r"(?<=\d)\+", " plus ", visible(text)).replace("\\n", "\n")
    sentence_number = clause_number = 0
    heading: Stance = "stated"
    for line in filter(str.strip, _WRAPPED_LINE.sub(" ", text).split("\n")):
        # The items under "Possible reasons:" are guesses, and those under "Next steps" are advice.
        bullet = _BULLET.match(line)
        stance: Stance = "stated"
        for sentence in _SENTENCE_END.split(line[bullet.end() :] if bullet else line):
            sentence_number += 1
            stance = heading if bullet else "stated"
            for clause in map(words, _CLAUSE_END.split(sentence)):
                clause_number += 1
                for word, stance in _stances(clause, stance):  # noqa: B020  (the last one carries over)
                    yield Word(word, sentence_number, clause_number, stance)
        if not bullet:
            heading = "stated" if line.rstrip().endswith(".") else stance


def _stances(clause: str, stance: Stance) -> Iterator[tuple[str, Stance]]:
    markers = {found.start(): found for found in _MARKER.finditer(clause)}
    reasons = {found.start() for found in _END_OF_ADVICE.finditer(clause)}
    for word in re.finditer(r"\S+", clause):
        if marker := markers.get(word.start()):
            stance = "advised" if marker["advised"] else "guessed" if marker["guessed"] else "stated"
        elif stance == "advised" and word.start() in reasons:
            stance = "stated"
        yield word[0], stance


@functools.lru_cache(maxsize=4096)
def _pattern(cue: str) -> re.Pattern[str]:
    def option(text: str) -> str:
        return re.escape(words(text)) + (r"\S*" if text.endswith("*") else "")

    parts = [
        _GAP if part == "..." else f"(?:{'|'.join(map(option, part.split('|')))}) "
        for part in cue.split()
        if part == "..." or words(part)
    ]
    # A look-ahead, so that a match that is later set aside does not hide one that overlaps it.
    return re.compile(f"(?<= )(?=({''.join(parts)}))" if set(parts) - {_GAP} else "(?!)")
