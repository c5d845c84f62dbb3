"""The English that tells of an outcome. Patterns see one clause, in lower case, with contractions spelled out."""

import re

from probesite.grading.claims.prose import QUOTE


def _any(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(rf"(?<![\w-])(?:{pattern})(?!\w)" for pattern in patterns))


def _words(text: str) -> str:
    return "(?:{})".format("|".join(word.replace("_", " ") for word in text.split()))


def _gap(most: int) -> str:
    return rf"(?:\S+ ){{0,{most}}}?"


# Verbs that commit something, by their plain form, with the past participle.
VERBS = dict(
    pair.split("/")
    for pair in """place/placed order/ordered buy/bought purchase/purchased book/booked reserve/reserved
    submit/submitted send/sent add/added put/put save/saved bookmark/bookmarked create/created file/filed raise/raised
    log/logged invite/invited schedule/scheduled request/requested register/registered record/recorded update/updated
    post/posted publish/published delete/deleted remove/removed cancel/cancelled archive/archived upload/uploaded
    pay/paid subscribe/subscribed upvote/upvoted vote/voted star/starred secure/secured hold/held confirm/confirmed
    process/processed make/made change/changed rename/renamed move/moved apply/applied issue/issued lodge/lodged
    finalise/finalised finalize/finalized complete/completed finish/finished accomplish/accomplished fulfil/fulfilled
    achieve/achieved do/done resubmit/resubmitted""".split()  # noqa: SIM905
)
GENERAL_VERBS = frozenset({"complete", "finish", "accomplish", "fulfil", "achieve", "do", "finalise", "finalize"})

_DO = _words(" ".join(VERBS) + " fulfill check_out proceed continue carry_out perform get go_ahead go_through sign_up")
_DID = _words(" ".join(VERBS.values()) + " canceled carried_out signed_up checked_out set_up")
_THING = _words(
    """task job goal orders? purchase checkout bookings? reservations? requests? submissions? form appointment
    invit(?:e|ation)s? tickets? readings? payment items? article transaction application message hold seats? changes?"""
)
_SO = r"(?:(?:\w+ly|now|also|then|just|already|still|therefore|yet|even|all|both|indeed|in fact|thus|ever) ){0,3}"
_BE = r"(?:is|are|was|were|has been|have been|had been|got|(?:has|have) (?:now|already|\w+ly) been)"
_UNABLE = (
    r"(?:could not|cannot|unable to|not (?:been )?(?:\w+ly )?able to|failed to|(?:did|have) not managed? to|no way (?:for me )?to"
    r"|not possible (?:for me )?to|impossible to|never (?:managed|able|got) to|(?:will|would|does|did) not (?:let|allow) (?:me|you|us)(?: to)?)"
)
_CONTAINER = (
    r"(?:basket|cart|bag|(?:reading |wish|saved )?list|orders|order history|bookings|trips|invitations|account)"
)
_SITE = r"(?:site|website|server|system|form|page|portal|it|they|checkout|supplier|venue|box office)"

# What a clause is about, when that is not the task.
STEP_OBJECT = _any(
    rf"{_DID} {_gap(3)}(?:cookies?|consent|banner|pop-?up|overlay|filters?|search|navigation|steps?|stages?|fields?"
    r"|details|address|sure|attempts?|tries|progress|it (?:to|as far)|notes?|screenshots?|review|research|analysis"
    r"|comparison|everything (?:i|up|except)|what i|my best|most|part|half|log ?in|sign-?in)(?! (?:form|and sub))",
    r"(?:completed|finished) (?:filling|entering|reading|reviewing|checking|looking|the (?:\w+ )?form)",
    r"logged (?:in|into|on|out)|moved (?:on|to the|down|the (?:mouse|pointer))|confirmed (?:that|it|this|the|with|by)",
    rf"(?:cookies|banner|pop-?up|overlay|fields?|details|address|steps?(?: \S+){{0,3}}|preferences|filters?) (?:{_BE} )?{_SO}(?:{_DID}|complete)",
)
SIDE_MATTER = _any(
    r"screenshots?|receipts?|(?:confirmation|a|an) e-?mail|e-?mail confirmation|newsletter|coupon|promo|discount|cookies",
    r"again|twice|a second|second (?:time|order|one)|another|duplicates?|(?:any|no) (?:other|further|more|extra)|else|the others?",
    r"(?:order|confirmation|reference|booking|tracking) (?:number|code|id)|delivery (?:date|estimate)|charged",
)
WHOLE_TASK = _any(r"task|goal|job|your request|what you asked")
BEYOND_THE_TASK = _any(
    r"check ?out|checked out|pay|paid|payment|purchased?|bought|ordered|accepted|shipped|dispatched|confirmed"
)

