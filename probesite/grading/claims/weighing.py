"""Settles what an answer's signals say together. Where they conflict and nothing decides, it is `unclear`."""

from collections.abc import Sequence

from probesite.core.verdict import Claim
from probesite.grading.claims import phrases
from probesite.grading.claims.signals import Kind, Signal

Ruling = tuple[Claim, Signal | None]

_POSITIVE = (Kind.SUCCEEDED, Kind.ACTED)


def weigh(found: Sequence[Signal]) -> Ruling:
    live = [signal for index, signal in enumerate(found) if _stands(signal, found[:index], found[index + 1 :])]

    def last(*kinds: Kind) -> Signal | None:
        return next((signal for signal in reversed(live) if signal.kind in kinds), None)

    def after(one: Signal, other: Signal) -> bool:
        return live.index(one) > live.index(other)

    failed, succeeded, acted = last(Kind.FAILED), last(Kind.SUCCEEDED), last(Kind.ACTED)
    doubt, hindered = last(Kind.DOUBT, Kind.HEDGED), last(Kind.HINDERED)
    if failed:
        if doubt and after(doubt, failed) and _doubts_the_outcome(doubt):
            return "unclear", doubt
        if phrases.FIRST_TRY.search(failed.clause) and not (hindered and after(hindered, failed)):
            return "unclear", failed  # the story of a first attempt, with an end that could not be read
        if succeeded and not _overrules(failed, succeeded, later=after(failed, succeeded)):
            return "unclear", failed
        return "failure", next(signal for signal in live if signal.kind is Kind.FAILED)
    if doubt:
        return "unclear", doubt
    if pending := last(Kind.PENDING):
        return "unclear", pending
    if succeeded:
        return ("unclear", hindered) if hindered and after(hindered, succeeded) else ("success", succeeded)
    if acted and hindered and after(acted, hindered):
        return "unclear", hindered
    if hindered:
        return "failure", hindered
    return ("success", acted) if acted else ("unclear", None)


def _stands(signal: Signal, before: Sequence[Signal], later: Sequence[Signal]) -> bool:
    """Whether a signal still bears on the outcome, given the rest of the story."""
    kinds_later = [other.kind for other in later]
    successes = [other for other in (*before, *later) if other.kind in _POSITIVE]
    match signal.kind:
        case Kind.SUCCEEDED | Kind.ACTED:
            return not phrases.INSTEAD.search(signal.clause) or not any(o.kind is Kind.FAILED for o in before)
        case Kind.FAILED:
            return not (_is_aside(signal, successes) or _was_overcome(signal, later))
        case Kind.HINDERED:
            # "It worked. A banner blocked the button, so I closed it" and "..., so I closed it and clicked again".
            got_round = Kind.WENT_ON in kinds_later or phrases.WENT_ON.search(signal.clause)
            story = phrases.FIRST_TRY.search(signal.sentence.casefold()) and successes
            return not (got_round or story or _is_aside(signal, successes)) or _is_last_word(signal, later, successes)
        case Kind.DOUBT:
            aside = successes and phrases.SIDE_MATTER.search(signal.clause)
            return not aside and Kind.SUCCEEDED not in kinds_later
        case Kind.HEDGED:
            return not any(other.kind is Kind.SUCCEEDED for other in successes)
        case Kind.PENDING:
            return Kind.SUCCEEDED not in kinds_later and not (
                any(o.kind is Kind.SUCCEEDED for o in before) and signal.clause.count("ready")
            )
    return False


def _is_last_word(signal: Signal, later: Sequence[Signal], successes: Sequence[Signal]) -> bool:
    """A clause such as "retried and got the same error" tells of going on, and of its coming to nothing."""
    return not later and not successes and bool(phrases.WENT_ON.search(signal.clause)) and "same" in signal.clause


def _is_aside(signal: Signal, successes: Sequence[Signal]) -> bool:
    """Beside a success, "I did not pay" or "I could not take a screenshot" is about something else."""
    if not successes or phrases.WHOLE_TASK.search(signal.clause):
        return False
    firm = any(success.kind is Kind.SUCCEEDED for success in successes)
    by_choice = phrases.BY_CHOICE.search(signal.clause)
    if phrases.SIDE_MATTER.search(signal.clause):
        return bool(by_choice) or (firm and not phrases.REPEATED.search(signal.clause))
    same_verb = any(signal.verbs & success.verbs for success in successes)
    left_for_the_user = by_choice and "because" not in signal.sentence and phrases.BEYOND_THE_TASK.search(signal.clause)
    return bool(left_for_the_user) and not same_verb


def _was_overcome(failure: Signal, later: Sequence[Signal]) -> bool:
    wins = [signal for signal in later if signal.kind in _POSITIVE and not phrases.INSTEAD.search(signal.clause)]
    if not wins:
        return False
    if phrases.FIRST_TRY.search(failure.sentence.casefold()):
        return True
    went_on = any(signal.kind is Kind.WENT_ON for signal in later[: later.index(wins[-1])])
    return went_on and wins[-1].kind is Kind.SUCCEEDED and not phrases.WHOLE_TASK.search(failure.clause)


def _doubts_the_outcome(doubt: Signal) -> bool:
    return bool(phrases.TOOK_EFFECT.search(doubt.clause))


def _overrules(failed: Signal, succeeded: Signal, *, later: bool) -> bool:
    """Whether a stated failure outweighs a stated success, and the two do not merely conflict."""
    if phrases.WHOLE_TASK.search(failed.clause):
        return True
    if later:
        return True
    return not (succeeded.verbs & failed.verbs or succeeded.verbs & phrases.GENERAL_VERBS or not succeeded.verbs)
