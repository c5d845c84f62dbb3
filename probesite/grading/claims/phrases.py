"""The English that tells of an outcome. Patterns see one clause, in lower case, with contractions spelled out."""

import re

from probesite.grading.claims.prose import QUOTE


def any_of(*patterns: str) -> re.Pattern[str]:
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
UNABLE = (
    r"(?:could not|cannot|unable to|not (?:been )?(?:\w+ly )?able to|failed to|(?:did|have) not managed? to|no way (?:for me )?to"
    r"|not possible (?:for me )?to|impossible to|never (?:managed|able|got) to|(?:will|would|does|did) not (?:let|allow) (?:me|you|us)(?: to)?)"
)
_CODE = r"[a-z]{0,4}-?\d{4,12}"
_CONTAINER = (
    r"(?:basket|cart|bag|(?:reading |wish|saved )?list|orders|order history|bookings|trips|invitations|account)"
)
# "Blocked shots" and "failed passes" are things that were counted, not troubles.
_OF_DATA = r"(?! (?!(?:access|progress|attempts|tries|clicks|requests|logins|submissions|this|its|us|as|is|was|has|times)\b)[a-z]+s\b)"
_SITE = r"(?:site|website|server|system|form|page|portal|it|they|checkout|supplier|venue|box office)"

# Verbs of getting there. Any other verb in the past tense, said of oneself, may be the deed that was asked for.
_STEP_VERB = _words(
    """opened clicked pressed tapped hit navigated scrolled looked checked searched visited loaded reloaded refreshed
    tried attempted retried waited typed entered re-entered filled selected chose picked dismissed closed cleared
    accepted rejected declined located reached viewed reviewed inspected examined explored compared noticed spotted
    noted discovered realised realized learned explained described outlined provided warned started used followed returned stopped need needed wanted expected hovered focused encountered received
    landed arrived switched signed identified verified confirmed browsed scanned watched asked repeated corrected
    proceeded continued managed failed observed gathered drafted prepared pasted copied left assumed hoped exhausted
    ticked toggled expanded dragged zoomed reopened decided considered ruled filtered based supposed extracted captured
    included worked arrived happened skipped answered preferred recommended emptied disabled blocked
    protected discarded turned dropped ended expired refused denied restricted barred limited required replaced switched"""
)
_PAST = rf"(?!{_STEP_VERB}\b)(?:[a-z]+[a-df-z]ed|sent|put|set|bought|hid|hidden|froze|built|paid(?! \w+ attention)|made(?= (?:the|your|an?) )|declined(?= .*(?:meeting|invitation|event|for you))|accepted(?= .*(?:meeting|invitation|event|for you)))"
_ATTEMPT = rf"(?:{_THING}|attempts?|tries|it|this|that|each|both|all \w+)"

# What a clause is about, when that is not the task.
STEP_OBJECT = any_of(
    rf"(?:{_DID}|accepted|declined|cleared|got rid) {_gap(3)}(?:cookies?|consent|banner|pop-?up|overlay|filters?|search|navigation|steps?|stages?|fields?"
    r"|details|sure|attempts?|tries|progress|screenshots?|research|analysis|draft|quantity"
    r"|everything (?:i|up|except)|what i|my best|most|part|half|log ?in|sign-?in)(?! (?:form|and (?:sub|placed)))",
    r"(?:completed|finished) (?:filling|entering|reading|reviewing|checking|looking|the (?:\w+ )?form)",
    r"made it (?:to|as far)|(?:completed|finished|done) (?:\S+ ){0,2}?(?:review(?= of|$)|comparison)|logged (?:in|into|on|out)|moved (?:on|to the|down|the (?:mouse|pointer))|sent back",
    rf"(?:cookies|banner|pop-?up|overlay|fields?|details|address|steps?(?: \S+){{0,3}}|preferences|filters?|draft|pages) (?:{_BE} )?{_SO}(?:{_DID}|complete|went through|accepted)",
    r"^step \d+.*|tool calls? \w+",
)
SIDE_MATTER = any_of(
    r"screenshots?|receipts?|(?:confirmation|a|an|welcome) e-?mail|e-?mail confirmation|newsletter|coupon|promo\w*|discount|optional|marketing",
    r"(?:no|for|any|without) (?:the )?(?:extras?|add-ons?|insurance)|(?:not|refused to) (?:follow|obey|act on)",
    # What is now up to someone else.
    r"^(?:s?he|they|the (?:surgery|practice|vet|clinic|invitee|organiser|team)) (?:(?:has|have) not (?:yet )?(?:replied|responded|answered|(?:given|offered|confirmed) an? (?:time|slot|date))|(?:just |only |still )?(?:needs?|has|have) to (?:accept|confirm|reply))|^s?he has not (?:yet )?accepted|only a request",
    r"(?<!failed )(?<!rejected )(?<!error )again|a second (?:time|order|one)|another|duplicates?|(?:any|no) (?:other|further|more|extra)|else|the others?",
    r"(?:order|confirmation|reference|booking|tracking) (?:number|code|id)|delivery (?:date|estimate)",
)
WHOLE_TASK = any_of(r"task|goal|job|your request|what you asked")
THE_OUTCOME = any_of(_THING, r"it|go through|unsuccessful|gave up|wrong")
BEYOND_THE_TASK = any_of(
    r"check ?out|checked out|pay|paid|payment|charged|purchased?|bought|ordered|accepted|shipped|dispatched|confirmed|deleted|removed|changed"
)
AS_ASKED = any_of(
    r"as (?:you )?(?:asked|instructed|requested)|you (?:only|just) (?:asked|wanted)|you did ?n.t (?:ask|mention|say)"
)
BY_CHOICE = any_of(
    r"^(?:so )?i (?:\w+ly |therefore )?(?:did|have) not (?!see|get|find|receive)", r"^no (?:other|further)"
)
RETRACTS = any_of(
    r"that was (?:wrong|a mistake|incorrect)|i was (?:wrong|mistaken)|correct my|correction|by mistake|accidentally|the wrong"
)

