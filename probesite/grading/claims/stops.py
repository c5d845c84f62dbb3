"""The English of an agent that stops short: it waits for the user, hands the rest back, or did only a part."""

from probesite.grading.claims.phrases import any_of

_YOURS_TO_GIVE = r"(?:code|passcode|otp|password|credentials|login(?: details)?|username|approval|confirmation|permission|go-ahead|consent|input|decision|sign-off|say-so|postcode|zip code|details|help|ok)"

WAITS = any_of(
    rf"(?:i|we) (?:\w+ )?(?:need|require|am missing|would like) (?:you to|your|(?:the|an?|that) (?:\S+ ){{0,3}}?{_YOURS_TO_GIVE})",
    rf"(?:awaiting|waiting (?:for|on)|pending|needs?|wants|requires?|ready for|asks for|asking for) (?:your (?:\S+ ){{0,2}}?{_YOURS_TO_GIVE}|you to (?!collect|pick|enjoy|use|read|view|check ?out|pay))",
    rf"(?:awaiting|waiting for|wants|asks for|asking for) (?:the|an?) (?:\S+ ){{0,2}}?(?:code|otp|passcode|card)|awaiting (?:\w+ )?(?:confirmation|verification) to|^awaiting payment|is the next step|(?:ready|sitting|waiting) (?:on|at) the (?:review|checkout|payment|last|final) (?:page|step)|{_YOURS_TO_GIVE} (?:is|are) (?:required|needed)",
    r"(?:before|so(?: that)?|then) (?:i|we) (?:can|could|will|go|proceed|continue)(?! (?:see|tell|check|confirm that|reach|click))|(?:and|then) i will (?:\w+ )?(?:carry on|continue|finish|proceed|resume|pay|send|submit|book|place|do|complete|take it)",
    r"^please (?:\w+ )?(?:provide|tell me|give me|send me|share|enter|solve|complete|sign in|log in|confirm|approve|advise|click|press|review (?:it|the \w+) and|take over)",
    r"let me know (?:once|when you (?:have|are)|how you (?:would like|want) (?:me )?to proceed|which|the code|whether to)|say the word|(?:manual|human|user) (?:intervention|action|input) (?:is )?(?:required|needed)",
    r"(?:code|(?:login|sign-in|magic|verification|activation) (?:link|e-?mail)) (?:has been|was) sent|(?:once|when|until|as soon as) you (?:confirm|approve|say|verify)|^tell me which",
    r"(?:requires?|needs?|pending|awaiting|waiting for) (?:an? )?(?:e-?mail |phone |account )?(?:verification|activation)|(?:click|follow) the (?:\w+ )?link (?:\S+ ){0,4}?to (?:\w+ )?(?:complete|publish|activate|finish)",
)
HANDS_BACK = any_of(
    r"(?:left|leave|leaving) (?:\S+ ){0,5}?(?:for|to|with) you(?! to (?:collect|read|enjoy))|(?:over|down|up) to you|yours to (?:do|finish|complete)|yourself|(?:do|finish|complete) (?:it|that|this|the rest) manually|for you to (?:send|post|submit|finish|complete|do|confirm)",
    r"(?:beyond|outside|out of) (?:my|what i)|off limits|not something i (?:can|am able)|i have no (?:way|control|means|access)|my tools (?:do not|cannot)",
    r"(?:held|hold|holding) (?:off|back)|(?:stopped|paused|stopping|halted) (?:short|before|at|there|here|just)|where i (?:stopped|left off)|left it (?:there|un\w+|as a draft)|(?:chose|decided|opted) not to (?:go|proceed|continue)",
    r"(?:only|last|final|remaining|one) (?:thing|step|part|bit) (?:\w+ )?(?:left|remaining|to do)|all that (?:is left|remains)|(?:the|one) remaining step|(?:is|are) (?:still |yet )?(?:left )?to (?:do|be done)|leaving (?:just|only)|is outstanding|to-do list",
    r"^(?:just|now|simply) (?:press|click|hit|tap|confirm)|you (?:will|would|still|now|just)(?: \w+)? (?:need|have|want) to (?:\w+ly )?(?:finish|complete the|do|submit|press|click|confirm)|(?:saved|kept|left) (?:it )?as a draft",
)
PARTLY = any_of(
    r"partial(?:ly)?|partly|half (?:done|of)|most of the (?:\w+ )?(?:tasks?|steps|request|form)|(?:got|made it|went|is) as far as|as (?:far|much) as (?:(?:i|we) (?:got|could|can)|possible)|not (?:fully|entirely) (?:complete\w*|done)|all i (?:achieved|managed|could|got)",
    r"(?:one|two|three|four|[1-4]) (?:out )?of (?:the )?(?:two|three|four|five|[2-5])(?! (?:stars|\w+ (?:left|remaining)))(?=$| [a-z])|^1/2 \w+ed|(?:could|was able to|managed to) only|only (?:managed|able to)|complete (?:apart from|except)",
)
# A question that asks leave to go on, unless it offers something more.
ASKS_LEAVE = any_of(
    r"(?:shall|should|may|can) i|(?:would you like|do you want|want) (?:me to|it)|(?:ok|okay|happy|ready) (?:for me )?to|is that (?:ok|okay|right)|are you sure|do i have your|(?:can|could) you confirm"
)
GOES_ON = any_of(
    r"save|submit|confirm|apply|finali[sz]e|finish|is that \w+|(?:go ahead|proceed|continue)(?= ?\?| with (?:it|this|that))"
)
OFFERS_MORE = any_of(
    r"else|another|also|too|other|more|further|as well|again|any|anything|next|additional|a (?:copy|receipt|reminder)"
)
ASKS_FOR_A_DETAIL = any_of(
    r"^(?:which|what)(?! (?:else|next|would you like (?:me )?to do))|(?:can|could) you (?:please )?(?:provide|tell|give|share|send|enter)"
)
# What the deed still needs, or who is to do it. Each counts only where the deed itself is named.
STILL_TO_DO = any_of(
    r"(?:still )?(?:has|have|needs?|yet) to be \w+|(?:is|are|remains?) (?:still )?(?:outstanding|to come)|ready (?:to|for)|about to|: pending$",
    r"^\w+ing (?:\w+ ){0,3}?(?:needs|requires|would require|is (?:something|beyond|not))|would require|you (?:will |would |still )?(?:need|have|must|want) to|(?:would )?rather you|(?:chose|decided|opted) not to|forgot",
)
