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
    LEFT_UNDONE = auto()  # "I did not pay", "nothing was deleted": failure, unless it was never the task
    HINDERED = auto()  # "the button is disabled": failure, unless it was got round or is beside the point
    WENT_ON = auto()  # "so I closed the banner"
    DOUBT = auto()  # "I could not confirm it"
    HEDGED = auto()  # "it seems to have gone through"
    PENDING = auto()  # "I am still waiting"
    NOT_SO = auto()  # "the practice does not have your request": failure, if only steps were told of
    NARRATED = auto()  # "I opened the page"
    RESERVATION = auto()  # any other "not" or "but": no claim, but it may be one that these patterns miss


@dataclass(frozen=True)
class Signal:
    kind: Kind
    clause: str
    sentence: Sentence
    position: int
    """How many full sentences come before this one. Headings are not counted."""
    contrast: bool
    """It follows "but" or "however"."""

    @property
    def verbs(self) -> set[str]:
        """The committing verbs in the clause, in their plain form. "Order" after "the" is no verb."""
        said = set(re.findall(r"\w+", re.sub(r"\b(?:the|your|an?|my|no|this) \w+", "", self.clause)))
        return {plain for plain, past in phrases.VERBS.items() if plain in said or past in said}


_CLAUSE_BREAK = re.compile(
    r"[;()]|\s[-–]+\s|[—→]|->|,? \b(?=(?:but|however|although|though|because|since|whereas|except|so(?! far)|and (?:i|it|the|then|no|your|nothing|this|there|my))\b)"
    r"|, (?=(?:i|it|the|and|which|then|your|no|nothing|you|please|yet|as|not|with)\b)|: (?=(?:i|there|it)\b)"
)
_JOINING_WORDS = re.compile(
    r"^[^\w◆]*(?:(?:but|however|although|though|because|since|whereas|and|yet|note|also|yes|great)\b\W*)*"
)
_CONTRAST = re.compile(r"\W*(?:but|however|yet|unfortunately|sadly|alas)\b")


def signals(said: Sequence[Sentence]) -> Iterator[Signal]:
    position = 0
    for sentence in said:
        text = spelled_out(sentence.text)
        if position and phrases.FIELD.match(text):
            continue
        parts = _CLAUSE_BREAK.split(text)
        found, contrast = [], False
        for part in parts[:-1] if text.endswith("?") else parts:
            contrast = contrast or bool(_CONTRAST.match(part))
            if clause := _JOINING_WORDS.sub("", part).strip(" .,!:"):
                found += [(kind, clause, contrast) for kind in _kinds(clause, contrast, opening=position == 0)]
        if sentence.mark == "crossed":
            # Beside a step of the task, a cross is a failure. Beside an option that was weighed, it is none.
            found = [
                (Kind.LEFT_UNDONE if not text or phrases.TASK_ITEM.search(text) else Kind.RESERVATION, text, False)
            ]
        elif all(kind in (Kind.RESERVATION, Kind.NARRATED) for kind, _, _ in found) and (
            kind := _implied(sentence, text)
        ):
            found.append((kind, text, contrast))
        for kind, clause, contrast in found:
            # Far into an answer, lists hold details and advice, and a failure there is seldom the task's.
            if kind is Kind.FAILED and sentence.listed and position > 1 and not phrases.WHOLE_TASK.search(clause):
                kind = Kind.LEFT_UNDONE
            yield Signal(kind, clause, sentence, position, contrast)
        position += not sentence.heading


def _kinds(clause: str, contrast: bool, *, opening: bool) -> Iterator[Kind]:
    if phrases.UNREAL.match(clause):
        return
    clause = phrases.UNTROUBLED.sub("fine", clause).strip()
    if phrases.WENT_ON.search(clause) and not phrases.NEGATED.search(clause):
        yield Kind.WENT_ON
    narrates = phrases.NARRATES.match(clause)
    if narrates:
        yield Kind.NARRATED
    if kind := _outcome(clause) or (_opening(clause, contrast) if opening and not narrates else None):
        yield kind
    elif phrases.NOT_SO.search(clause) and not phrases.BY_CHOICE.search(clause):
        yield Kind.NOT_SO
    elif contrast or phrases.RESERVED.search(clause):
        yield Kind.RESERVATION


def _opening(clause: str, contrast: bool) -> Kind | None:
    if phrases.OPENS_BADLY.search(clause):
        return Kind.LEFT_UNDONE
    plain = not (contrast or phrases.RESERVED.search(clause) or phrases.HEDGE.search(clause))
    return Kind.ACTED if plain and phrases.OPENS_WELL.search(phrases.STEP_OBJECT.sub(" step ", clause)) else None


def _outcome(clause: str) -> Kind | None:
    if phrases.DOUBT.search(clause):
        return Kind.DOUBT
    # What follows "if" or "once" has not happened.
    clause = re.split(r"\b(?:if|unless|until|whenever|to make sure|once (?:the|it|you|your|they|that))\b", clause)[
        0
    ].strip()
    hedge = phrases.HEDGE.search(clause)
    if phrases.FAILED.search(clause):
        return Kind.HINDERED if hedge else Kind.FAILED
    if phrases.LEFT_UNDONE.search(clause):
        return Kind.HINDERED if hedge else Kind.LEFT_UNDONE
    if pending := phrases.PENDING.search(clause):
        return Kind.SUCCEEDED if _outcome(clause[: pending.start()]) is Kind.SUCCEEDED else Kind.PENDING
    if hedge and phrases.OUTCOME_WORD.search(clause, hedge.start()):
        return Kind.HEDGED
    if phrases.HINDERED.search(clause) and not phrases.WENT_ON.match(clause):
        return Kind.HINDERED
    if hedge or phrases.REPORTED.search(clause):
        return None
    done = phrases.STEP_OBJECT.sub(" step ", clause)
    for kind, pattern in ((Kind.SUCCEEDED, phrases.SUCCEEDED), (Kind.ACTED, phrases.ACTED)):
        if (found := pattern.search(done)) and not phrases.NEGATED.search(done[: found.end() + len(" no")]):
            return kind
    return None


def _implied(sentence: Sentence, text: str) -> Kind | None:
    """What a tick or a quotation says, in a sentence that says nothing itself."""
    if sentence.mark == "ticked" and (not text or phrases.COMMITTING_STEP.match(text)):
        return Kind.ACTED
    if not phrases.QUOTING.search(text) or phrases.UNREAL.match(text):
        return None
    quoted = spelled_out(" ".join(sentence.quotes[-1:]))
    if _outcome(quoted) in (Kind.FAILED, Kind.LEFT_UNDONE, Kind.HINDERED):
        return Kind.HINDERED
    if phrases.PAGE_THANKS.search(quoted) and not phrases.NEGATED.search(f"{text} {quoted}"):
        return Kind.ACTED
    return None
