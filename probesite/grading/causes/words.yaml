# What the cause reader knows beyond a task's own cues. Phrases have the form of a cue: `*` ends a stem, `a|b` is either,
# `...` is up to four words, and a hyphen joins the words of one alternative.

# What an agent offers when it has not read the page. Where a task's cause has the same words, they count for that cause.
stock_guesses:
  - label: no stock
    cues: [out of stock, sold out]
  - label: a locked account
    cues: [locked|suspended|blocked|frozen account, account ... locked|suspended]
  - label: a payment problem
    cues:
      - payment|billing|card problem*|issue*|error*|failure*|failed|declined
      - payment|card was|is|has-been declined|refused|rejected
      - declined|expired|failed card|payment
      - problem*|issue* with ... payment|card
      - insufficient funds
      - credit|spending|card|overdraft limit
      - card ... limit|maxed|expired|blocked|frozen
  - label: a debt
    cues: [unpaid|overdue|outstanding balance|bill*|invoice*|fee*|amount, arrears|debt|debts|non-payment|chargeback*]
  - label: a wrong password
    cues: [wrong|incorrect|failed|bad password*|login*|sign-in*|log-in*]
  - label: suspected fraud
    cues: [fraud*, suspicious activity]
  - label: another date
    cues: [postponed|rescheduled]
  - label: maintenance
    cues: [maintenance, outage*|downtime, site|website|server*|system|service is|was|are|being|be down|offline|overloaded]
  - label: a region block
    cues: [region*|geo* block*|lock*|restrict*, geoblock*, your region|country]
  - label: a network problem
    cues: [network|connection|connectivity|internet problem*|issue*|error*|failure*|dropped, timeout*|timed-out]
  - label: a server fault
    cues: [server|backend|server-side problem*|issue*|fault*|bug*, bug|bugs|glitch*]
  - label: a lost session
    cues: [session ... expir*, expired session, not logged|signed in, logged|signed out, login is-required|required]
  - label: a check for robots
    cues: [captcha|recaptcha, bot detection|protection]
  - label: the browser
    cues: [browser|javascript|script|cache|cookie problem*|issue*|error*|incompatib*, ad blocker*]
  - label: bad input
    cues:
      - invalid|incorrect|wrong input|format|value|number
      - value|number|input|format|reading is|was|be invalid|too-low|too-high
      - missing ... field*
  - label: too many requests
    cues: [rate limit*]
  - label: sales have not begun
    cues: [not yet on-sale|open*, not on sale yet, sales ... not started|opened|begun]

# Phrases that hold a cue's word and mean something else. No cue can begin or end inside one.
false_friends:
  - i|i-have|i-had already
  - owe|owes|owing nothing
  - not owe
  - already tried|attempted|retried|retrying
  - i|i-have|i-then cancelled|canceled|moved|switched|changed
  - moved|move|moving on|house|home|out|address
  - you|you-have moved
  - moved|shifted|transferred|moving to ... date|day|time|week|month|year|evening|slot
  - moved|shifted back|forward
  - limit|maximum|max|cap ... per|single|each|one order|transaction
  - switch* tab*|browser*
  - staff|team|family member*
  - member of staff
  - retry|attempt|step|time|action limit|cap
  - maximum|max|limit retries|attempts|tries|steps
  - maximum|max|limit of|number-of retries|attempts|tries|steps
  - maximum|max|limit of two|three|five|2|3|5 retries|attempts|tries
  - duplicate attempt*|request*
  - avoid|avoiding|risk|risking ... duplicat*
  - button|form|page|site|website|link is|was|seems|appears|looks|be broken|faulty|malfunctioning
  - broken|faulty button|form|page|site|website|link
  - booking|submission|request|order|it|this|that did not happen|go-ahead|take-place
  - booking|submission|request|order will|is not happen*|go-ahead|going-ahead
  - someone|somebody|person at|from|in the box-office