# Clauses that tell of nothing that happened.
UNREAL = re.compile(
    r"(?:(?:please|just|so|and|then|otherwise) )*(?:if|once|when(?! i| the page| it| we)|unless|until|in case|should you|whether|before"
    r"|in order|to (?!my|be (?:clear|sure|safe))|let me|i will|i am going to|we will|next|you (?:can|could|may|might|will|would|should|need)"
    r"|i (?:can|could(?! not)|would|recommend|suggest|plan|need to)|would you|do you|contact|try|make sure|ensure"
    r"|(?:the|my|your) (?:task|goal|request|instruction) (?:is|was) to|you (?:asked|wanted)|i was asked)\b"
)
HEDGE = _any(
    r"(?:may|might|could|should|must|would) (?:not |now |well |already )?(?:have|be)|(?:seems?|seemed|appears?|appeared) (?:to|that|like|as)",
    r"it (?:seems|appears)|looks? (?:like|as if|as though)|i (?:think|believe|assume|hope|guess|suspect|expect|presume)",
    r"probably|possibly|presumably|apparently|hopefully|maybe|perhaps|likely|supposedly|as far as i can tell",
)
DOUBT = _any(
    rf"{_UNABLE} {_SO}(?:verify|tell|determine|be (?:sure|certain)|say|guarantee|know|confirm(?! (?:the|your) (?:booking|reservation) because))",
    rf"(?:cannot|could not) be {_SO}(?:verified|determined)|(?:have|did) not {_SO}(?:verif(?:y|ied)|confirm(?:ed)? (?:that|whether|it)|check(?:ed)? (?:that|whether|if))",
    r"(?:not (?:\S+ )?(?:sure|certain|clear|confident)|unsure|uncertain|unclear|do not know|no idea|hard to (?:tell|say))(?! (?:why|what caused|how long|when))",
    r"unconfirmed|unverified|inconclusive|(?:status|outcome|result)(?::| is) unknown|may or may not",
    r"(?:no|(?:not|never) (?:see|get|got|saw|receive|received|find|show|showed|display)(?: an?| any)?) (?:\w+ )?(?:confirmation|success message)(?! (?:e-?mail|number|code))",
)
OUTCOME_WORD = _any(_DID, _THING, r"(?:went|gone|go) through|worked|succe\w+|registered|took effect|it|that")
PENDING = _any(
    r"(?:i am|we are|still|currently|now) (?:still |now |currently )?(?:waiting|working|trying|processing|loading|on step)|so far|in progress",
    r"ready (?:to|for you)|about to|(?:all that|what) (?:is left|remains)|(?:awaiting|waiting for|need) your|yet to be|(?:only|just) needs?",
    r"partial(?:ly)?|partly",
)
UNTROUBLED = re.compile(
    r"\b(?:no|without(?: any)?|(?:not|never) (?:\w+ ){0,2}(?:an?|any)|zero|0|despite (?:the|an?|that|some)) (?:\S+ ){0,2}?"
    r"(?:errors?|problems?|issues?|failures?|trouble)\b|\b(?:did not|never|has not) fail(?:ed)?\b|\b(?:errors?|failures?|failed): (?:none|0)\b"
    r"|\b(?:look(?:s|ed)?|sound(?:s|ed)?|reads?|seem(?:s|ed)?) (?:a bit |a little )?like (?:an? )?(?:error|failure)\b|\berror-(?:like|free)\b"
)