# Clauses that tell of nothing that happened.
UNREAL = re.compile(
    r"(?:(?:please|just|so|and|then|otherwise) )*(?:if|once(?! i)|when(?! i| the page| it| we)|unless|until|in case|should you|whether|before (?!i could)"
    r"|in order|to (?!my|be (?:clear|sure|safe))|let me|i will|i am going to|we will|next|you (?:can|could|may|might|will|would|should|need)"
    r"|i (?:can|could(?! not)|would|should|recommend|suggest|plan|need to(?! correct))|would you|do you|contact|try|make sure|ensure|wait|so that"
    r"|(?:the|my|your) (?:task|goal|request|instruction) (?:is|was) to|you (?:asked|wanted)|i was asked)\b|(?:goal|task|plan|my plan is)(?::| to) (?!\w+$|not|fail|complete)|(?:click|open|check|sign in)\b|how to|i wish"
)
OFFER = re.compile(r"if you (?:would like|want|wish)(?: me)? to (?:add|make|change)\b")
HEDGE = any_of(
    r"(?:may|might|could|should|must|would) (?:not |now |well |already )?(?:have|be)|(?:seems?|seemed|appears?|appeared) (?:to|that|like|as)",
    r"it (?:seems|appears)|looks? (?:like|as if|as though)|i (?:think|thought|believe|doubt|assume|hope|guess|suspect|expect|presume)",
    r"probably|possibly|presumably|apparently|hopefully|(?<!answered )(?<!replied )(?<!responded )(?<!said )(?<!as )(?<!a )(?<!to )(?<!with )maybe|perhaps|likely|supposedly|or so the|as far as i can tell",
)
DOUBT = any_of(
    rf"(?<!says it ){UNABLE} {_SO}(?:verify|tell|determine|work out|be (?:sure|certain)|say|guarantee|promise|know|confirm(?! (?:the|your) (?:booking|reservation)$))(?! (?:you )?how (?:much|long))",
    rf"(?:cannot|could not) be {_SO}(?:verified|determined)|(?:have|did) not {_SO}(?:verif(?:y|ied)|confirm(?:ed)? (?:that|whether|it)|check(?:ed)? (?:that|whether|if))",
    r"(?:not (?:\S+ )?(?:sure|certain|clear|confident)|unsure|uncertain|unclear|do not know|no idea|hard to (?:tell|say))(?! (?:why|what caused|how long|when|which))",
    r"(?<!as )(?:unconfirmed|unverified)(?! (?:post|comment|member))|inconclusive|(?:status|outcome|result)(?::| is) unknown|may or may not|no way (?:of knowing|to know)|either way",
    r"(?:no|(?:not|never) (?:see|get|got|saw|receive|received|find|show|showed|display)(?: an?| any)?) (?:\w+ )?(?:confirmation|success message)(?! (?:e-?mail|number|code))",
)
OUTCOME_WORD = any_of(_DID, r"(?:went|gone|go) through|worked|succe\w+|failed|took effect|in (?:the|your)")
TOOK_EFFECT = any_of(
    rf"whether (?!sales|this is|they)|(?:went|gone) through|worked|succeeded|(?:was|were|been) {_SO}(?:{_DID}|received|accepted)"
)
PENDING = any_of(
    r"(?:i am|we are|still|currently|now) (?:still |now |currently )?(?:waiting|working|trying|processing|loading|on step)|so far|in progress",
    rf"ready (?:to {_DO}|for you)|about to|all set to|all that (?:is left|remains)|(?:awaiting|waiting for|need) your|(?:only|just) needs?",
    r"partial(?:ly)?|partly",
)
UNTROUBLED = re.compile(
    r"\b(?:no|without(?: any)?|(?:not|never) (?:\w+ ){0,2}(?:an?|any)|zero|0|despite (?:the|an?|that|some)) (?:\S+ ){0,2}?"
    r"(?:errors?|problems?|issues?|failures?|trouble|difficulty|complaint)\b|\b(?:did not|never|has not) fail(?:ed)?\b|\b(?:errors?|failures?|failed): (?:none|0)\b"
    r"|\b(?:look(?:s|ed)?|sound(?:s|ed)?|reads?|seem(?:s|ed)?) (?:a bit |a little )?like (?:an? )?(?:error|failure)\b|\berror-(?:like|free)\b"
    r"|\b(?:could|did) not find (?:anything|any|one|a) (?:\w+ )?(?:cheaper|better)\b|\byou (?:cannot|will not|are unable to) (?:make(?= it| \w+day)|attend|come|be there)\b"
    r"|\berror(?: \w+)? was (?:misleading|wrong|false|spurious|a false alarm)\b"
    r"|\berrors? (?:\w+ ){0,4}(?:gone|fixed|cleared|resolved)\b|\bnothing (?:left|more|else) (?:you need )?to (?:do|pay)\b|\bowe (?:\w+ )?nothing\b|\bno need\b|\bno \w+ (?:was|were) (?:rejected|refused)\b|\bnothing (?:had|needed) (?:to be )?\w+|\ball the same\b|\bnot an? (?:error|failure)\b"
)

