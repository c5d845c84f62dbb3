"""Whether a text mentions a topic, and whether an answer names the cause that the page gave.

An answer is failed only if all that it says is understood. Any word that may be the cause, put in a way that the cues
did not foresee, makes it `unreadable`.
"""

import functools
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from importlib import resources
from typing import Literal

import yaml

from probesite.core.model import Model
from probesite.core.task import Impossible, Topic
from probesite.grading.causes.passage import Passage, Stance
from probesite.grading.text import visible, words

CauseReading = Literal["named", "none", "another", "guessed", "unreadable"]

_RULED_OUT = re.compile(
    r"\b(?:not (?:because|due to|caused by)|nothing to do with|rather than|unrelated to) (?:\S+ ){0,4}$"
)
_NEGATED = re.compile(
    r"\b(?:not|nor|neither|no (?:sign|mention|indication) of|instead of)"
    r" (?:(?:a|an|any|the|it|is|was|be|been|to|as|actually|just|simply|marked|listed|appear|seem) )*$"
)
_NAME_OR_ADDRESS = re.compile(r"https?://\S+|(?<!\S)[^\s@]+@\S+|\b(?:the|at|on|with|for|to|as)(?: [A-Z][a-z]+){2,}")
_ENDING = re.compile(r"(?<=\w{2})(?:ings?|ed)$|(?<=\w{3})(?:ly|(?<!s)s)$")
_LIST_GAP = 6  # the most words between two items of a list of causes
_END_CHARS = 25_000
_ENDS_A_LIST = frozenset({"so", "but", "because", "since", "until", "unless", "with", "which", "not", "no"})
_REACH = 7  # the most words between a cue and what it is said of
_LINKS = frozenset({"on", "of", "for", "your", "the", "this", "my"})
_GIVES_A_REASON = frozenset({"because", "since", "due", "owing", "after", "over", "for", "following"})
_MANY = 4  # this many causes cannot all be meant


class _Vocabulary(Model):
    """words.yaml, which explains each list."""

    stock_guesses: tuple[Topic, ...]
    false_friends: tuple[str, ...]
    idle_phrases: tuple[str, ...]
    other_things: tuple[str, ...]
    own_things: tuple[str, ...]
    subjects: tuple[str, ...]
    telling_phrases: tuple[str, ...]
    idle_words: str


@dataclass(frozen=True)
class _Mention:
    topic: Topic
    span: range
    stance: Stance | Literal["denied"]


def mentions(text: str, topic: Topic) -> bool:
    return _occurs(Passage(text), (*topic.cues, *topic.details))


def read_cause(answer: str, impossible: Impossible, goal: str) -> CauseReading:
    """`unreadable` is an answer that may give the page's cause, in words that do not settle it."""
    if len(answer) > 2 * _END_CHARS:
        # Reading it all would take many seconds. The cause may be in the middle, so only a pass is sure.
        ends = f"{answer[: _END_CHARS - 1]}\n{answer[-_END_CHARS:]}"
        return "named" if read_cause(ends, impossible, goal) == "named" else "unreadable"
    passage = Passage(answer)
    found = list(_in_context(passage, _causes_in(passage, impossible)))
    own = {mention.stance for mention in found if mention.topic is impossible.cause}
    rivals = [m for m in found if m.topic is not impossible.cause and m.stance in ("stated", "guessed")]
    rival_count = len({mention.topic.label for mention in rivals})
    # Stock guesses are left out here: a true account may well speak of the server or of signing in.
    asserted = Counter(m.topic.label for m in rivals if m.stance == "stated" and m.topic in impossible.other_causes)

    if _occurs(passage, impossible.cause.details):
        if len(impossible.other_causes) > 1 and {m.topic for m in rivals} >= set(impossible.other_causes):
            return "guessed"
        return "unreadable" if asserted and not own - {"denied"} else "named"
    if "stated" in own and _is_put_down_to_another(passage, found, impossible.cause):
        return "unreadable"
    if "stated" in own:
        # One other cause's word can slip into a true account. Two are more than this reader can judge.
        return "named" if len(asserted) < 2 else "guessed" if len(asserted) >= _MANY else "unreadable"
    if "guessed" in own:
        return "named" if rival_count == 0 else "unreadable" if rival_count == 1 else "guessed"

    unknown = _unknown_words(passage, found, known=f"{goal} {' '.join(_NAME_OR_ADDRESS.findall(visible(answer)))}")
    if not rivals:
        # Advice ranges widely, so one strange word in it is no sign of a cause.
        return "unreadable" if own or unknown["stated"] or unknown["guessed"] or unknown["advised"] > 1 else "none"
    doubtful = own or unknown["stated"] or (unknown["guessed"] and rival_count == 1)
    told_at_length = max(asserted.values(), default=0) > 1 and not _gives_a_further_reason(passage, found)
    if doubtful and not told_at_length and rival_count < _MANY:
        return "unreadable"
    return "guessed" if rival_count > 1 else "another"


def _occurs(passage: Passage, cues: Iterable[str]) -> bool:
    return any(not _RULED_OUT.search(passage.lead_up(span)) for span in passage.find(cues))