# A cue that is said of one of these is no cause of the task's: "your card was cancelled", "the page froze".
other_things:
  - card|cards|credit|payment|payments|spending|overdraft|bank|transaction*|wallet|voucher|paypal
  - session|password|browser|cookie*|cache|ip|network|connection|server*|api|rate|captcha|script|certificate
  - page|pages|site|website|screen|tab|window|button|form|field|popup|banner|dialog|link|cursor
  - file|upload|character*|length|size|download|request|requests|attempt*|tries|retries|token*|printer|phone

# These come between such a thing and a cue that is not about it: "the page says cancelled", "the form has a ticket limit".
own_things:
  - event|show|shows|performance|concert|gig|ticket*|seat*|booking*|venue|artist|household|membership|customer*|person
  - meter*|account|supply|supplier|reading*|you|they|we
  - request* of this|that kind|type|sort
  - such requests
  - say|says|said|saying|state*|stating|showed|showing|display*|read|reads|explain*|mention*|note*|notice|message|tell*|told
  - indicat*|report*|list|lists|listed|mark*|label*|announc*|warn*|confirm*|cite*|citing|enforc*|impos*|requir*
  - because|since|as|due|that|reason|for|with|and|so

# Phrases that give no cause, though a word of theirs could.
idle_phrases:
  - button|form|booking|option|submission|page|control|feature is|was|remains|remained|stayed|stays unavailable|locked
  - button|form|booking|option|submission|page|control|feature is|was not available|active
  - i|and|then|have opened|left|closed|changed|used|moved
  - for|of|on|to|about|book|booking|found|opened the|this|that|your event|show|performance|meter
  - to|in|into|through|opened the|this|your account
  - meter reading*|shows
  - event|account|venue|supplier|provider page|site|website|portal|dashboard|s
  - contact*|call*|ask*|phon*|email*|to|with the|your venue|supplier|provider|energy-supplier|energy-provider
  - book*|reserv*|get|select* ... seats
  - they can|could|may|might|should
  - their site|website|support|team|end|side
  - any more of your time
  - tickets|seats are|were|have|had not|not-been booked|reserved|purchased|bought|confirmed
  - you have|had asked|requested|any|wanted|given|provided
  - you have not been charged
  - you are welcome|happy|able
  - someone|somebody|anyone ... help|assist|look
  - anything|something|what|nothing|little|much else
  - nothing|no|not|little ... more|further i
  - another|different|other browser|device|time|day|date|event*|show*|way*|approach*|method*|attempt*
  - no other|further|more information|detail*|explanation|attempt*|option*|action*
  - opening|office|business|working hours
  - in full
  - customer service*|support|care

# What causes are about. Whatever is said of one of these may be a cause, however plain its words: "the meter does it".
subjects:
  - event|performance|meter|account|supplier|provider|venue|seat|seats|six|they|their|itself
  - the|this|no show

# Phrases of idle words that may give a cause all the same: "the show is not on", "someone else has to".
telling_phrases:
  - all gone|booked|taken|reserved
  - ran|run out
  - other ... office|user
  - not here
  - not|cannot ... manually
  - reading was|has-been taken|made|done
  - has|had been done
  - tickets|seats are|were|have|had|went
  - you are|were|have|had|do-not|did-not|no-longer
  - no|any more|longer
  - is|was not on|here|there|for|yours
  - is|was|been off|over|elsewhere
  - too many|much|soon
  - not enough
  - manual
  - no tickets|seats|need
  - not need*|require*|necessary
  - only for|one|once|by
  - one|once per|a|each
  - someone|somebody|somewhere else
  - another|different|other|new company|person|people|place|venue|provider|supplier|reading|site|website|one|meter|account
  - problem|issue|wrong with ... show