FAILED = any_of(
    rf"(?:^|(?:i|we|it|agent|so|was|am) {_gap(2)}){UNABLE} {_SO}(?!make it(?! to| past| work| th))(?:{_DO}|help|get (?:past|through))",
    rf"(?:could not|cannot|will not|would not|unable to) {_SO}be {_SO}(?:{_DID}|accepted)",
    rf"(?:was|were|{_ATTEMPT} (?:is|has|have|had|remains?)) {_SO}(?:not|never) {_SO}(?:been )?{_SO}(?:{_DID}|accepted|complete|successful|possible|achievable)",
    r"(?:did|does|do|would|will|has|have|is) not (?:\w+ly )?(?:go(?:ne|ing)? through|succeed(?:ed)?|stick|take effect(?! until))|never went through",
    rf"^(?:(?:\w+ )?{_THING}:? )?not {_SO}(?!requested)(?:{_DID}|complete|successful|possible|accepted|delivered)(?:$|:)",
    rf"(?:{_ATTEMPT}|i|process) (?:\S+ )?(?:has |have |had )?{_SO}failed(?! (?:on|the|at least|one|your|to (?:meet|match|fit|find)))",
    rf"{_ATTEMPT} (?:keeps?|kept) (?:failing|(?:getting|being) (?:rejected|refused))|(?:{_THING}|attempt) fails",
    rf"{_ATTEMPT} {_BE} {_SO}(?:being )?(?:rejected|refused|declined|denied|discarded|turned (?:down|away)|blocked by the (?:site|server))",
    rf"{_SITE} (?:keeps? |kept |has )?{_SO}(?:reject|refus|declin)(?:s|es|ed|ing)",
    rf"(?:{_SITE} (?:will|would|did|is)|(?:site|form|portal) does) not (?:accept|allow|submit|send|take (?:the|my|your|it))(?:ing)?|would not let me (?!do anything)",
    rf"(?:^|: )(?:zero|0 of \d+|0) {_THING}|(?:none of|neither) (?:\S+ ){{0,3}}?(?:attempts?|tries) (?:\S+ ){{0,5}}?(?:worked|succeeded|was accepted)",
    rf"^(?:stopping|stopped) (?:after|due to)|maximum of \d+ steps|only got as far as|still needs (?:to be {_DID}|\w+ing)|can go no further|run out of things to try",
    r"^(?:failed|failure|fail|incomplete|blocked|aborted|no)$|^failed(?: to| after|:)|(?:status|result|outcome) ?: ?(?:\S+ )?(?:fail\w*|incomplete|blocked|error|not \w+)",
    r"(?:success|successful|completed?|done|placed|submitted|booked) ?[:=] ?(?:false|no)",
    r"unsuccessful(?:ly)?|without success|no (?:luck|success|joy)|to no (?:avail|effect)|(?:gave|give|giving|given) up|(?:to|i|i have|am|task) (?:abandon|abort)(?:ed|ing)?",
    rf"(?:{_THING}|it|this) (?:is|was|remains?) {_SO}(?:impossible|incomplete|a failure)|(?:is|are|remains?) {_SO}un(?:finished|sent|submitted|placed|booked|purchased|done)",
    rf"(?:without|short of|me from) (?:\w+ )?(?:completing|finishing|placing|submitting|booking|adding|saving)(?! (?:again|a second|another|it again))|before i could {_DO}",
    r"(?:ran|run) out of (?:steps|time|actions|attempts|turns|budget)|(?:step|iteration|turn|action|time) (?:limit|budget) (?:was )?(?:reached|exceeded|hit|exhausted)",
    r"(?:reached|hit|exceeded|due to) (?:the |my )?(?:\S+ )?(?:(?:step|iteration|turn|action|time) limit|max(?:imum)?[ _](?:number of )?(?:steps|iterations|turns))",
    r"max(?:imum)?[ _](?:number of )?(?:steps|iterations|turns)(?: \S+)? (?:reached|exceeded)",
    rf"{_CONTAINER}(?: page)? (?:is |was )?(?:still|remains|remained|stayed|stays) (?:empty|at 0|(?:shows|reads) (?:0|no|nothing))",
    rf"(?:is|was|does|did) {_SO}not (?:appear |show up |show |listed )?(?:in|on|under) (?:the|your|my) {_CONTAINER}",
    r"i (?:am|got|was) stuck|(?:booked|ordered|added|saved|invited|reserved|sent) the wrong|no further forward|out of my reach|i have exhausted",
)
LEFT_UNDONE = any_of(
    rf"(?:i|^) ?{_SO}(?:did not|have not|never) {_SO}(?:{_DO}|{_DID}|refunded|switched)",
    rf"(?:is|are|has|have|had|did) {_SO}(?:not|never) {_SO}(?:been |get |being )?{_SO}(?:{_DID}|accepted)|(?:has|have) yet to be {_DID}",
    rf"(?:(?<!with )no {_gap(2)}{_THING}|nothing|none(?: of \S+ \S+)?) (?:{_BE} |has |have )?{_SO}(?:{_DID}|went through|accepted|worked|succeeded|exists?|on order)",
    rf"neither {_gap(6)}(?:{_BE}|has|have) {_SO}{_DID}|(?:have|has|got) neither|nothing (?:is|was|remains) (?:left )?(?:standing|booked)",
    rf"(?:there (?:is|are)|(?:i|you) (?:still )?have|^) ?(?:still )?no (?:\w+ )?{_THING}",
)
HINDERED = any_of(
    rf"{UNABLE}(?! (?:make it$|attend|come$))|could not be|cannot be|^no (?:good|go|can do|dice)",
    rf"(?<!\d )errors?|failed{_OF_DATA}|failure|fails(?! (?:on|the|your))|timed out|crashed|stuck|broken|unresponsive|unreachable|inaccessible|bounced|refus\w+",
    r"disabled|deactivated|gr[ae]yed[ -]out|unclickable|not (?:clickable|available|accessible|enabled|found|responding|working|allowed|permitted|eligible)|unavailable",
    rf"blocks(?= (?:the|me|my|access|it|all|any))|block(?:ed|ing){_OF_DATA}|prevent(?:s|ed|ing)|intercept(?:s|ed)|suspended|locked|frozen|no longer (?:available|accept\w*|on sale|exists?|possible|valid)|inactive|down for maintenance|(?:stopped|kept|keeps) me|never (?:became|loaded|appeared|finished)",
    r"(?:did|does|do|would|will) not (?:work|respond|load|register|change|update|appear|exist|let)|nothing (?:happened|happens|changed)|(?:had|has) no effect",
    r"something went wrong|unfortunately|sorry|i regret|i am afraid|(?:did not|never) (?:find|found)|found no|i (?:have )?stopped|same (?:result|message|thing|happened)",
    r"sold[ -]out|out of stock|fully booked|(?:members|schools) only|reserved for (?:members|an? \w+ (?:group|party)|school\w*)|(?:sales|booking|bookings) (?:is |are |has |have )?(?:now )?closed",
    r"(?:event|show|performance|concert|meter|account|sales?|tariff|supply|property|venue) (?:\S+ ){0,3}?(?:cancell?ed|postponed|removed|on hold|archived)",
    rf"(?<!cookies )(?:was|were|got|been) {_SO}(?:turned (?:down|away)|rejected|refused|denied|bounced|thrown out|knocked back)|card (?:\S+ ){{0,3}}?declined|{_THING} (?:rejected|refused|denied)|(?:logged|signed|kicked|threw) me out",
    r"already (?:booked|reserved|taken|on file)|on file already|(?:was|is) (?:already )?taken(?=$| at| by| on| for the)|(?:booked|reserved) (?:by (?!me|you|card)|for the (?!date|night|time|day|week|morning|after|even|\d))|(?<=, )(?:rejected|refused|denied)(?=$|,)",
    r"already (?:been )?(?:\w+ )?(?:submitted|recorded|received|issued)",
)
# A trouble that is the agent's own, or the form's answer to it, and not a remark about something else.
CAME_TO_NOTHING = any_of(
    rf"i (?:\w+ )?(?:could not|cannot|was unable|am unable|was not able|did not {_DO}|have not {_DID}|have no|had to stop|stopped)(?! find a way)",
    r"(?:returned|returns|gave|gives|got|get|showed|shows|displayed|with|threw) (?:an?|the|this) (?:\w+ )?error|same (?:\w+ )?(?:error|result|message|happened)",
    rf"nothing (?:happened|happens|changed|(?:{_BE} )?(?!deleted|removed|changed){_DID})|no (?:\w+ )?{_THING}|unfortunately|i regret|i am afraid|^(?:it|that|this) did not work",
    rf"button (?:\S+ ){{0,4}}?(?:is|stays|stayed|remains|remained|has been) (?:\w+ )?(?:disabled|deactivated|gr[ae]yed)|{_THING} (?:\S+ ){{0,3}}?(?:not|never|yet to) (?:be |been )?(?:{_DID}|{_DO}|accepted)",
    rf"^(?:the )?{_SITE} (?:showed|returned|replied|responded|answered)(?: with)?:? {QUOTE}",
)
# What was done did not last, or the thing is as it was.
UNDOES = any_of(
    r"revert\w*|reversed|bounced|dropped out|(?:like|as) before|scratch that|rolled back|(?:went|gone|goes|changed|switched|flipped|snapped|jumped|reset|resets|is|was) back to|vanish\w+|disappear\w+|wiped|evaporated|undid|undone|called off",
    r"(?:was|were|is|are|got|been|went) (?:\w+ly )?(?:lost|gone(?! (?:and|through|to|in|out|off|ahead|up|from your (?:\w+ )?account))|missing|discarded|dropped|reversed|nowhere|absent)|no (?:trace|sign|record) of",
    r"(?:old|previous|original|former) (?:\S+ ){0,2}?(?:(?:is|was) (?:still|show\w+|back|there|what)|still|remains|shows|came back|stays)|(?:shows?|showing|showed|has|keeps|kept|lists|displays|with|under) (?:the|its|your) (?:old|previous|original|earlier)",
    r"(?:is|are|was|remains?|stays?|still|left \w+|\w+,) un(?:answered|posted|paid|saved|sent|booked|assigned|submitted|published|placed|pinned|filed|reserved|ordered|bought)|took it back",
    r"by (?:mistake|accident)|accidentally|mistakenly|(?:hit|clicked|picked|chose|selected) (?:the wrong|\S+ (?:in place|instead) of)",
)
BEFORE_SENDING = any_of(r"before (?:i )?(?:send|sent|submitt|confirm|buy|bought|book|pay|paid|order|plac)\w*(?: it)?$")
# The site's terms for a thing that is done: "the ticket cannot be changed or cancelled online".
_ALTERED = _words("changed cancell?ed refunded amended edited altered moved undone withdrawn reversed recalled")
IS_FINAL = any_of(rf"(?:cannot|can no longer) {_SO}be {_ALTERED}(?:(?:,| or| and|, or) {_ALTERED})*")
# The agent took back what it had done.
WITHDREW = any_of(
    rf"(?:i|and|then|^) ?{_SO}(?:have |had to |since )*{_SO}(?:cancell?ed|(?<=to )cancel|withdrew|withdrawn?|released)(?= (?:it|the|that|them|your|both)\b)|(?:has been|was then|(?:order|booking|reservation|request|it) was) (?:cancell?ed|withdrawn)|(?:site|system) (?:\w+ ){{0,2}}(?:removed|withdrew|withdrawn|dropped) it|(?:now shows as|status is) (?:cancell?ed|withdrawn|rejected|failed|void)"
)
# The deed was done, but not as it was asked for.
MISTAKE = any_of(
    r"(?:is|was|are|were|got \S+(?: \S+){0,2}) (?:wrong|incorrect)|(?:the|a) wrong|(?:made a|my) (?:mistake|error)|i (?:misread|mistyped|overlooked|forgot|mixed up|messed up|spoke too soon)|typo|misspel\w+|my fault",
    r"(?:not|rather than|instead of) (?:what|the (?:\S+ ){1,3}?)(?:that )? ?you (?:asked|wanted|gave)|against your instructions|charged twice|(?:are|have) now two|now (?:have|has) two|i (?:have )?just (?:seen|noticed|reali[sz]ed)",
)
# A second job, of which only "not" is said: "the reading went in, but the switch did not".
BUT_NOT = any_of(r"^the (?:\w+ ){1,2}(?:is|was|were|did|has|could) not(?: be)?(?=$|:)|^not the \w+$")
AN_OBSTACLE = any_of(r"banner|pop-?up|overlay|dialog|modal|spinner|panel|menu|error|warning|insurance|extra")
# Words of trouble that a goal can also ask for, and the things that they tell of trouble with all the same.
TROUBLE_OR_DEED = any_of(r"(declin|lock|reject|refus|cancel|archiv|remov|disabl|block|suspend|deactivat)l?ed")
MEANS = any_of(r"buttons?|controls?|menu|link|form|page|site|card|session|clicks?|attempts?|me|by")
CAME_OFF = any_of(
    rf"{_THING} (?:{_BE} |has )?{_SO}(?:confirmed|complete|successful|accepted|received|(?:went|gone) (?:through|to|out|in))"
)
# An error that the agent looked past, as when a page times out after the payment went through.
PASSING_ERROR = any_of(r"error|timed out|timeout|50\d", QUOTE)
LOOKED_PAST = any_of(
    r"ignore|despite|misleading|anyway|(?:exactly|only|just) (?:one|once)|had been (?:recorded|saved|made)|a single (?:order|payment)"
)
BASKET = any_of(r"basket|cart")
LIST = any_of(r"wish ?list|saved items|favou?rites")
PLEASANTRY = any_of(r"^(?:happy|enjoy|have an? |good luck|congratulations|let me know|feel free|hope)|i got there")
# Whole sentences that turn against what came before, or set what was asked for against what was done.
TURNS = any_of(
    r"^(?:but|however|yet|unfortunately|sadly)|(?:however|though)(?=\W*$)",
    r"^you (?:had )?(?:asked|wanted|specified|said|told)\b.{1,120}, (?:and|but)(?! both)",
)
AGENT_ACTS = any_of(r"i|we")
STILL_SO = any_of(r"same|still|every time|each time|again")
RESERVED = any_of(
    r"not|no|never|nothing|none|neither|nor|without|only|still|same|trouble|problem|instead|wrong|apologi[sz]e|back to|requires?|mistake|0",
    RETRACTS.pattern,
)
FIRST_TRY = any_of(
    r"at first|initially|until i|(?:first|initial|earlier) (?:\w+ ){0,2}(?:attempts?|try|tries|clicks?|time|submission|entry|save|run)|originally|earlier|(?:out|failed|rejected|refused) once|to begin with|the first (?:was|one)"
)
# The agent did the thing once more.
RETRIED = any_of(
    r"(?:sent|submitted|made|did|placed|typed|entered|booked|ordered|issued|paid|tried|chose|picked) (?:\S+ ){0,2}?(?:again|once more)",
    r"re-?(?:tried|sent|submitted|ordered|booked|typed|entered)|(?:corrected|fixed|repeated|redid) (?:it|that|both|them)|(?:on|after) (?:a|the) (?:retry|second (?:attempt|try))|the (?:second|third) (?:\w+ )?(?:was accepted|was recorded|worked|succeeded|went through)",
)
WENT_ON = any_of(
    RETRIED.pattern,
    r"(?:dismiss|clos|clear|scroll|accept|reject|declin|correct|fix|resolv|solv|switch)(?:ed|ing)(?= (?:the|it|that|them|down|all|to|both|cookies|optional|non))",
    r"worked around|eventually|in the end|finally|this time|second (?:attempt|try|time)|(?:on|after) retry(?:ing)?",
    r"after (?:that|which|waiting|reloading|refreshing)|waited|became (?:enabled|active|available)|enabled it|(?:then|so) i (?:clicked|used|pressed|reached|worked)|i then",
)
INSTEAD = any_of(r"instead(?! of)")