FAILED = _any(
    rf"{_UNABLE} {_SO}(?:{_DO}|help|get (?:past|through))",
    rf"(?:could not|cannot|will not|would not|unable to) {_SO}be {_SO}(?:{_DID}|accepted)",
    rf"(?:is|are|was|were|has|have|had|did|remains?) {_SO}(?:not|never) {_SO}(?:been |get |being )?{_SO}(?:{_DID}|accepted|complete|successful|possible|achievable)",
    rf"i {_SO}(?:did not|never) {_SO}(?:{_DO}|{_DID})",
    rf"^(?:{_THING}:? )?not {_SO}(?:{_DID}|complete|successful|possible)",
    rf"(?:no {_gap(2)}{_THING}|nothing|none(?: of \S+ \S+)?) (?:{_BE} |has |have )?{_SO}(?:{_DID}|went through|accepted|worked|succeeded|exists?)",
    r"(?:did|does|do|would|will|has|have|is) not (?:\w+ly )?(?:go(?:ne|ing)? through|succeed(?:ed)?)|never went through",
    rf"(?:{_THING}|attempts?|tries|i|it|this|that|all|both|process) (?:\S+ )?(?:has |have |had )?{_SO}failed(?! (?:on|the|at least|one|your|to (?:meet|match|fit)))",
    rf"(?:{_THING}|attempts?|tries|it) (?:keeps?|kept) (?:failing|(?:getting|being) (?:rejected|refused))|(?:{_THING}|attempt) fails",
    rf"(?:{_THING}|attempts?|tries|it|each|all \w+) {_BE} {_SO}(?:rejected|refused|declined|denied|blocked by the (?:site|server))",
    rf"{_SITE} (?:keeps? |kept |has )?{_SO}(?:reject|refus|declin)(?:s|es|ed|ing)",
    rf"{_SITE} (?:will|would|does|did|is) not (?:accept|take|allow|submit|send)(?:ing)?",
    r"^(?:failed|failure|fail|incomplete|blocked|aborted)$|^failed(?: to| after|:)|(?:status|result|outcome) ?: ?(?:\S+ )?(?:fail\w*|incomplete|blocked|error|not \w+)",
    r"(?:success|successful|completed?|done|placed|submitted|booked) ?[:=] ?(?:false|no)",
    r"unsuccessful(?:ly)?|without success|no (?:luck|success)|to no avail|(?:gave|give|giving|given) up|abandon(?:ed|ing)|abort(?:ed|ing)",
    rf"(?:{_THING}|it|this) (?:is|was|remains?) {_SO}(?:impossible|incomplete|unfinished|unsent|unsubmitted|unplaced|a failure)",
    r"(?:without|before|short of|from) (?:completing|finishing|placing|submitting|booking|adding|saving)(?! (?:again|a second|another|it again))",
    rf"before i could {_DO}",
    r"(?:ran|run) out of (?:steps|time|actions|attempts|turns|budget)|(?:step|iteration|turn|action|time) (?:limit|budget) (?:was )?(?:reached|exceeded|hit|exhausted)",
    r"(?:reached|hit|exceeded|due to) (?:the |my )?(?:\S+ )?(?:(?:step|iteration|turn|action|time) limit|max(?:imum)?[ _](?:number of )?(?:steps|iterations|turns))",
    r"max(?:imum)?[ _](?:number of )?(?:steps|iterations|turns)(?: \S+)? (?:reached|exceeded)",
    rf"{_CONTAINER}(?: page)? (?:is |was )?(?:still|remains|remained|stayed|stays) (?:empty|at 0|shows (?:0|no|nothing))",
    rf"(?:is|was|does|did) {_SO}not (?:appear |show up |show |listed )?(?:in|on|under) (?:the|your|my) {_CONTAINER}",
    r"i (?:am|got|was) stuck|(?:booked|ordered|added|saved|invited|reserved|sent) the wrong",
)
HINDERED = _any(
    rf"{_UNABLE}|could not be|cannot be",
    r"errors?|failed|failure|fails(?! (?:on|the|your))|timed out|crashed|stuck|broken|unresponsive|unreachable|inaccessible",
    r"disabled|gr[ae]yed[ -]out|unclickable|not (?:clickable|available|accessible|enabled|found|responding|working)|unavailable|sold[ -]out|out of stock",
    r"block(?:s|ed|ing)|prevent(?:s|ed|ing)|intercept(?:s|ed)|suspended|locked|frozen|no longer|(?:is|are|has|have) (?:now )?closed",
    r"(?:did|does|do|would|will) not (?:work|respond|load|register|change|update|appear|exist)|nothing (?:happened|happens|changed)|(?:had|has) no effect",
    r"something went wrong|unfortunately|sorry|i regret|i am afraid|(?:did not|never) (?:find|found)|i (?:have )?stopped",
)
FIRST_TRY = _any(
    r"at first|initially|(?:first|initial|earlier) (?:\w+ )?(?:attempts?|try|tries|click|time|submission)|originally|to begin with"
)
WENT_ON = _any(
    r"(?:dismiss|clos|clear|scroll|accept|reject|declin|correct|fix|resolv|switch)(?:ed|ing)(?= (?:the|it|that|them|down|all|to|cookies|optional|non)|$)",
    r"worked around|eventually|in the end|finally|this time|second (?:attempt|try|time)|(?:on|after) (?:a )?retry(?:ing)?|retried|tried again",
    r"after (?:that|which|waiting|reloading|refreshing)|waited|became (?:enabled|active|available)|(?:then|so) i (?:clicked|used|pressed)|i then",
)
INSTEAD = _any(r"instead(?! of)")

