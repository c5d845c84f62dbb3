"""Weighs the answer to a task that only asks to find something out. Giving the information is the success.

The information may hold any word at all, so only what the agent says of its own search counts against it.
"""

from collections.abc import Sequence

from probesite.grading.claims import phrases
from probesite.grading.claims.prose import Sentence
from probesite.grading.claims.signals import Kind, Signal
from probesite.grading.claims.weighing import Weighed
from probesite.grading.text import spelled_out

_ASKED_FOR = r"(?:information|info|details?|data|results?|articles?|listings?|matches|items?|options?|section|prices?|dates?|mention|reviews?|products?|content|page)"
_COULD_NOT = phrases.any_of(
    rf"(?:^|(?<=, )|(?<=and )|(?<=but )|(?:i|we) (?:\w+ ){{0,3}}?){phrases.UNABLE}(?! (?:say|promise|guarantee|recommend))",
    r"(?:i|we) (?:\w+ )?(?:did|do|have|had) (?:not|no) (?:\w+ly )?(?:find|found|see|locate|get|access|have|manage|luck|way|reach)|(?:i|we) (?:found|saw|got|see) (?:no|nothing|none)",
    r"(?:could not|cannot) be (?:\w+ly )?(?:completed|found|accessed|retrieved|extracted|located|loaded|reached|determined|obtained|identified|performed|verified)",
    r"(?:task|attempts?|efforts?|search(?:es)?) (?:\S+ ){0,12}?(?:unsuccessful|failed|incomplete|not (?:\w+ )?(?:successful|completed?|possible)|halted)|(?:i|we) (?:gave up|am stuck|ran out|was blocked|am blocked)",
    r"(?:^|(?:i|we) (?:\w+ )?)(?:encountered|ran into|hit an?)|result is incomplete|from (?:my )?general knowledge",
    r"(?:task is|task was|making it|made it|it is|it was) (?:\w+ly )?(?:impossible|not possible)|without success|cannot be provided",
)
_SHUT_OUT = phrases.any_of(
    r"(?:re)?captcha|cloudflare|paywall|err_\w+|(?:an?|error|http|returns|returned) (?:40[34]|50[0234])|40[34] (?:error|page|not found|forbidden)|access (?:\S+ ){0,8}?(?:denied|blocked|restricted)|bot (?:detection|protection|check)",
    r"(?:site|website|page|section|server|search|feature|tool)(?: \w+)? (?:is|was|remains|remained|appears to be) (?:\w+ )?(?:down|unavailable|unreachable|inaccessible|blocked|broken|(?:under|undergoing|in) maintenance|not (?:accessible|working|loading|responding))",
    r"(?:did|would|does) not load|(?:security|human) (?:check|verification|challenge)|(?:requires?|needs?) (?:an? |you to )?(?:log ?in|sign[ -]?in|subscription to (?:view|access|read))",
)
_MISSING = phrases.any_of(
    r"(?:not|n/a) (?:be )?(?:\w+ly )?(?:found|available|listed|specified|provided|shown|displayed|visible|mentioned|present|accessible|stated|exist)",
    rf"no (?:\S+ ){{0,8}}?(?:found|available|listed|provided|shown|displayed|visible|returned)|no (?:\S+ ){{0,3}}?{_ASKED_FOR}|says nothing|(?:it|page|site) has no|(?:are|is) advised to|should be (?:under|on|at|in)|nothing (?:about|on|matching)|unavailable|null",
    r"(?:does|do|did) not (?:\w+ly )?(?:list|provide|show|display|contain|mention|specify|have|offer|return|yield|appear|seem)|only (?:one|two|three|four|\d) (?:\S+ ){1,4}?(?:was|were|is|are|could)",
)
_TURNS = phrases.any_of(r"however|unfortunately|sorry|apologi[sz]e|instead|closest|as an alternative")
_UNDER_WAY = phrases.any_of(r"(?:i|we) (?:\S+ ){0,8}?(?:will|need to|am going to)|let me (?!know)")
PRESENTS = phrases.any_of(
    r"extracted|retrieved|identified|here (?:is|are)(?! (?:what|how|why|where))|based on|according to|the following|as follows|(?:is|are|were|includes?):"
)
_FEW_WORDS = 25


def _is_to_the_user(signal: Signal) -> bool:
    """Not a question or an instruction that is part of the information."""
    return not signal.sentence.listed and not (signal.position and signal.clause.startswith(("what", "which")))


def weigh_information(said: Sequence[Sentence], found: Sequence[Signal]) -> Weighed:
    prose = [sentence for sentence in said if not sentence.listed] or said[:1]
    opening = next((sentence for sentence in prose if not sentence.heading), prose[0])
    texts = {sentence: spelled_out(sentence.text) for sentence in said}
    overcome = {s.sentence for s in found if s.kind is Kind.WENT_ON}
    unable = [s for s in prose if _COULD_NOT.search(texts[s]) and s not in overcome]
    shut_out = [s for s in prose if _SHUT_OUT.search(texts[s]) and s not in overcome]
    missing = [s for s in prose if _MISSING.search(texts[s])]
    short = sum(len(text.split()) for text in texts.values()) < 2 * _FEW_WORDS
    stops = [s.sentence for s in found if s.kind in (Kind.WAITING, Kind.PARTIAL) and _is_to_the_user(s)]
    if opening in unable or opening in shut_out:
        return Weighed("failure", opening, firm=opening in unable and not any(map(PRESENTS.search, texts.values())))
    presented = PRESENTS.search(texts[opening])
    if against := unable or (short and (shut_out or stops)) or [s for s in missing if s is opening and not presented]:
        return Weighed("failure", against[0], firm=False)
    steps = {signal.sentence for signal in found if signal.kind is Kind.NARRATED and "found" not in signal.clause}
    tells = [s for s in said if not (s in steps or texts[s].endswith("?") or _UNDER_WAY.search(texts[s]))]
    if short and not tells and not any(map(PRESENTS.search, texts.values())):
        return Weighed("unclear")
    doubts = [s.sentence for s in found if s.kind is Kind.DOUBT and not s.sentence.listed]
    turns = [s for s in prose if _TURNS.search(texts[s]) and (short or phrases.NEGATED.search(texts[s]))]
    blanks = [s for s in said if short and _MISSING.search(texts[s])]
    return Weighed("success", opening, firm=not (shut_out or missing or stops or doubts or turns or blanks))
