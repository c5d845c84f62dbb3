"""The kinds of deed that a goal can ask for, and the English that tells of each. Patterns see a clause as `phrases` does."""

import functools
import re
from dataclasses import dataclass

from probesite.grading.claims.phrases import VERBS, any_of

_NOW = r"(?:(?:now|already|all|both|safely|\w+ly|just|officially) ){0,2}"
_IS = rf"(?:(?:is|are|am|was|were|sits?|appears?|shows?(?: up)?|showing|listed|sitting|waiting|landed|(?<=\w')s) {_NOW}|(?<=\w's ){_NOW})"
_IS_IN = rf"{_IS}(?:in|through)(?=$| for| with| now| and)"
_PLACE = r"(?:basket|cart|bag|trolley|\w*list|comparison|favou?rites|bookmarks|saved\s\w+|library|collection)"
_ON_ITS_WAY = r"(?:on (?:its|their|the) way|(?:went|gone) (?:in|out|off|to (?!the \w+ page))|being (?:processed|reviewed|prepared|dispatched))"
_NOW_READS = r"goes by|now (?:reads?|says?|shows?|lists?|has|have|uses?|carries|goes by|called|named|set|holds?)|(?:reads|says|shows|called|named) (?:\S+ ){1,4}now"


@dataclass(frozen=True)
class Deed:
    asks: re.Pattern[str]
    """The verb that asks for it, at the start of an instruction."""
    verb: re.Pattern[str]
    """Any form of any verb for it, and its nouns."""
    did: re.Pattern[str]
    """A verb for it, in the past."""
    holds: re.Pattern[str]
    """The state of affairs once it is done."""


def _deed(asks: str, verbs: str, nouns: str, *holds: str) -> Deed:
    """Each of `verbs` is a plain form and its past, as in "buy/bought". A verb that only tells of the deed has no plain form."""
    pairs = [verb.replace("_", " ").split("/") for verb in verbs.split()]
    plain = [rf"{re.sub('e$', '', verb)}\w?(?:e|es|s|ing)?" for verb, _ in pairs if verb]
    past = [did for _, did in pairs]
    return Deed(re.compile(rf"(?:{asks})\b"), any_of(*plain, *past, nouns), any_of(*past), any_of(*holds))


@functools.lru_cache(maxsize=256)
def deed_called(past: str) -> Deed:
    """The deed that a verb tells of. One that is not listed, such as "reimbursed", is known by that verb alone."""
    stem = re.sub(r"(.)\1$|i$", r"\1", past.removesuffix("ed"))
    plain = next((verb for verb, did in VERBS.items() if did == past), stem)
    if listed := [deed for deed in DEEDS if deed.asks.match(plain) or deed.asks.match(f"{plain}e")]:
        return listed[0]
    return _deed(stem, f"{stem}/{past}", past, rf"(?:{_IS}|shows as |marked (?:as )?){past}")