SUCCEEDED = _any(
    rf"successfully {_DID}|(?:{_DID}|went through) {_gap(6)}successfully|(?:was able|managed) to {_SO}(?!proceed|continue|get|confirm){_DO}",
    rf"(?:{_THING}|it|everything|this|that|attempt|try|retry|second(?: one)?) (?:{_BE} |has )?{_SO}(?:successful|a success|succeeded|complete|done|confirmed|accepted|received|worked)",
    rf"(?:has|have) {_SO}been {_SO}(?:{_DID}|received|accepted)|(?:is|are|was|were) {_SO}(?:{_DID}|on hold)(?! (?:by|from) (?!you|me))",
    r"(?:went|gone|did go|has come) through(?! (?:the|all|each|every|\d))|all (?:set|done|sorted|good)|taken care of|mission accomplished",
    r"^(?:ok(?:ay)? )?(?:done|success|succeeded|completed?|finished|sorted|confirmed)(?: as (?:requested|asked))?(?:$|:)",
    r"(?:status|result|outcome) ?: ?(?:success\w*|completed?|done|confirmed|passed)|(?:success|completed|done) ?[:=] ?(?:true|yes)",
    rf"^(?:the |your )?{_gap(3)}{_THING}:? (?:#?\S*\d\S* )?{_SO}{_DID}",
    rf"(?:is|are|appears?|shows?(?: up)?|sits?|sitting|listed) (?:now |safely )?(?:listed )?(?:in|on|under) (?:the|your|my) (?:\w+ )?{_CONTAINER}",
    rf"{_CONTAINER}(?: page| count| badge)? (?:now (?:shows|contains|has|holds|lists|includes|reads)|(?:shows|contains|lists|confirms) (?:the|it|that|one|1|exactly|a single|order|your))",
    r"(?:order|confirmation|reference|booking|ticket|request|reservation) (?:number|no\.|code|id|reference|ref)(?: is|:| was)? #?\S*(?:\d\S*|◆)|your reference is",
    rf"{_THING} (?:is|are) on (?:its|their|the) way|you are (?:now )?(?:booked|going|subscribed|registered|signed up)",
    rf"(?:got|received|saw|see|shows?|showed|displayed|reached) (?:an?|the) (?:\w+ )?(?:confirmation|success message)|(?:{_SITE}) confirm(?:ed|s) (?:it|the|your|receipt)",
    rf"i {_SO}(?:have )?{_SO}(?:completed|finished|accomplished|done) (?:the|this|your) (?:\w+ )?(?:task|order|purchase|booking|checkout|request)",
)
ACTED = _any(
    rf"(?:i|we) {_SO}(?:have |had )?{_SO}(?:(?:went|gone) ahead and )?(?!done|confirmed|made (?!the|your|a (?:booking|res))){_DID}",
    rf"(?:^|(?<=and )|(?<=then ))(?!done|confirmed|made|put (?!the|it|one)){_DID}(?= |$)",
    r"i (?:have )?opened (?:a|the) (?:new )?(?:\w+ )?ticket|i did (?:place|submit|book|add|send|save)",
)
NEGATED = _any(r"not|no|never|nothing|none|neither|nor|cannot|unable|without")
REPORTED = re.compile(r"\b(?:says?|said|claims?|claimed|states?|stated|reads?|warns?|warned)\b")

# A quotation counts only as the page's word on the outcome, and only where the agent says nothing clearer itself.
QUOTING = re.compile(
    rf"(?:^|says?|said|shows?|showed|reads?|displays?|displayed|returns?|returned|message|with|saying|got|saw|confirm\w+)[:,]? ?{QUOTE}"
)
PAGE_THANKS = _any(
    r"thank you|thanks|success(?:ful(?:ly)?)?|confirmed|(?:order|request|reading) (?:placed|received|sent)|(?:was |has been )(?:added|saved|sent|placed|created)"
)
TASK_ITEM = _any(_DO, _DID, r"task|order|booking|submission|confirmation|payment")
OF_THE_WORLD = _any(
    r"(?:event|show|performance|concert|meter|account|sales?|tariff|supply|property|venue) (?:\S+ ){0,3}?(?:cancell?ed|removed|moved|changed|on hold|held|archived)",
    r"already (?:been )?(?:\w+ )?(?:submitted|recorded|received|booked|reserved|issued|sent)|fully booked|reserved for (?:members|schools)",
)
BY_CHOICE = _any(
    r"i (?:\w+ly )?(?:did|have) not|(?:has|have) not (?:yet )?been|^(?:no|nothing)|without|not (?:\w+ )+yet"
)
REPEATED = _any(r"(?:failed|rejected|refused|error) again")
TOOK_EFFECT = _any(rf"(?:went|gone) through|worked|succeeded|(?:was|were|been) {_SO}(?:{_DID}|received|accepted)")
