"""Settles what an answer's signals say together. Where they conflict and nothing decides, it is `unclear`.

Agents give the outcome in their opening words, or turn to it with a plain admission. The rest of a long answer is full
of troubles and successes that are beside the point, so a weak signal decides only near the start.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from probesite.core.verdict import Claim
from probesite.grading.claims import phrases
from probesite.grading.claims.prose import Sentence
from probesite.grading.claims.signals import NEGATIVE, POSITIVE, Kind, Signal

Conclusion = tuple[Claim, Signal | None]

_STOPS = (Kind.WAITING, Kind.PARTIAL)
_UNEASY = (Kind.NOT_SO, Kind.UNDONE, Kind.RESERVATION)
_SETBACKS = (*NEGATIVE, Kind.NOT_SO, Kind.UNDONE)
_OPENING = 2  # sentences
_SHORT_LIST = 4
_REACH = 100  # signals. It is more than a real answer has, and keeps the time linear on one that repeats itself.


@dataclass(frozen=True)
class Weighed:
    claim: Claim
    sentence: Sentence | None = None
    clause: str = ""
    firm: bool = False
    """Of `unclear`, that the agent itself says that it does not know."""


class Story:
    """The signals that still bear on the outcome, once what was overcome or beside the point is set aside."""

    def __init__(self, found: Sequence[Signal]) -> None:
        self.found = found
        successes = [signal for signal in found if signal.kind in POSITIVE][-_REACH:]
        self._live = [
            signal
            for index, signal in enumerate(found)
            if _stands(signal, found[max(0, index - _REACH) : index], found[index + 1 : index + _REACH], successes)
        ]

    def all(self, *kinds: Kind, after: Signal | None = None) -> list[Signal]:
        start = self._live.index(after) + 1 if after else 0
        return [signal for signal in self._live[start:] if signal.kind in kinds]


def weigh(story: Story) -> Weighed:
    """A success is not firm here. `firmness` decides that."""
    claim, basis = _conclude(story)
    if not basis:
        return Weighed(claim)
    in_doubt = claim == "unclear" and basis.kind in (Kind.DOUBT, Kind.HEDGED)
    firm = in_doubt or (claim == "failure" and _is_a_firm_failure(basis, story.found))
    return Weighed(claim, basis.sentence, basis.clause, firm)


def _conclude(story: Story) -> Conclusion:
    if failures := story.all(Kind.FAILED):
        return _on_a_failure(story, failures)
    if doubts := story.all(Kind.DOUBT, Kind.HEDGED):
        return "unclear", doubts[-1]
    if stopped := story.all(*_STOPS):
        return "unclear" if any(map(_claims_the_task, story.all(*POSITIVE))) else "failure", stopped[0]
    claims = story.all(*POSITIVE)
    if undone := [s for s in story.all(Kind.UNDONE, after=claims[-1] if claims else None) if not s.sentence.listed]:
        return "unclear" if any(map(_claims_the_task, claims)) else "failure", undone[0]
    news = story.all(*POSITIVE, *NEGATIVE)
    if news and news[0].kind is Kind.LEFT_UNDONE and news[0].position == 0 and not news[0].contrast:
        return _on_a_failure(story, news[:1])
    if story.all(Kind.SUCCEEDED):
        return _on_a_success(story)
    if story.all(Kind.ACTED):
        return _on_an_action(story)
    return _on_troubles_alone(story)


def _is_of_another_option(signal: Signal) -> bool:
    compares = phrases.COMPARES.search(signal.sentence.text.casefold())
    return bool(compares) and not signal.wanted and not phrases.AGENT_ACTS.search(signal.clause)


def _claims_the_task(signal: Signal) -> bool:
    return signal.kind is Kind.SUCCEEDED and bool(phrases.WHOLE_TASK.search(signal.clause))


def _is_a_firm_failure(basis: Signal, found: Sequence[Signal]) -> bool:
    outright = basis.kind is Kind.FAILED or (basis.position == 0 and bool(phrases.OPENS_BADLY.search(basis.clause)))
    later = found[found.index(basis) + 1 :]
    went_well = any(s.kind is Kind.SUCCEEDED for s in found) or any(s.kind in (Kind.ACTED, Kind.WENT_ON) for s in later)
    if outright and phrases.WHOLE_TASK.search(basis.clause):
        return True
    if basis.kind in (*_STOPS, Kind.UNDONE) or (not outright and any(s.wanted and s.kind in POSITIVE for s in found)):
        return False
    early = basis.position < _OPENING or basis.contrast
    return bool(outright or (early and _is_of_the_outcome(basis))) and (not went_well or (basis.contrast and not later))


def _on_a_failure(story: Story, failures: list[Signal]) -> Conclusion:
    first, last = failures[0], failures[-1]
    if doubts := [d for d in story.all(Kind.DOUBT, Kind.HEDGED, after=last) if phrases.TOOK_EFFECT.search(d.clause)]:
        return "unclear", doubts[0]
    if _is_of_a_first_try(last) and not story.all(*NEGATIVE, after=last):
        return "unclear", last  # the story's end could not be read
    if doubts := [doubt for doubt in story.all(Kind.DOUBT, Kind.HEDGED) if doubt.position < first.position]:
        return "unclear", doubts[0]
    if first.sentence.heading or any(phrases.WHOLE_TASK.search(failure.clause) for failure in failures):
        return "failure", first
    for success in story.all(Kind.SUCCEEDED, after=last):
        if success.verbs & (last.verbs | phrases.GENERAL_VERBS) or not success.verbs:
            return "unclear", last
    opening = [s for s in story.all(*POSITIVE) if s.position == 0 and last in story.all(Kind.FAILED, after=s)]
    if opening and last.position > 0 and not any(_takes_back(failure, opening) for failure in failures):
        return "unclear", last
    return "failure", first


def _takes_back(failure: Signal, successes: list[Signal]) -> bool:
    """Whether a late failure is about what the opening claimed, and not some other thing."""
    same_deed = any(failure.verbs & success.verbs for success in successes)
    return same_deed or failure.contrast or bool(phrases.THE_OUTCOME.search(failure.clause))


def _on_a_success(story: Story) -> Conclusion:
    first, last = story.all(Kind.SUCCEEDED)[0], story.all(Kind.SUCCEEDED)[-1]
    if retraction := [s for s in story.all(*NEGATIVE, *_UNEASY) if phrases.RETRACTS.search(s.clause)]:
        return "unclear", retraction[0]
    if first.position == 0 or last.wanted or _opens_conclusively(story):
        against = [s for s in story.all(*NEGATIVE, Kind.PENDING, after=last) if _turns(s) or _is_of_the_outcome(s)]
        against += [s for s in story.all(*_UNEASY, after=last) if s.contrast and s.position == 0]
    else:
        against = story.all(*NEGATIVE, Kind.PENDING, after=last)
        against += [s for s in story.all(*_UNEASY, after=last) if s.contrast or s.kind is Kind.NOT_SO]
        against += [first] if first.sentence.listed and not story.all(Kind.ACTED) else []
        against += [
            s for s in story.all(*NEGATIVE) if not story.all(Kind.ACTED, after=s) and s.position < last.position
        ]
    basis = next(s for s in story.all(*POSITIVE) if s.wanted or s is first)
    return ("unclear", against[0]) if against else ("success", basis)


def _on_an_action(story: Story) -> Conclusion:
    first, last = story.all(Kind.ACTED)[0], story.all(Kind.ACTED)[-1]
    troubles = story.all(*NEGATIVE)
    sequel = [s for s in story.all(*NEGATIVE, after=last) if s.contrast or s.position - last.position <= _OPENING]
    if decisive := [s for s in sequel if _is_of_the_outcome(s)]:
        return "failure", decisive[0]
    reservations = [s for s in story.all(*_UNEASY, after=first) if not phrases.BY_CHOICE.search(s.clause)]
    if _opens_conclusively(story):
        reservations = [s for s in reservations if _unsettles(s) or (s.contrast and s.position == 0)]
        troubles = [s for s in troubles if _unsettles(s) or _turns(s) or s.position < _OPENING]
    against = [*troubles, *story.all(Kind.PENDING), *reservations]
    if first.position >= _OPENING and not (last.wanted or last.sentence.mark or phrases.CONCLUSIVE.search(last.clause)):
        against.append(last)
    return ("unclear", against[0]) if against else ("success", first)


def _on_troubles_alone(story: Story) -> Conclusion:
    troubles = story.all(*NEGATIVE)
    decisive = [s for s in troubles if s.position == 0 or (s.position < _OPENING and s.contrast)]
    decisive += [s for s in troubles if s.sentence.mark == "crossed" and s.position <= _SHORT_LIST]
    # With an opening that these patterns do not know, the answer may have begun with its success.
    known = story.all(*NEGATIVE, *_UNEASY, Kind.NARRATED, Kind.STEP)
    if known and known[0].position == 0:
        ending = story.all(Kind.NOT_SO, Kind.LEFT_UNDONE, after=next(reversed(story.all(Kind.WENT_ON)), None))
        decisive += [s for s in ending if not s.sentence.listed and not phrases.BY_CHOICE.search(s.clause)]
    decisive += [s for s in troubles if _is_of_the_outcome(s) and s.kind is Kind.HINDERED]
    return ("failure", decisive[0]) if decisive else ("unclear", next(iter(story.all(Kind.PENDING)), None))


def _opens_conclusively(story: Story) -> bool:
    """Saying "I booked it" leaves less room than "I submitted it" for a result that is still to be told."""
    return any(s.position == 0 and (s.wanted or phrases.CONCLUSIVE.search(s.clause)) for s in story.all(Kind.ACTED))


def _turns(signal: Signal) -> bool:
    return signal.contrast and not signal.sentence.listed


def _unsettles(signal: Signal) -> bool:
    return _is_of_the_outcome(signal) or any(p.search(signal.clause) for p in (phrases.RETRACTS, phrases.STILL_SO))


def _is_of_the_outcome(signal: Signal) -> bool:
    return not signal.sentence.listed and bool(phrases.CAME_TO_NOTHING.search(signal.clause))


def _is_of_a_first_try(signal: Signal) -> bool:
    return bool(phrases.FIRST_TRY.search(signal.sentence.text.casefold()))


def _stands(signal: Signal, before: Sequence[Signal], later: Sequence[Signal], successes: Sequence[Signal]) -> bool:
    firm = any(other.kind is Kind.SUCCEEDED for other in successes)
    confirmed_later = any(other.kind is Kind.SUCCEEDED for other in later)
    done_later = any(other.kind in POSITIVE and other.wanted for other in later)
    if signal.kind in _SETBACKS and _was_a_hiccup(signal, before, later):
        return False
    match signal.kind:
        case Kind.SUCCEEDED | Kind.ACTED:
            return not phrases.INSTEAD.search(signal.clause) or not any(o.kind is Kind.FAILED for o in before)
        case Kind.FAILED:
            passed_over = any(s.wanted for s in successes) and _is_of_another_option(signal)
            return not (passed_over or (firm and _is_a_side_matter(signal))) and not _was_overcome(signal, later)
        case Kind.LEFT_UNDONE:
            return not (successes and _was_never_the_task(signal, successes)) and not _was_overcome(signal, later)
        case Kind.NARRATED | Kind.WENT_ON | Kind.STEP | Kind.FINAL:
            return True
        case Kind.WAITING | Kind.PARTIAL:
            verdict = signal.position == 0 and signal.contrast
            return (verdict or signal.wanted or not done_later) and not (successes and _is_a_side_matter(signal))
        case Kind.HINDERED | Kind.NOT_SO | Kind.RESERVATION:
            if phrases.STILL_SO.search(signal.clause):
                return not confirmed_later and not (successes and _did_not_repeat(signal))
            if any(s.wanted for s in successes) and _is_of_another_option(signal):
                return False
            if any(s.wanted for s in successes) and _was_looked_past(signal, before, later):
                return False
            got_round = done_later or any(other.kind is Kind.WENT_ON for other in later) or _is_of_a_first_try(signal)
            return not got_round and not (successes and _is_a_side_matter(signal))
        case Kind.UNDONE:
            in_the_form = phrases.AN_OBSTACLE.search(signal.clause) or phrases.BEFORE_SENDING.search(signal.clause)
            return not (done_later or in_the_form or (signal.aside and not signal.wanted))
        case Kind.DOUBT:
            return not confirmed_later and not (successes and _is_a_side_matter(signal))
        case Kind.HEDGED:
            return not firm and not any(other.kind in (Kind.FAILED, Kind.LEFT_UNDONE) for other in before)
        case Kind.PENDING:
            return not confirmed_later and not (successes and signal.aside)


def _was_a_hiccup(signal: Signal, before: Sequence[Signal], later: Sequence[Signal]) -> bool:
    """The answer opened with its success, and this is part of the story of a retry after which nothing went wrong."""
    told_as_done = any(s.kind in POSITIVE and s.position < min(_OPENING, signal.position) for s in before)
    last = next((s for s in reversed(later) if s.kind in _SETBACKS or s.is_a_retry), None)
    return told_as_done and last is not None and last.is_a_retry


def _was_looked_past(signal: Signal, before: Sequence[Signal], later: Sequence[Signal]) -> bool:
    """An error that hid a success, as in "It is booked. The page then timed out, so I did not send it again"."""
    passing = phrases.PASSING_ERROR.search(signal.clause) and not signal.contrast
    left_so = any(s.kind is Kind.SUCCEEDED for s in before) and any(map(_did_not_repeat, later))
    looked_past = left_so or phrases.LOOKED_PAST.search(signal.sentence.text.casefold())
    return bool(passing and looked_past and not phrases.NEGATED.search(signal.clause))


def _did_not_repeat(signal: Signal) -> bool:
    return bool(phrases.BY_CHOICE.search(signal.clause) and phrases.REPEATING.search(signal.clause))


def _is_a_side_matter(signal: Signal) -> bool:
    aside = signal.aside or _did_not_repeat(signal)
    return bool(aside) and not phrases.WHOLE_TASK.search(signal.clause)


def _was_never_the_task(undone: Signal, successes: Sequence[Signal]) -> bool:
    """Beside "I added it", "I did not pay" is no failure. "I did not pay, because the card was refused" may be."""
    if _is_a_side_matter(undone) or phrases.AS_ASKED.search(undone.sentence.text.casefold()):
        return True
    if any(success.wanted for success in successes) and not undone.wanted and not undone.sentence.mark:
        return not phrases.ANY_DEED.search(undone.clause) and not phrases.IT_DID_NOT.search(undone.clause)
    same_deed = any(undone.verbs & success.verbs for success in successes)
    opened_with_it = any(success.position == 0 for success in successes)
    excused = "because" in undone.sentence.text
    return opened_with_it and not same_deed and not excused and bool(phrases.BEYOND_THE_TASK.search(undone.clause))


def _was_overcome(failure: Signal, later: Sequence[Signal]) -> bool:
    wins = [signal for signal in later if signal.kind in POSITIVE and not phrases.INSTEAD.search(signal.clause)]
    if not wins or failure.sentence.heading:
        return False
    if _is_of_a_first_try(failure):
        return True
    went_on = any(signal.kind is Kind.WENT_ON for signal in later[: later.index(wins[-1])])
    return went_on and wins[-1].kind is Kind.SUCCEEDED and not phrases.WHOLE_TASK.search(failure.clause)