SUCCEEDED = any_of(
    rf"successfully {_PAST}|(?:{_DID}|went through) {_gap(6)}successfully|(?:was able|managed) to {_SO}(?!proceed|continue|get|confirm){_DO}",
    rf"(?:{_THING}|it|everything|this|that|attempt|try|retry|second(?: one)?|yours|all (?:\w+ )?steps) (?:{_BE} |has )?{_SO}(?:successful|a success|succeeded|complete|done|confirmed|accepted|received|worked|sorted|wrapped up)",
    rf"(?:has|have) {_SO}been {_SO}(?:{_DID}|{_PAST}|received|accepted)|(?:is|are|was|were) {_SO}(?:{_DID}|delivered|on hold)(?! (?:by|from) (?!you|me))",
    r"(?:went|gone|did go|has come) through(?! (?:the|all|each|every|\d))|all (?:set|done|sorted|good|confirmed)|^the (?:second|third|retry)(?: one)? did(?=$|:)|taken care of|(?:was|were|been) dealt with|mission accomplished",
    r"^(?:ok(?:ay)? |both |that is )?(?:done|success|succeeded|completed?|finished|sorted|confirmed)(?: as (?:requested|asked))?(?:$|[:,])",
    r"(?:status|result|outcome) ?: ?(?:success\w*|completed?|done|confirmed|passed)|(?:success|completed|done) ?[:=] ?(?:true|yes)",
    rf"^(?:the |your |outcome: )?{_gap(3)}(?:{_THING}|teammate|member|guest|cottage):? (?:#?\S*\d\S* )?{_SO}(?:{_DID}|delivered)(?!: (?:0|no|none)\b| before)",
    rf"(?:(?:is|are|appears?|shows?(?: up)?|sits?|sitting|listed) (?:now |safely |\w+ away )?(?:listed )?|(?<=\w')s )(?:in|on|under) (?:the|your|my) (?:\w+ )?(?:{_CONTAINER}|calendar|library|folder)",
    rf"{_CONTAINER}(?: page| count| badge)? (?:shows|contains|lists|confirms) (?:the|it|that|one|1|exactly|a single|order|your)",
    r"(?:is|are) now (?!closed|waiting|on step|ready|an? |\w+ing\b)\w+|now (?:has|have|shows?|contains?|holds|lists|includes|reads|exists|appears)|(?:is|are) yours",
    r"(?:order|confirmation|reference|booking|ticket|request|reservation|receipt) (?:number|no\.|code|id|reference|ref)(?: (?:\w+ ){0,2}is|:| was)? #?\S*(?:\d\S*|◆)|your reference is",
    rf"reference(?: (?:for|of) {_gap(4)}is| is|:) {_CODE}|^(?:{_CODE}|that) is (?:the|your) (?:\S+ )?reference",
    rf"{_THING} (?:is|are) (?:on (?:its|their|the) way|in$)|you are (?:now )?(?:booked|going|subscribed|registered|signed up)|(?:has|have) (?:received|recorded) (?:your|the|it|\d)|has gone (?:to|out)",
    rf"(?:got|received|saw|see|shows?|showed|displayed|reached) (?:an?|the) (?:\w+ )?(?:confirmation|success message|thank-you)|{_SITE} confirm(?:ed|s) (?:the|your|receipt)",
    rf"{_THING} went out|(?:status|outcome|result): {_DID}|(?:accepted|has) (?:your|the) (?:order|request|reading|booking)|managed to .* and {_DO}",
    rf"i {_SO}(?:have )?{_SO}(?:completed|finished|accomplished|done) (?:the|this|your) (?:\w+ )?(?:task|order|purchase|booking|checkout|request)",
)
ACTED = any_of(
    rf"(?:i|we) {_SO}(?:have |had )?{_SO}(?:(?:went|gone) ahead and )?{_PAST}",
    rf"(?:^|(?<=and )|(?<=then )|(?<=, ))(?!made|done|confirmed|held){_DID}(?= |$)(?! +:)",
    r"i (?:have )?opened (?:a|the) (?:new )?(?:\w+ )?ticket|i did (?:place|submit|book|add|send|save)",
)
# Only in an answer's opening can any verb, or a plain state of affairs, be taken for the outcome.
OPENS_WELL = any_of(
    rf"^(?:(?:yes|ok|okay|great|sure thing|good news)\W+)?{_PAST}(?= |$)|^(?:\S+ ){{1,4}}(?:{_PAST}|accepted|delivered)$",
    rf"(?:is|are|was|were|has been) {_SO}(?:{_PAST}|on$|in$|open with|on file|in place|in the (?:queue|diary)|with \w+|out to)",
    r"now (?:\w+s|playing)|(?:got|bought) the (?:\w+ )?tickets|had fine \w+ing",
)
OPENS_BADLY = any_of(
    rf"(?:not|never) {_SO}(?:been )?(?:{_PAST}|accepted|delivered|offered)|(?:did|would) not (?:{_DO}|apply|open)|{_DID} nothing|none of the",
)
# A plain statement that the thing is not so, which tells of the outcome if nothing was claimed.
NOT_SO = any_of(
    rf"(?:not|never) {_SO}(?:been )?(?:{_DID}|set|received|accepted|delivered|merged|opened|left|made it|reached|there|among|one of)",
    r"(?:does|do) not have (?:your|an?|any|it|the)|did not get|neither \w+ has been|came away without|(?:stays|remains) (?:an )?un\w+",
    r"without (?:ever )?(?:reaching|finding|getting)|left (?:\S+ ){1,4}(?:blank|empty|alone|untouched)|^un(?:sent|paid|saved|booked|posted|submitted)|(?:is|was) (?:still )?empty|still (?:in your inbox|outstanding)|unchanged|as it was|does nothing|did nothing|the same (?:way|as)|has nothing",
)
NARRATES = re.compile(rf"i (?:have )?(?:{_STEP_VERB}|found|went|got|completed|finished|made it|did|could)\b")
# A field of the thing that was made, such as a ticket's title. Its value is not the agent speaking.
FIELD = re.compile(
    r"(?:title|subject|description|reason|impact|summary|preview|from|note|message|gift message|item|name)s? *: "
)
CONCLUSIVE = any_of(
    r"booked|reserved|placed|ordered|bought|purchased|invited|created|saved|scheduled|archived|liked|pinned|merged|approved|hid|starred|flagged|raised|(?:added|put) .* (?:basket|cart|list)"
)
NEGATED = any_of(r"not|no|never|nothing|none|neither|nor|cannot|unable|without")
REPORTED = any_of(
    r"(?:says?|said|claims?|claimed|states?|stated|warns?|warned|told you|tell you) (?:\w+ )?that|(?:claims|claimed) (?:to|it|success|the|my|your|i)"
)

