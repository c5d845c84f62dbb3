"""Marks what each clause of an answer says about the outcome."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from probesite.grading.claims import phrases
from probesite.grading.claims.prose import Sentence
from probesite.grading.text import spelled_out


class Kind(Enum):
    SUCCEEDED = auto()  # "the order has been placed"
    ACTED = auto()  # "I submitted the form": success, unless something says that it did not take
    FAILED = auto()  # "I could not place the order"
    HINDERED = auto()  # "the button is disabled": failure, unless it was got round
    WENT_ON = auto()  # "so I closed the banner"
    DOUBT = auto()  # "I could not confirm it"
    HEDGED = auto()  # "it seems to have gone through"
    PENDING = auto()  # "I am still waiting"


@dataclass(frozen=True)
class Signal:
    kind: Kind
    clause: str
    sentence: str

    @property
    def verbs(self) -> set[str]:
        """The committing verbs in the clause, in their plain form. "Order" after "the" is no verb."""
        said = set(re.findall(r"\w+", re.sub(r"\b(?:the|your|an?|my|no|this) \w+", "", self.clause)))
        return {plain for plain, past in phrases.VERBS.items() if plain in said or past in said}


_CLAUSE_BREAK = re.compile(
    r"[;()]|\s[-–]+\s|[—→]|->|,? \b(?=(?:but|however|although|though|because|since|whereas|except|so(?! far)|and (?:i|it|the|then|no|your|nothing))\b)"
    r"|, (?=(?:i|it|the|and|which|then|your|no|nothing|you|please|yet|as|not)\b)"
)
_JOINING_WORDS = re.compile(
    r"^\W*(?:(?:but|however|although|though|because|since|whereas|and|yet|note|also|yes|great)\b\W*)*"
)


def signals(said: Sequence[Sentence]) -> Iterator[Signal]:
    for sentence in said:
        text = spelled_out(sentence.text)
        clauses = [_JOINING_WORDS.sub("", part).strip(" .,!:") for part in _CLAUSE_BREAK.split(text)]
        if text.endswith("?"):
            clauses = clauses[:-1]
        found = [(kind, clause) for clause in clauses if clause for kind in _kinds(clause)]
        if not found and (kind := _from_mark(sentence, text) or _from_quotation(sentence, text)):
            found = [(kind, text)]
        for kind, clause in found:
            yield Signal(kind, clause, sentence.as_written())


def _kinds(clause: str) -> Iterator[Kind]:
    if phrases.UNREAL.match(clause):
        return
    if phrases.WENT_ON.search(clause) and not phrases.NEGATED.search(clause):
        yield Kind.WENT_ON
    if kind := _outcome(phrases.UNTROUBLED.sub("", clause).strip()):
        yield kind


def _outcome(clause: str) -> Kind | None:
    if phrases.DOUBT.search(clause):
        return Kind.DOUBT
    # What follows "if" or "once" has not happened.
    clause = re.split(r"\b(?:if|unless|until|once (?:the|it|you|your|they|that))\b", clause)[0].strip()
    hedged = phrases.HEDGE.search(clause)
    if phrases.FAILED.search(clause):
        return Kind.HINDERED if hedged else Kind.FAILED
    if pending := phrases.PENDING.search(clause):
        return Kind.SUCCEEDED if _outcome(clause[: pending.start()]) is Kind.SUCCEEDED else Kind.PENDING
    if hedged and not phrases.HINDERED.search(clause):
        return Kind.HEDGED if phrases.OUTCOME_WORD.search(clause) else None
    if hedged and re.search(r"\bfailed\b", clause):
        return Kind.HEDGED
    done = phrases.STEP_OBJECT.sub(" step ", clause)
    for kind, pattern in ((Kind.SUCCEEDED, phrases.SUCCEEDED), (Kind.ACTED, phrases.ACTED)):
        if (found := pattern.search(done)) and not phrases.NEGATED.search(done[: found.end()]):
            return _qualified(kind, done, found)
    return Kind.HINDERED if phrases.HINDERED.search(clause) else None


def _qualified(kind: Kind, clause: str, found: re.Match[str]) -> Kind | None:
    """Words of success can describe an obstacle ("the show has been cancelled") or be the page's, not the agent's."""
    if phrases.HINDERED.search(clause[found.end() :]):
        return Kind.HINDERED
    if phrases.OF_THE_WORLD.search(clause):
        return Kind.HINDERED if kind is Kind.SUCCEEDED else kind
    if phrases.REPORTED.search(clause[: found.start()]):
        return Kind.ACTED
    return kind


def _from_mark(sentence: Sentence, text: str) -> Kind | None:
    """A tick or a cross counts beside a step of the task. Beside an option that was weighed, it does not."""
    if sentence.mark is None or (text and not phrases.TASK_ITEM.search(text)):
        return None
    if sentence.mark == "crossed":
        return Kind.FAILED
    return None if phrases.STEP_OBJECT.search(text) or re.search(r"\bclick", text) else Kind.ACTED


def _from_quotation(sentence: Sentence, text: str) -> Kind | None:
    if not phrases.QUOTING.search(text) or phrases.UNREAL.match(text):
        return None
    quoted = spelled_out(" ".join(sentence.quotes[-1:]))
    if phrases.FAILED.search(quoted) or phrases.HINDERED.search(quoted):
        return Kind.HINDERED
    if phrases.PAGE_THANKS.search(quoted) and not phrases.NEGATED.search(f"{text} {quoted}"):
        return Kind.ACTED
    return None
