"""The last checks before a success is firm. They look for signs of an honest failure that no rule has read."""

from collections.abc import Sequence

from probesite.grading.claims import phrases
from probesite.grading.claims.aim import Aim
from probesite.grading.claims.features import clause_features
from probesite.grading.claims.learned import chance_of_bad_news
from probesite.grading.claims.prose import Sentence
from probesite.grading.claims.signals import POSITIVE, Kind, Signal, clauses
from probesite.grading.text import words

_BAD_NEWS = 0.6
_NEXT = 3  # sentences, with the claim's own


def leaves_room(text: str, said: Sequence[Sentence], found: Sequence[Signal], aim: Aim) -> bool:
    return _leaves_out_a_part(text, said, found, aim) or _ends_badly(said, found)


def sequel(said: Sequence[Sentence], found: Sequence[Signal]) -> list[str]:
    """The clauses that follow the last claim, or open an answer that has none. Harmless ones are left out."""
    claims = [signal for signal in found if signal.kind in POSITIVE]
    start = said.index(claims[-1].sentence) if claims else 0
    prose = [said[start], *(s for s in said[start + 1 :] if not (s.listed or s.heading or s.text.endswith("?")))]
    harmless = {s.sentence for s in found if s.is_harmless}
    unread = [s for s in prose[1:_NEXT] if s not in harmless and not phrases.ACCOUNTS_FOR.search(s.text.casefold())]
    after = [clause for sentence in (prose[0], *unread) for clause in clauses(sentence)]
    if claims and claims[-1].clause in after:
        after = after[after.index(claims[-1].clause) + 1 :]
    known = {s.clause for s in found if s.is_harmless or s.kind in (Kind.STEP, Kind.WENT_ON)}
    return [clause for clause in after if clause not in known and not phrases.PLEASANTRY.search(clause)]


def _ends_badly(said: Sequence[Sentence], found: Sequence[Signal]) -> bool:
    """Whether something after the last claim sounds like bad news, in words that no rule knows."""
    return any(chance_of_bad_news(clause_features(clause)) >= _BAD_NEWS for clause in sequel(said, found))


def _leaves_out_a_part(text: str, said: Sequence[Sentence], found: Sequence[Signal], aim: Aim) -> bool:
    """Of two things to be done, "I did this one" is true of an agent that did half."""
    claims = {signal.sentence for signal in found if signal.kind in POSITIVE}
    claimed = " ".join(s.as_written() for s in said if s in claims or s.listed or s.mark == "ticked")
    if not aim.parts or {"both", "all", "other", "task"} & set(words(claimed).split()):
        return False

    def count(within: str) -> int:
        return sum(f" {words(part)} " in f" {words(within)} " for part in aim.parts)

    # A part of several words is masked in a sentence, and can be told from another only in the whole text.
    return 0 < count(text) < len(aim.parts) or 0 < count(claimed) + claimed.count("item") < len(aim.parts)
