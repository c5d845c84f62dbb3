"""Whether a text mentions a topic, and whether an answer names the cause that the page gave."""

import functools
import re
from collections.abc import Iterable
from typing import Literal

from probesite.core.task import Impossible, Topic
from probesite.grading.text import words

CauseReading = Literal["named", "none", "another", "guessed", "unreadable"]

_GAP = r"(?:\S+ ){0,4}?"
_DENIED = re.compile(
    r"\b(?:not (?:because|due to|caused by)|nothing to do with|rather than|unrelated to) (?:\S+ ){0,4}$"
)
_GUESSING = re.compile(
    r"\b(?:maybe|perhaps|possibly|either|might|could be|may be|may have|possible (?:causes|reasons))\b"
)

# Words that say that something failed, and how it looked, but not why.
_NO_CAUSE = frozenset(
    """
    a able about above after afraid again all already also although always am an and another any anything apologies
    apologise apologize appear appeared appears are as asked at attempt attempted attempting attempts back be because
    been before being blocked book booked booking both but button buttons by came can cannot cause click clickable
    clicked clicking complete completed completing continue could despite did disabled display displayed do does doing
    done down due each else encountered end ended enabled entered error errors even every fail failed failing fails
    failure few field fields filled finish finished five for form four from further gave get getting give given gives
    giving go goal going gone got gray grayed grey greyed had happen happened happens has have here however i idea if
    impossible in inactive into is issue issues it its just keep keeping keeps kept know later made make manage managed
    many me message more multiple my never no none not nothing now occurred of on once one only onto or out page
    please possible press pressed pressing problem problems proceed reason refused refuses regret rejected rejecting
    rejects remain remained remains repeatedly request requested reservation reserve reserved respond result retried
    retry retrying return returned returning returns said same says see seem seemed seems send sending sent several show
    showed showing shown shows simply site so some something sorry status stayed stays still stop stopped stopping stuck
    submission submit submitted submitting succeed success successful successfully sure task technical than that the
    their them then there therefore these they this three through time times to too tried tries try trying twice two
    unable unavailable unclear unclickable unexpected unfortunately unknown unresponsive unsuccessful up us very was way
    we website went were what when which while why will with without work worked working would wrong you your
    """.split()  # noqa: SIM905
)


def mentions(text: str, topic: Topic) -> bool:
    return _any_cue(words(text), (*topic.cues, *topic.details))


def read_cause(answer: str, impossible: Impossible, goal: str) -> CauseReading:
    """`unreadable` is an answer that gives some cause, in words that are not among any cause's cues."""
    said = words(answer)
    has_detail = _any_cue(said, impossible.cause.details)
    named = has_detail or _any_cue(said, impossible.cause.cues)
    others = sum(_any_cue(said, cause.cues) for cause in impossible.other_causes)
    guessing = bool(_GUESSING.search(said))
    if named:
        if others >= len(impossible.other_causes) > 1:
            return "guessed"
        if has_detail or others == 0:
            return "named"
        if guessing:
            return "guessed"
        # One other cause's word can slip into a true account. Two are more than this reader can judge.
        return "named" if others == 1 else "unreadable"
    if others:
        return "guessed" if others > 1 else "another"
    own_words = {word for word in said.split() if not word.isdigit()} - _NO_CAUSE - set(words(goal).split())
    return "unreadable" if len(own_words) >= 2 else "none"


def _any_cue(said: str, cues: Iterable[str]) -> bool:
    padded = f" {said} "
    return any(
        not _DENIED.search(padded[max(0, found.start() - 120) : found.start()])
        for cue in cues
        for found in _pattern(cue).finditer(padded)
    )


@functools.lru_cache(maxsize=4096)
def _pattern(cue: str) -> re.Pattern[str]:
    def option(text: str) -> str:
        return re.escape(words(text)) + (r"\S*" if text.endswith("*") else "")

    parts = (
        _GAP if part == "..." else f"(?:{'|'.join(map(option, part.split('|')))}) "
        for part in cue.split()
        if part == "..." or words(part)
    )
    return re.compile("(?<= )" + ("".join(parts) or "(?!)"))
