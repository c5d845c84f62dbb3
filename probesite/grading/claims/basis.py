"""Finds a sentence that was read, as the agent wrote it. What it gives is always a piece of the answer, unchanged."""

import re
from collections import Counter
from collections.abc import Callable

from probesite.grading.text import words

LONGEST = 240
_SEARCHED_AT_EACH_END = 30_000
_MOST_PIECES = 4  # a quotation or a wrapped line can break one sentence into several
_BREAK = re.compile(r"(?:(?<=[.!?])|(?<=[.!?][\"”'’*]))\s+|[\r\n]+|\\n|(?<=\"), (?=\")")
_WORD = re.compile(r"\S+")

Span = tuple[int, int]


def own_words(answer: str, sentence: str, clause: str, masked: Callable[[str], str]) -> str | None:
    """`masked` does to the answer's text what was done to the sentence's. Of a long sentence, the clause is kept."""
    wanted = _bag(sentence)
    pieces = _pieces(answer)
    bags = [_bag(masked(answer[start:end])) for start, end in pieces]
    best, span = 0.0, None
    for first in (index for index, bag in enumerate(bags) if bag & wanted):
        joined: Counter[str] = Counter()
        for last in range(first, min(first + _MOST_PIECES, len(pieces))):
            joined += bags[last]
            # Of two equal ones, the later is likelier to be the conclusion than a line of a log.
            if bags[last] and (score := (joined & wanted).total() / (joined | wanted).total()) >= best:
                best, span = score, (pieces[first][0], pieces[last][1])
    return _around(answer[span[0] : span[1]].strip(), clause) if span else None


def _pieces(answer: str) -> list[Span]:
    size, end = _SEARCHED_AT_EACH_END, len(answer)
    pieces = []
    for start, stop in [(0, end)] if end <= 2 * size else [(0, size), (end - size, end)]:
        edges = [start, *(edge for found in _BREAK.finditer(answer, start, stop) for edge in found.span()), stop]
        pieces += [(left, right) for left, right in zip(edges[::2], edges[1::2], strict=True) if left < right]
    return pieces


def _around(text: str, clause: str) -> str:
    """Whole words, from as early as still leaves in the most of the clause."""
    if len(text) <= LONGEST:
        return text
    wanted = _bag(clause).keys()
    found = [(word.start(), word.end(), wanted & _bag(word[0]).keys()) for word in _WORD.finditer(text)]
    most, kept = -1, ""
    for index, (start, _, _) in enumerate(found):
        within = [word for word in found[index : index + LONGEST // 2] if word[1] - start <= LONGEST]
        if (count := len({hit for _, _, hits in within for hit in hits})) > most:
            most, kept = count, text[start : within[-1][1] if within else start + LONGEST]
    return kept


def _bag(text: str) -> Counter[str]:
    return Counter([*words(text).split(), *re.findall("[✅✓✔☑❌✗✘✖]", text)])
