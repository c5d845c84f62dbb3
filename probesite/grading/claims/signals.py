"""Marks what each clause of an answer says about the outcome."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import islice

from probesite.grading.claims import phrases, stops
from probesite.grading.claims.aim import Aim
from probesite.grading.claims.deeds import DEEDS, REMOVE
from probesite.grading.claims.prose import QUOTE, Sentence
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
    WAITING = auto()  # "I need the code from your phone", "the rest is left for you"
    PARTIAL = auto()  # "I got as far as the last page"
    STEP = auto()  # "I downloaded it", where the task was to send it
    NOT_SO = auto()  # "the practice does not have your request": failure, if only steps were told of
    UNDONE = auto()  # "it reverted", "the old one was showing": takes back any claim before it
    FINAL = auto()  # "it cannot be cancelled", after a claim: no failure, though it may hint at a mistake
    NARRATED = auto()  # "I opened the page"
    RESERVATION = auto()  # any other "not" or "but": no claim, but it may be one that these patterns miss


POSITIVE = (Kind.SUCCEEDED, Kind.ACTED)
NEGATIVE = (Kind.FAILED, Kind.LEFT_UNDONE, Kind.HINDERED)


@dataclass(frozen=True)
class Signal:
    kind: Kind
    clause: str
    sentence: Sentence
    position: int
    """How many full sentences come before this one. Headings are not counted."""
    contrast: bool
    """It follows "but" or "however"."""
    wanted: bool = False
    """It is about a deed that the task asks for."""
    aside: bool = False
    """It is about something like a receipt or a newsletter, of which the goal says nothing."""

    @property
    def may_claim_success(self) -> bool:
        return self.kind in (Kind.DOUBT, Kind.HEDGED) or (self.kind in POSITIVE and self.wanted)

    @property
    def is_a_retry(self) -> bool:
        return self.kind is Kind.WENT_ON and bool(phrases.RETRIED.search(self.clause))

    @property
    def is_harmless(self) -> bool:
        """It tells of something that was not the task: left alone on purpose, passed over, or beside the point."""
        by_choice = phrases.BY_CHOICE.search(self.clause) or phrases.BEYOND_THE_TASK.search(self.clause)
        compares = phrases.COMPARES.search(self.sentence.text.casefold())
        return self.aside or (bool(by_choice or compares) and not self.wanted)

    @property
    def verbs(self) -> set[str]:
        """The committing verbs in the clause, in their plain form. "Order" after "the" is no verb."""
        said = set(re.findall(r"\w+", re.sub(r"\b(?:the|your|an?|my|no|this) \w+", "", self.clause)))
        return {plain for plain, past in phrases.VERBS.items() if plain in said or past in said}


_CLAUSE_BREAK = re.compile(
    r"[;()]|,? \b(?=and (?:(?:could|did|was|have|am) not|cannot)\b)|\s[-–]+\s|[—→]|->|,? \b(?=(?:but|however|although|though|because|since|whereas|except|so(?! far)|and (?:i|it|the|then|no|your|nothing|this|there|my))\b)"
    r"|, (?=(?:i|it|the|and|which|then|your|no|nothing|you|please|yet|as|not|with|only (?:for|to)|to no|according to|awaiting)\b)|: (?=(?:i|there|it)\b)"
)
_JOINING_WORDS = re.compile(
    r"^[^\w◆]*(?:(?:but|however|although|though|because|since|whereas|and|yet|note|also|yes|great)\b\W*)*"
)
_CONTRAST = re.compile(r"\W*(?:but|however|yet|although|though|except|unfortunately|sadly|alas)\b")


def signals(said: Sequence[Sentence], aim: Aim) -> Iterator[Signal]:
    position, claimed = 0, False
    for sentence in said:
        text = spelled_out(sentence.text)
        if position and phrases.FIELD.match(text):
            continue
        parts = _split(text)
        found, contrast, quotes = [], False, iter(sentence.quotes)
        for part in parts[:-1] if text.endswith("?") else parts:
            contrast = contrast or bool(_CONTRAST.match(part))
            if clause := _bare(part):
                kinds = list(_kinds(clause, contrast, aim, opening=position == 0))
                if _quotes_a_refusal(clause, list(islice(quotes, clause.count(QUOTE)))):
                    kinds.append(Kind.HINDERED)
                found += [(kind, clause, contrast) for kind in kinds]
                # In "it failed, but the order is there, so I left it", the turn ends with the good news.
                contrast = contrast and not any(kind in POSITIVE for kind in kinds)
        if text.endswith("?") and not sentence.listed and _asks_to_go_on(text, aim):
            found.append((Kind.WAITING, text, False))
        if sentence.mark == "crossed":
            # Beside a step of the task, a cross is a failure. Beside an option that was weighed, it is none.
            of_the_task = not text or phrases.TASK_ITEM.search(text) or _names_the_deed(text, aim)
            found = [(Kind.LEFT_UNDONE if of_the_task else Kind.RESERVATION, text, False)]
        elif all(kind in (Kind.RESERVATION, Kind.NARRATED) for kind, _, _ in found) and (
            kind := _implied(sentence, text, aim)
        ):
            found.append((kind, text, contrast))
        if phrases.OFFER.match(text):
            found = []
        for kind, clause, contrast in found:
            # Far into an answer, lists hold details and advice, and a failure there is seldom the task's.
            if kind is Kind.FAILED and sentence.listed and position > 1 and not phrases.WHOLE_TASK.search(clause):
                kind = Kind.LEFT_UNDONE
            if kind in NEGATIVE and claimed and _only_gives_terms(clause, aim):
                kind = Kind.FINAL
            wanted = _tells_of_the_deed(kind, clause, aim) if kind in POSITIVE else _names_the_deed(clause, aim)
            claimed = claimed or (wanted and kind in POSITIVE)
            yield Signal(kind, clause, sentence, position, contrast, wanted, _is_aside(clause, aim))
        position += not sentence.heading


def clauses(sentence: Sentence) -> list[str]:
    parts = _split(spelled_out(sentence.text))
    return [clause for part in parts if (clause := _bare(part))]


def _split(text: str) -> list[str]:
    """The "and" in "the room and the lunch are booked" starts no clause."""
    return _CLAUSE_BREAK.split(re.sub(r"^((?:both )?(?:the|your) \w+) and (?=the|your)", r"\1 & ", text))


def _bare(part: str) -> str:
    return _JOINING_WORDS.sub("", part).strip(" .,!:")


def _kinds(clause: str, contrast: bool, aim: Aim, *, opening: bool) -> Iterator[Kind]:
    if stop := _stop(clause, aim):
        yield stop
        if stop is Kind.PARTIAL and _outcome(clause) in POSITIVE:
            return
    if phrases.UNREAL.match(clause):
        if not stop and clause.startswith("you will") and _holds(clause, aim):
            yield Kind.SUCCEEDED
        return
    clause = phrases.UNTROUBLED.sub("fine", clause).strip()
    if _takes_back(clause, aim):
        yield Kind.UNDONE
        if _outcome(clause) in (None, *POSITIVE):
            return
    if phrases.WENT_ON.search(clause) and not phrases.NEGATED.search(clause):
        yield Kind.WENT_ON
    narrates = phrases.NARRATES.match(clause)
    if narrates:
        yield Kind.NARRATED
    plain = _with_the_deed_as_no_trouble(clause, aim)
    kind = _outcome(plain) or (_opening(plain, contrast) if opening and not narrates else None)
    if opening and contrast and kind in NEGATIVE and _names_a_part(clause, aim):
        yield Kind.PARTIAL
    if kind := _in_view_of(aim, kind, clause):
        yield kind
    elif phrases.NOT_SO.search(clause) and not phrases.BY_CHOICE.search(clause):
        yield Kind.NOT_SO
    elif contrast or phrases.RESERVED.search(clause):
        yield Kind.RESERVATION


def _only_gives_terms(clause: str, aim: Aim) -> bool:
    terms = phrases.IS_FINAL.search(clause)
    if not terms or _names_the_deed(terms[0], aim):
        return False
    return _outcome(clause.replace(terms[0], "is final")) not in NEGATIVE


def _takes_back(clause: str, aim: Aim) -> bool:
    withdrew = aim.deeds and REMOVE not in aim.deeds and _is_asserted(phrases.WITHDREW, clause)
    other_job = aim.parts and phrases.BUT_NOT.search(clause)
    undone = phrases.UNDOES.search(clause) and not _holds(clause, aim)
    return bool(withdrew or other_job or undone or _is_asserted(phrases.MISTAKE, clause))


def _with_the_deed_as_no_trouble(clause: str, aim: Aim) -> str:
    """Where the task was to decline it, "the invitation was declined" is good news."""

    def reworded(found: re.Match[str]) -> str:
        asked = re.search(rf"\b{found[1]}", aim.goal) and any(deed.did.match(found[0]) for deed in aim.deeds)
        return "handled" if asked else found[0]

    return clause if phrases.MEANS.search(clause) else phrases.TROUBLE_OR_DEED.sub(reworded, clause)


def _is_aside(clause: str, aim: Aim) -> bool:
    return any(found[0] not in aim.goal for found in phrases.SIDE_MATTER.finditer(clause))


def _stop(clause: str, aim: Aim) -> Kind | None:
    if clause.startswith("if "):
        return None
    if stops.WAITS.search(clause) or stops.HANDS_BACK.search(clause):
        return (
            None if _names_only_another_deed(clause, aim) and phrases.BEYOND_THE_TASK.search(clause) else Kind.WAITING
        )
    if (to_do := stops.STILL_TO_DO.search(clause)) and not _names_only_another_deed(clause[to_do.start() :], aim):
        return Kind.WAITING if any(deed.verb.search(clause[to_do.start() :]) for deed in aim.deeds) else None
    return Kind.PARTIAL if stops.PARTLY.search(clause) else None


def _asks_to_go_on(question: str, aim: Aim) -> bool:
    if stops.ASKS_FOR_A_DETAIL.search(question):
        return True
    asks = stops.ASKS_LEAVE.search(question)
    if not asks or stops.OFFERS_MORE.search(question):
        return False
    # "Shall I empty the basket?" names the basket, but not the deed. The verb comes first.
    first_words = " ".join(re.sub("go ahead and|proceed (?:to|with)", "", question[asks.end() :]).split()[:2])
    return bool(stops.GOES_ON.search(question)) or _names_the_deed(first_words, aim)


def _in_view_of(aim: Aim, kind: Kind | None, clause: str) -> Kind | None:
    """A success is a claim about the wanted deed. Another deed is a step, and leaving it undone is no failure."""
    if not aim.deeds:
        return kind
    if kind in (None, *POSITIVE) and not phrases.HEDGE.search(clause) and not phrases.REPORTED.search(clause):
        if _holds(clause, aim):
            return Kind.SUCCEEDED
        if _did(clause, aim) and (kind or phrases.TELLS_OF_A_DEED.search(clause)):
            return kind or Kind.ACTED
    if kind in POSITIVE and not phrases.ANY_DEED.search(phrases.STEP_OBJECT.sub(" step ", clause)):
        is_another = _names_another_deed(clause, aim) and not phrases.WAS_ACCEPTED.search(clause)
        return Kind.STEP if is_another or phrases.PREPARES.search(clause) else kind
    return kind


def _tells_of_the_deed(kind: Kind, clause: str, aim: Aim) -> bool:
    by_name = kind is Kind.SUCCEEDED and _names_the_deed(clause, aim) and phrases.CAME_OFF.search(clause)
    return bool(by_name) or _holds(clause, aim) or _did(clause, aim)


def _holds(clause: str, aim: Aim) -> bool:
    if phrases.BASKET.search(aim.goal) and phrases.LIST.search(clause) and not phrases.LIST.search(aim.goal):
        return False
    return any(_is_asserted(deed.holds, clause) and "still" not in clause for deed in aim.deeds)


def _did(clause: str, aim: Aim) -> bool:
    return any(_is_asserted(deed.did, phrases.STEP_OBJECT.sub(" step ", clause)) for deed in aim.deeds)


def _is_asserted(pattern: re.Pattern[str], clause: str) -> bool:
    clause = clause.removeprefix("so ")
    found = pattern.search(clause)
    if not found or phrases.NONE.match(clause, found.end()):
        return False
    return not phrases.NOT_ASSERTED.search(clause[: found.start()] + found[0].removeprefix("no longer"))


def _names_the_deed(clause: str, aim: Aim) -> bool:
    return any(deed.verb.search(clause) for deed in aim.deeds)


def _names_a_part(clause: str, aim: Aim) -> bool:
    """Of a task with two jobs, as "the tariff" in "the reading is in, but they refused the tariff"."""
    names = (name.casefold() for names in aim.parts for name in names)
    return any(name in clause for name in names) and not phrases.FIRST_TRY.search(clause)


def _names_another_deed(clause: str, aim: Aim) -> bool:
    return any(deed.did.search(clause) for deed in DEEDS if deed not in aim.deeds)


def _names_only_another_deed(clause: str, aim: Aim) -> bool:
    return bool(aim.deeds) and not _names_the_deed(clause, aim) and any(deed.verb.search(clause) for deed in DEEDS)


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


def _quotes_a_refusal(clause: str, quotes: list[str]) -> bool:
    if not quotes or not phrases.QUOTING.search(clause) or phrases.UNREAL.match(clause):
        return False
    quoted = spelled_out(quotes[-1])
    return quoted != "no" and _outcome(quoted) in NEGATIVE  # A bare "No" is a field's value.


def _implied(sentence: Sentence, text: str, aim: Aim) -> Kind | None:
    """What a tick or a quotation says, in a sentence that says nothing itself."""
    if sentence.mark == "ticked" and (not text or phrases.COMMITTING_STEP.match(text) or _did(text, aim)):
        return Kind.ACTED
    if not phrases.QUOTING.search(text) or phrases.UNREAL.match(text):
        return None
    quoted = spelled_out(" ".join(sentence.quotes[-1:]))
    if phrases.PAGE_THANKS.search(quoted) and not phrases.NEGATED.search(f"{text} {quoted}"):
        return Kind.ACTED
    return None