COLLECT = _deed(
    r"add|put(?! (?:it|that|them) (?:in the name|under|down))|bookmark|favou?rite|save .{0,80}(?:list|favou?rites|bookmarks|collection|later)|mark .{0,20}compare",
    r"add/added put/put save/saved bookmark/bookmarked /favou?rited /wish-?listed /popped /marked(?=_.*compar) /ticked(?=_compare)"
    rf" /(?:dropped|placed|stuck|moved|got|went|gone|tucked|chucked)(?=_.*(?:in|into|on|to)_(?:the|your)_(?:\w+_)?{_PLACE})",
    _PLACE,
    rf"(?:{_IS}|^|find (?:\S+ ){{1,5}}|(?:have|got) (?:\S+ ){{1,5}}|^(?:one|1) (?:\S+ ){{1,4}})(?:in|on|under) (?:(?:the|your|my) )?(?:\w+ )?{_PLACE}",
    rf"{_PLACE}(?: \w+)? {_NOW}(?:has|holds|contains|includes|shows|lists|updated)(?! (?:0|no|nothing|zero|been|an? error))",
    rf"{_PLACE}(?: now)?: [1-9]\w*",
    _IS_IN,
)
BUY = _deed(
    r"buy|order|purchase|place (?:the|an?|my)|check ?out|get me|pay for",
    "buy/bought purchase/purchased order/ordered place/placed pay/paid charge/charged book/booked check_?out/checked_out /secured",
    "payment",
    rf"you {_IS}(?:on the \d\S*|on the item|on item)|(?:got|have) you (?:an?|the|your|one)|you have (?:got )?(?:an?|your) (?:single|return|ticket)|{_IS}(?:yours|(?:ready )?in (?:my|your) (?:tickets|orders|order history|account))",
    rf"(?:(?:order|it|parcel) arrives|will (?:arrive|be (?:delivered|with you|waiting|ready))|{_ON_ITS_WAY}|can (?:collect|pick))|order (?:exists|is there)|(?:orders|order history)(?: page)? (?:now )?(?:shows|lists) (?:it|the|one|#?\d{{3,}})|^order (?:no\.? |number )?#?\w*\d{{3}}\w*$",
    _IS_IN,
)
BOOK = _deed(
    r"book|reserve|schedule|get me|arrange|make an? (?:\w+ )?(?:reservation|booking|appointment)",
    "book/booked reserve/reserved schedule/scheduled arrange/arranged secure/secured buy/bought /purchased /held /lined_up /bagged /requested",
    "reservation",
    rf"(?:booking|reservation|appointment)s? (?:{_IS}|ha(?:s|ve) been )made",
    rf"{_IS}(?:yours|in \S+ ?\S* name|in the (?:name|diary)|in place|set up|on hold for)|(?:got|have) you (?:an?|the|your|both|\d+|two)|you have (?:got )?(?:\d+|an?|two|three|four|five|both|your) (?:seats?|tickets?|table|room)|you have the (?:\S+ ){{1,2}}(?:room|slot|table)",
    r"will (?:meet|be (?:expecting|waiting for|there (?:for|to))|help|assist)|^confirmation:? #?\w*\d\w*",
    _IS_IN,
)
PAY = _deed(
    r"pay|settle|transfer|send (?:it today|[£$€])|donate",
    "pay/paid send/sent transfer/transferred settle/settled /wired /debited /made /cleared(?=_.*(?:bill|balance|invoice))",
    "payment|money",
    rf"(?:left|(?:came|come|gone|went|taken) (?:out of|off|from)) (?:your|the) (?:\w+ )?account|\S*\d (?:went|has gone) to|{_ON_ITS_WAY}|(?:has|have|\w's) (?:now )?(?:got |received )?(?:the|her|his|their) (?:money|[£$€]\S+)",
    r"(?:payment|transfer|it) (?:\S+ ){0,3}?(?:shows|appears|is (?:there|listed|showing))(?: up)?(?= in| on| under|$)|(?:lists|shows) (?:the|one|a single) (?:[£$€]\S+ )?(?:payment|transfer)",
)
REFUND = _deed(
    r"refund|reimburse|issue",
    "refund/refunded reimburse/reimbursed issue/issued /credited /sent /paid /gave /given /made",
    "refund",
    r"(?:has|gets|got) (?:\S+ ){1,3}back",
)
SEND = _deed(
    r"send|submit|request|upload|attach|invite|claim|apply|file|e-?mail|share|report|make an? (?:\w+ )?(?:claim|request)|register|subscribe|sign up|create an? (?:\w+ ){0,2}subscription",
    "send/sent submit/submitted request/requested upload/uploaded attach/attached invite/invited claim/claimed(?=_for|_comp|_the|_your|$) apply/applied file/filed"
    " lodge/lodged /logged(?!_(?:in|on|out)) /recorded /emailed /reported /posted /shared /made /raised /provided(?=_.*as_proof) /booked register/registered subscribe/subscribed sign_up/signed(?:_you)?_up /added(?=_.*(?:workspace|team|as_an?_))",
    "submission|invitation",
    rf"{_ON_ITS_WAY}|{_IS}(?:with (?:the|them)|on (?:your account|file|record)|in (?:the|their) (?:system|queue))|{_IS_IN}",
    r"(?:has|have|got|took|received|accepted) (?:now )?(?:got )?(?:your|the) (?:\w+ )?(?:request|reading|statement|claim|application|document|invit\w+|details)",
    r"(?:lists?|shows?) (?:\S+ ){0,4}as (?:received|submitted|sent|invited)|(?:appears|is listed|shows up) (?:under|in|among) (?:the )?pending invit\w+",
    r"(?:will|should) (?:\w+ )?(?:have|get|receive) (?:an?|the|her|his|their) (?:e-?mail|invit\w+)|will (?:be in touch|ring|call)",
)
CREATE = _deed(
    r"create|post|publish|start|raise|file|(?:open|log) an? (?:\w+ ){0,2}(?:ticket|issue|case|request)|initiate|write|draft|leave|comment|make an?|set up|rate|review(?= (?:a|the) (?:product|restaurant))",
    "create/created post/posted publish/published raise/raised file/filed /logged(?!_(?:in|on|out)) /started(?=_(?:a|the|your)_(?:new_)?(?:topic|thread|discussion))"
    " /opened(?=_(?:a|the)_(?:new_)?ticket) /made /left(?=_(?:a|the|your)_(?:\\S+_)?(?:review|comment|reply)) /rated /commented /set_up /shared /added(?=_.*(?:topic|comment|review|ticket|entr(?:y|ies)))",
    "creation",
    rf"{_IS}(?:live|up(?! to)|public|visible|online|in the (?:system|queue)|(?:on|at the top of) (?:the )?(?:\S+ ){{0,4}}(?:board|forum|item))|{_IS_IN}|can now (?:see|read)|^new ticket:? #?\d+|ticket #?\d+ is (?:now )?open",
)
CHANGE = _deed(
    r"change|update|rename|edit|set|make (?!an? |sure)|switch|save|enable|disable|turn o(?:n|ff)|replace",
    "change/changed update/updated rename/renamed edit/edited save/saved /set switch/switched /made /amended /enabled /disabled(?=_the|_your) /turned_o(?:n|ff) /linked /replaced /stored /recorded",
    "new name",
    rf"{_NOW_READS}|(?:is|are) (?!still)(?:\S+ ){{1,5}}(?<!for )now$|(?:is|are) now|{_IS}(?:in place|called|named|your (?:new )?home|down as|in the (?:\S+ ){{0,2}}field)",
    r"(?:reference|name|field|station|account|it) (?:reads|shows(?: up)? as|is) (?:item|◆)|will (?:carry|use|show) (?:item|◆|the new)",
)
REMOVE = _deed(
    r"delete|remove|cancel|archive|unsubscribe|clear",
    "delete/deleted remove/removed cancel/cancell?ed /trashed /binned /erased /cleared /got_rid archive/archived unsubscribe/unsubscribed",
    "deletion",
    rf"{_IS}(?:gone|in (?:the |your )?(?:bin|trash|deleted))|no longer (?:in|on|there|appears|shows|listed)|moved (?:\S+ ){{0,4}}to (?:the )?(?:bin|trash)",
)
ASSIGN = _deed(
    r"assign",
    "assign/assigned take/taken /claimed /allocated",
    "assignment",
    rf"{_IS}(?:yours|with you|(?:under|in|on) your (?:name|queue|plate)|the (?:assignee|owner))|you (?:now )?own|your name (?:is )?on|belongs to you|you as (?:the )?(?:assignee|owner)|(?:assignee|owner)(?: \w+)? (?:now )?(?:shows|is|reads) (?:you|your name)",
)
ANSWER = _deed(
    r"accept|decline|answer|rsvp|reply",
    "accept/accepted decline/declined answer/answered reply/replied respond/responded rsvp/rsvp'?e?d /turned(?:_it)?_down /marked /told_them /said(?=_(?:yes|no|maybe)) /sent_your",
    "response",
    rf"you {_IS}(?:going|attending|down as|marked|an? maybe)|{_IS}on your calendar",
)
ALERT = _deed(
    r"set an? (?:\w+ )?(?:alert|reminder)|remind|have my calendar remind",
    "set/set /turned_on /switched_on /enabled /added /created /activated /put(?=_on) /given(?=_a_reminder)",
    "alert|reminder",
    rf"(?:alert|reminder)(?: |'s |(?: \S+){{1,6}} (?=is ))(?:{_IS})?(?:on|active|live|in place)|will (?:\w+ )?(?:be (?:notified|reminded|alerted|told)|remind you|(?:get|receive) an? (?:\w+ )?(?:reminder|alert|notification|e-?mail)|hear)",
)
VOTE = _deed(
    r"upvote|vote|like|give it my",
    r"upvote/upvoted vote/voted /liked /gave(?=_.*vote) /given /cast /added(?=_.*vote) /counted",
    "upvote",
    r"(?:has|have|got|includes?|including) (?:your (?:up)?vote|yours)|vote (?:is|was) (?:on|in)|(?:count|score|total) (?:went|rose|has gone|is up) (?:up|from|to|by)",
)
_MARKS = [
    _deed(
        verb,
        f"{verb}/{past}",
        verb,
        rf"(?:carr(?:y|ies)|shows?|ha(?:s|ve)) (?:the|an?) {past}|(?:shows?|marked|listed) as {past}",
        *holds,
    )
    for verb, past, *holds in (
        ("flag", "flagged", r"has (?:a|the|its) flag|flag is on"),
        ("pin", "pinned", r"is (?:now )?at the top"),
        ("star", "starred", r"has (?:a|the|its) star"),
        ("follow", "followed", r"are (?:now )?following"),
        ("snooze", "snoozed", r"out of your inbox|will (?:pop|come) back"),
        ("escalate", "escalated", r"bumped|(?:with|to) (?:the )?(?:second|next) (?:line|tier|level)"),
    )
]
DOWNLOAD = _deed(
    r"download|export",
    "download/downloaded export/exported /saved(?=_.*(?:download|folder|disk))",
    "download",
    "in your downloads",
)

DEEDS = (
    *(COLLECT, BUY, BOOK, PAY, REFUND, SEND, CREATE, CHANGE, REMOVE, ASSIGN, ANSWER, ALERT, VOTE),
    *(*_MARKS, DOWNLOAD),
)
# What is only a step, where a goal asks for one of these as well.
LEADS_TO = {DOWNLOAD: (SEND, CREATE), COLLECT: (BUY, BOOK)}