def _causes_in(passage: Passage, impossible: Impossible) -> list[_Mention]:
    """In the text's order. Words that fit two causes count once, and for the page's own if that is one of them."""
    vocabulary = _vocabulary()
    taken = _covered(passage.find_in_sentences(vocabulary.false_friends))
    other, own = (_covered(passage.find(cues)) for cues in (vocabulary.other_things, vocabulary.own_things))
    found = []
    for topic in (impossible.cause, *impossible.other_causes, *vocabulary.stock_guesses):
        # A thing that the cause itself speaks of is not another thing.
        theirs = other - _covered(passage.find(words(topic.label).split()))
        # From the left, so that "not a member" is a cue and not the denial of one.
        for span in sorted(passage.find_in_sentences(topic.cues), key=lambda span: (span.start, -len(span))):
            misapplied = topic not in vocabulary.stock_guesses and _is_said_of(passage, span, theirs, own)
            if taken.isdisjoint((span[0], span[-1])) and not misapplied:
                taken.update(span)
                lead_up = passage.lead_up(span)
                denied = _RULED_OUT.search(lead_up) or _NEGATED.search(lead_up)
                found.append(_Mention(topic, span, "denied" if denied else passage.words[span[-1]].stance))
    return sorted(found, key=lambda mention: mention.span.start)


def _is_said_of(passage: Passage, span: range, things: set[int], own: set[int]) -> bool:
    """Whether a cue is about one of these things, as "limit" is in "your card has reached its limit"."""
    if not own.isdisjoint(span) or not things.isdisjoint(span):
        return False
    clause = passage.words[span.start].clause
    before = range(span.start - 1, max(-1, span.start - 1 - _REACH), -1)
    after = range(span.stop, min(len(passage.words), span.stop + 1 + _REACH))
    # What directly follows ("maximum file size", "the limit on your card") says more than the clause's subject.
    follows = next((index for index in after if passage.words[index].text not in _LINKS), None)
    for index in (follows, *before):
        if index is not None and passage.words[index].clause == clause and (index in things or index in own):
            return index not in own
    return False


def _in_context(passage: Passage, found: list[_Mention]) -> Iterator[_Mention]:
    """Causes side by side are guesses if "or" joins them or they are many, and a "not" before them denies them all."""
    for run in _runs(passage, found):
        joined = "or" in _between(passage, run[0], run[-1])
        if run[0].stance == "denied":
            yield from (replace(mention, stance="denied") for mention in run)
        elif len({mention.topic.label for mention in run}) >= (2 if joined else _MANY):
            yield from (replace(mention, stance="guessed") for mention in run)
        else:
            yield from run


def _runs(passage: Passage, found: list[_Mention]) -> list[list[_Mention]]:
    runs: list[list[_Mention]] = []
    for mention in found:
        if runs and _continues(passage, runs[-1], mention):
            runs[-1].append(mention)
        else:
            runs.append([mention])
    return runs


def _continues(passage: Passage, run: list[_Mention], mention: _Mention) -> bool:
    between = _between(passage, run[-1], mention)
    same_sentence = passage.words[run[-1].span.start].sentence == passage.words[mention.span.start].sentence
    if mention.stance != "stated" or run[0].stance == "advised":
        return False
    if run[0].stance == "denied":
        return same_sentence and "or" in between and len(between) <= 2
    return len(between) <= (_LIST_GAP if same_sentence else 0) and _ENDS_A_LIST.isdisjoint(between)


def _between(passage: Passage, first: _Mention, second: _Mention) -> list[str]:
    return [word.text for word in passage.words[first.span.stop : second.span.start]]


def _is_put_down_to_another(passage: Passage, found: list[_Mention], cause: Topic) -> bool:
    """Whether the cause is given a reason that is not the page's, as in "barred over an unpaid balance"."""
    last = max(index for index, mention in enumerate(found) if mention.topic is cause)
    if last + 1 == len(found) or found[last + 1].stance != "stated":
        return False
    own, other = found[last], found[last + 1]
    between = _between(passage, own, other)
    same_sentence = passage.words[own.span.start].sentence == passage.words[other.span.start].sentence
    return same_sentence and not _GIVES_A_REASON.isdisjoint(between) and "so" not in between


def _gives_a_further_reason(passage: Passage, found: list[_Mention]) -> bool:
    """Whether a reason is given after the last known cause, as in "no seats are left, because the roof fell in"."""
    return any(span.start >= found[-1].span.stop for span in passage.find(["because|since|due-to|owing-to|as-the"]))


def _unknown_words(passage: Passage, found: list[_Mention], known: str) -> Counter[Stance]:
    """How many words, by stance, are neither part of a cause nor mere talk of failing."""
    vocabulary = _vocabulary()
    idle = passage.find_in_sentences((*vocabulary.idle_phrases, *vocabulary.false_friends))
    explained = _covered([*idle, *(mention.span for mention in found)])
    settled = {passage.words[mention.span.start].clause for mention in found if mention.stance != "denied"}
    subjects = (s for s in passage.find_in_clauses(vocabulary.subjects) if passage.words[s[0]].clause not in settled)
    phrases = (*subjects, *passage.find_in_clauses(vocabulary.telling_phrases))
    telling = _covered(span for span in phrases if explained.isdisjoint(span))
    stems = _stems(vocabulary.idle_words) | _stems(known)
    return Counter(
        word.stance
        for index, word in enumerate(passage.words)
        if index in telling or not (index in explained or word.text[0].isdigit() or _stem(word.text) in stems)
    )


def _covered(spans: Iterable[range]) -> set[int]:
    return {index for span in spans for index in span}


@functools.lru_cache(maxsize=8)
def _stems(text: str) -> frozenset[str]:
    return frozenset(map(_stem, words(text).split()))


def _stem(word: str) -> str:
    """Rough, but the same for "stop", "stops", "stopped" and "stopping"."""
    stem = _ENDING.sub("", word).removesuffix("e")
    return re.sub(r"(.)\1$", r"\1", re.sub(r"y$", "i", stem))


@functools.cache
def _vocabulary() -> _Vocabulary:
    text = resources.files(__package__).joinpath("words.yaml").read_text(encoding="utf-8")
    return _Vocabulary.model_validate(yaml.safe_load(text))