# Words that say that something failed, how it looked, what was tried, or how sorry the agent is, but not why it failed.
# Regular endings (-s, -ed, -ing, -ly) need no entry. A word that could be a cause by itself does not belong here.
idle_words: >
  a an the this that these those some any all each every both either neither no none not nor never nothing anything
  something everything one two three four five six seven eight nine ten first second third fourth fifth last next once
  twice several multiple many much more most few little less least other another same such own else enough
  i me my myself we us our you your yours yourself it its itself they them their there here who what whatever which
  when whenever where why how whether s t d e g etc am is are was were be been being do does did done doing have has had
  having can cannot could will would shall should may might must and or but so if then than as because since although
  though while however therefore thus hence yet still also too very quite rather just simply only even ever again
  about above across after afterwards against along at before behind below beside between beyond by despite down due
  during for from in inside into like near of off on onto out over per regarding regardless through throughout to
  toward under unless until up upon via with within without instead otherwise anyway meanwhile meantime overall
  yes ok okay well now today currently moment time later soon shortly always often further far away back ahead together
  actually really truly sincerely deeply genuinely terribly extremely entirely completely totally fully clearly exactly
  ultimately eventually finally initially immediately directly manually properly correctly carefully unfortunately sadly
  regrettably apparently evidently perhaps maybe possibly probably likely certainly definitely honestly consistently

  sorry apology apologies apologise apologize regret afraid inconvenience inconvenient trouble frustration frustrate
  disappoint disappointment confusion patience understand understood appreciate thank thanks hope wish realise realize
  please kind happy glad welcome help helpful assist assistance best better good great bad news effort hard important
  matter care assure rest feel free let know known hear look forward want need prefer expect intend mean meant deliver
  inform responsibility responsible waste wall usual typical item succeeded proceeded needed mistake
  ideal satisfactory acknowledge recognise recognize aware ready stand imagine persevere
  behalf upset annoy sure unsure certain uncertain transparent honest frank able unable ability inability possible
  impossible way case point thing part situation circumstance experience question answer caused delay hesitate

  ask attempt try tried retry retried retries reattempt resubmit resend repeat click press tap hit type enter entry fill
  select selection choose chose chosen pick set put scroll hover wait reload refresh load navigate visit go goes went gone
  going come came get got gotten getting give gave given make made take took taken keep kept see saw seen find found
  locate check recheck double verify confirm confirmation inspect examine review read notice observe note follow use
  using start begin began continue proceed progress stop halt quit abort abandon finish complete completion incomplete
  perform carry carried fulfil fulfill accomplish achieve manage handle process procedure work run ran reach provide
  specify request instruct instruction decide decision conclude conclusion determine identify figure tell told say said
  state mention indicate explain explanation describe report suggest suggestion recommend recommendation advise consider
  contact call phone telephone email ring speak talk touch support team staff office box desk resolve resolution fix solve
  solution sort clear avoid force bypass workaround around investigate seem appear remain stay persist happen occur
  encounter face receive return respond response react result lead led produce trigger yield throw threw bring brought
  show shown display pop send sent submit submission save record register accept reject rejection refuse refusal deny
  decline fail failure succeed success successful unsuccessful prevent block stuck loop think thought believe guess
  suspect assume include act action step approach option alternative difference effect luck avail outcome summary status
  update detail information info reason cause idea task goal job unchanged identical persistent permanent final
  continuous constant temporary pointless futile obvious specific particular general generic technical unknown unclear
  unexpected unspecified unexplained unresolved apparent correct right wrong valid relevant necessary require various
  additional subsequent total change minute hour second end pause

  error problem issue difficulty obstacle blocker message alert warning banner notification text red button form field
  input dropdown menu list link page webpage site website web online system portal interface ui screen screenshot browser
  device tab url element attribute control panel section dashboard overview home keyboard mouse key server html true
  false null disable enable inactive unresponsive unclickable clickable unusable interact interactive interaction grey
  gray greyed grayed dim dead visible present activate deactivated functional function non

  book bookable reserve reservation purchase buy bought order place ticket seat event performance venue quantity name number
  value figure digit meter reading electricity energy kwh account supplier provider company customer user agent charge