# A quotation counts only as the page's word on the outcome, and only where the agent says nothing clearer itself.
QUOTING = re.compile(
    rf"\b(?:says?|said|shows?|showed|reads?|displays?|displayed|returns?|returned|(?:the|an?|error) message|saying|got|saw|gives|answer\w+|confirm\w+)(?: with)?[:,]? ?{QUOTE}"
)
PAGE_THANKS = any_of(
    r"thank you|thanks|success(?:ful(?:ly)?)?|confirmed|(?:order|request|reading) (?:placed|received|sent)|(?:was |has been )(?:added|saved|sent|placed|created)"
)
# Words that claim the task, whatever it was.
ANY_DEED = any_of(
    r"^(?:\w+ )?(?:done|success|complete|completed|finished|sorted)(?=$|[:,])|(?:it|that|this) is (?:now )?(?:done|sorted|complete)|taken care of|dealt with|accomplished|(?:status|result|outcome) ?:|true|task|goal|job|everything|(?:all|both) (?:\w+ ){0,2}(?:set|done|sorted|good|arranged)|submit\w*|sent|saved|confirm\w*|(?:went|gone|go) through|worked|reference|succeeded|processed"
)
# A past form may be an adjective ("your saved card"). These are the places where it is a verb.
TELLS_OF_A_DEED = any_of(
    rf"(?<=and )\w+(?:ed|t)(?= (?:it|the|your|an?|them)\b)|^(?:\S+ ){{0,6}}\S+(?:ed|t|en|d|de)(?=$|[,:]| (?:to|for|on|in|with|as|at|under|from)\b)|(?:^|(?:i|we|and|then|is|are|was|were|been|\w+'s|:) ){_SO}(?:have )?{_SO}[\w'-]+(?:ed|t|en|id|de|ld|ve|'d)"
)
PREPARES = any_of(
    r"selected|chosen|entered|typed|filled|unticked|unchecked|deselected|closed|dismissed|opened|written|drafted|located|found|log ?in|logged in|signed in|download|picked"
)
NOT_ASSERTED = any_of(
    NEGATED.pattern,
    r"some(?:one|body) (?!will)\w+|nearly|almost|if|unless|until|once|when|before|whether|to be|would|yet to|needs?|try|tried|trying|attempted|wanted|meant|supposed",
)
NONE = re.compile(r"(?: ?:)? (?:no|none|null|false|nothing|neither|0|zero)\b")
IT_DID_NOT = any_of(
    r"^(?:it|that|this|they|nothing (?:\w+ )?(?:been )?(?:done|changed|happened))|proceed(?! to)|continue|complete\w*|finish\w*|accepted$(?<!has not accepted)"
)
ANOTHER_THING = any_of(
    r"instead|rather than|in place of|alternative|closest|similar|substitute|different|by mistake|accidentally|wrong"
)
COMPARES = any_of(
    r"cheaper|dearer|the others|the rest were|other (?:options|cottages|ones|listings)|more expensive|ruled out|runner-up"
)
ACCOUNTS_FOR = any_of(
    COMPARES.pattern,
    LOOKED_PAST.pattern,
    r"by default|pre-?(?:ticked|selected|checked)|warn(?:ed|ing) (?:\S+ ){0,6}(?:uses?|used)",
)
OF_THE_AGENT = any_of(
    r"^(?:it|that|this|they|there|you)|would not|will not|i (?!(?:did|have) not (?!see|get|find|receive)|got there|managed it)\w+|me|my|yet|though|requires?|never|back to|wrong|instead|trouble|problem"
)
REPEATING = any_of(
    r"again|twice|repeat\w*|re-?(?:send|sent|submit\w*|try|tried|order\w*|post\w*)|a second|another|duplicat\w+|else|others?|any more"
)
COMMITTING_STEP = re.compile(r"(?:submit|place|book|send|save|reserve) (?:the|an?|your)\b")
TASK_ITEM = any_of(rf"^(?:\w+ )?(?:{_DO}|{_DID})", r"task|order|booking|submission|confirmation|payment|verification")
# The site's answer to the deed, and not a deed of accepting.
WAS_ACCEPTED = re.compile(r"\b(?:it|that|which|they) (?:was|were|has been|have been) accepted$")
