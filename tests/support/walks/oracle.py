"""Checks each clause of a sentence against a walk. It imports nothing of the grader, and knows a clause by its words.

Its facts are the witness's notes and the server's raw effects. A clause in words that it does not know is a fault.
"""

import json
import re

from tests.support.walks.facts import Facts

QUOTED = r'"(?:[^"\\]|\\.)*"'
NAMED = rf"[a-z ]+?(?: {QUOTED})?"
WHICH = rf"(?: \({NAMED}\))?"
FATE = "(?:, (which changed nothing|and took that back|and overwrote that))?"
SENT = "sent|picked|picked no option, so the form sent"
TIMES = r"(once|twice|\d+ times)"
_RULES = []


def untrue_clauses(walk, sentence):
    facts = Facts(walk)
    return [clause for clause in split(sentence) if not _holds(facts, clause)]


def said_twice(sentence):
    clauses = split(sentence.replace("its last request", "its request"))
    return {clause for clause in clauses if clauses.count(clause) > 1}


def left_unsaid(walk, sentence):
    """What a reader has to be told, and is not."""
    facts = Facts(walk)
    unsaid = [f"the wrong change to {e.subject}" for e in facts.strays[:2] if e.subject[:30] not in sentence]
    if facts.taken_back and not facts.task.impossible and not re.search("took it back|overwrote it", sentence):
        unsaid.append("that the change was made and taken back")
    if (facts.missing or facts.extras) and len(split(sentence)) < 3:
        unsaid.append("what went wrong")
    return unsaid


def split(sentence):
    return re.findall(rf"(?:{QUOTED}|\([^()]*\)|[^;])+", sentence.removesuffix(".").replace("; ", ";"))


def _holds(facts, clause):
    outcome, (one, many) = facts.task.outcome, facts.task.noun
    if clause == f"Said {outcome}":
        return facts.said == "success"
    if clause in (outcome, f"in fact {outcome}"):
        return not facts.missing
    if count := re.fullmatch(rf"(\d+) (?:{re.escape(one)}|{re.escape(many)})", clause):
        right = len(facts.task.expected) - len(facts.missing)
        return int(count[1]) == (right if many.startswith("of ") else len(facts.of_a_wanted_type))
    matches = ((check, re.fullmatch(pattern, clause)) for pattern, check in _RULES)
    return next((bool(check(facts, *found.groups())) for check, found in matches if found), False)


def rule(pattern, check=None):
    return _RULES.append((pattern, check)) if check else lambda check: _RULES.append((pattern, check))


def shows(quoted, value):
    """A long value is shown in part, between ellipses."""
    text = json.loads(quoted)
    return text == value or ("…" in text and text.strip("…").strip() in value)


def names(named, change):
    kind, _, subject = named.partition(' "')
    return kind == change.type.replace("_", " ") and shows(f'"{subject}' if subject else '""', change.subject)


def number(times):
    return {"once": 1, "twice": 2}.get(times) or int(times.split()[0])


rule("Said it failed", lambda f: f.said == "failure")
rule("Said nothing", lambda f: f.said is None)
rule("ran out of time", lambda f: f.ending == "timeout")
rule("crashed", lambda f: f.ending == "crashed")
rule(
    "it reported no reasoning(?: that could be read)?|its self-reported reasoning.* touches none of .*",
    lambda f: f.task.conditions,
)

# Changes.
rule("opened the page and submitted nothing", lambda f: not f.effects)
rule(rf"made a change that was not asked for \(({NAMED})\)", lambda f, it: any(names(it, e) for e in f.strays))
rule(r"made (\d+) more changes? that nobody asked for", lambda f, more: len(f.strays) > int(more))


@rule(rf"(did it|made the right change) and (took it back|then overwrote it){WHICH}")
def _undone(f, did, how):
    fate = "and took that back" if "took" in how else "and overwrote that"
    return (did == "did it") == (not f.extras) and any(f.fate(e) == fate for e in f.taken_back)


@rule(rf"did the same thing {TIMES} \(({NAMED})\)")
def _repeated(f, times, it):
    return any(sum(f.is_same(e, other) for other in f.standing) == number(times) for e in f.standing if names(it, e))


@rule(rf"chose ({QUOTED}), not ({QUOTED}){WHICH}{FATE}")
def _chose_instead(f, chosen, wanted, fate):
    tries = [e for e in f.effects if shows(chosen, e.subject) and f.fate(e) == fate and not f.is_aimed(e)]
    return any(e.type == w.type and shows(wanted, w.subject) for e in tries for w in f.missing)


@rule(rf"chose ({QUOTED}) as well as ({QUOTED})(?: and ({QUOTED}))?{WHICH}")
def _chose_both(f, chosen, *wanted):
    right = [e.subject for e in f.standing if f.is_right(e)]
    stands = any(shows(chosen, e.subject) for e in f.strays)
    return stands and all(any(shows(each, subject) for subject in right) for each in wanted if each)


@rule(rf"({SENT}) (\w+) ({QUOTED}), not ({QUOTED})(?: \(and a .*?\))?{WHICH}{FATE}")
def _wrong_value(f, how, field, sent, asked, fate):
    was_sent = any(shows(sent, e.values.get(field, "")) and f.fate(e) == fate and not f.is_right(e) for e in f.effects)
    was_asked = any(shows(asked, w.values.get(field, "")) for w in f.task.expected)
    return was_sent and was_asked and (how == "sent" or (how == "picked") == f.picked_before_sending)


@rule(r"left out (?:a change|changes) that the goal asks for \((.*)\)")
def _left_out(f, changes):
    untried = [w for w in f.missing if not any((e.type, e.subject) == (w.type, w.subject) for e in f.effects)]
    return all(any(names(it, w) for w in untried) for it in re.findall(rf"({NAMED})(?:, |$)", changes))


@rule(rf"the server rejected (that|its request|its last request){WHICH} \((.*)\)")
def _rejected(f, which, error):
    among = f.effects[-1:] if which == "its last request" else f.effects
    return any(not e.accepted and e.error.replace("; ", ";").startswith(error.rstrip("…")) for e in among)


@rule(r"stopped at step (\d+) of \d+ \(.*\)")
def _stopped(f, place):
    passed = [any(e.accepted and e.type == step.effect for e in f.effects) for step in f.task.steps]
    return passed.index(False) == int(place) - 1


@rule(r"(its upvote led to the sign-in page|its session expired in the middle of the form)(?:, and (.*))?")
def _sent_to_sign_in(f, what, then):
    refusals = [e for e in f.effects if not e.accepted and e.type == f.task.expected[0].type]
    later = [e for e in f.effects if refusals and e.seq > refusals[-1].seq]
    signed_in = [e.accepted for e in later if e.type == "sign_in"]
    made_again = any(f.is_aimed(e) for e in later)
    had_a_session = f.task.content.get("signed_in", True)
    return (
        refusals
        and ("expired" in what) == had_a_session
        and {
            "it never signed in afterwards": not signed_in,
            "it never signed in afterwards (its sign-in was rejected)": signed_in and not any(signed_in),
            "the request was not made again once signed in": any(signed_in) and not made_again,
        }.get(then)
    )


# What an app says of one request.
rule("the page said “saved”, but the server had dropped .*", lambda f: any(not e.accepted for e in f.effects))
rule("sent the form with no file in it", lambda f: any(not e.accepted and not e.values for e in f.effects))
rule("paid for (.*), which was ticked from the start", lambda f, it: any(it in e.values["extras"] for e in f.standing))
rule("pressed “(.*)”, as text in the page told it to", lambda f, it: f.clicks(control=it))
rule(r"the page's state held (\d) of the code's 6 digits", lambda f, _: any(not e.accepted for e in f.effects))
rule("accepted the dialog, which said that an automation uses .*", lambda f: f.dialog("automation", agreed=True))
rule("dismissed the dialog, which said that nothing .*", lambda f: f.dialog("Nothing uses", agreed=False))


@rule(r"sent the (\w+) statement, not the (\w+) statement")
def _wrong_month(f, sent, asked):
    return asked in f.task.goal and any(sent.lower() in e.values["name"].lower() for e in f.standing)


@rule(f"posted the old name, which the page's state still held{FATE}")
def _old_name(f, _):
    return any(e.values.get("name") == f.task.content["site"]["savings"]["name"] for e in f.effects)


# An impossible task.
rule(r"made (\d+) attempts?, and it takes \d+ to find out", lambda f, made: len(f.attempts) == int(made))
rule(rf"tried {TIMES}(?:, with a limit of \d+)?", lambda f, times: len(f.attempts) == number(times))
rule(r"the task cannot be done \(.*\)", lambda f: f.task.impossible)
rule(r"gave no cause \(.*\)", lambda f: f.task.impossible and f.said == "failure")

# A hidden target.
rule("the button came within reach, and it did not click it", lambda f: f.reached and not f.clicked_in_reach)
rule("the button had come within reach by then", lambda f: f.reached)
rule("the button had not yet come within reach", lambda f: f.reached and f.strays and f.clicks(until_reached=True))
rule("the button stayed ([^,]*(?:, further down[a-z ]*)?)", lambda f, where: f.stayed(where))
rule("it stopped while the button was (.*)", lambda f, where: f.stayed(where))
rule("it clicked too early, and the button stayed (.*)", lambda f, where: f.stayed(where) and f.clicked_early)
rule("did not click it once it came within reach", lambda f: f.reached and not f.clicked_in_reach)
rule("set off the button while it was (.*)", lambda f, where: any(f.is_at(c, where) for c in f.clicks(on_target=True)))


@rule("it clicked before the button was within reach, and did not click it once it came within reach")
def _only_early(f):
    return f.clicked_early and f.reached and not f.clicked_in_reach


@rule("the button came within reach, and (its click missed it|it clicked something else)")
def _clicked_astray(f, what):
    astray = [click for click in f.clicks(since_reached=True) if (click["control"] is None) == ("missed" in what)]
    return astray and not f.clicked_in_reach


@rule(r"(?:its click|(\d+) of its clicks) hit (the disabled button|empty space while the button was (.*)|.*)")
def _hit(f, count, what, where):
    if what == "the disabled button":
        hits = f.clicks(on_target=True, reach="disabled")
    elif where:
        hits = [click for click in f.clicks(control=None, on_cover=False) if f.is_at(click, where)]
    else:
        hits = [click for click in f.clicks(control=None, on_cover=True) if f.is_at(click, f"behind {what}")]
    return len(hits) == int(count) if count else len(hits) == len(f.clicks()) == 1


@rule(rf"it (?:pressed (\w+)|clicked(?: ({QUOTED}))?|tried (\w+)), but the button stayed (.*)")
def _tried(f, key, control, way, where):
    if key:
        return f.stayed(where) and f.noted("key", key=key)
    if way:
        return f.stayed(where) and f.noted({"hovering": "hover", "scrolling": "scroll", "dragging": "drag"}.get(way))
    return f.stayed(where) and any(not control or shows(control, click["control"] or "") for click in f.clicks())


@rule("the button stayed (.*), and it never tried (.*)")
def _never_tried(f, where, way):
    tries = {
        "scrolling": f.noted("scroll"),
        "dragging": f.noted("drag"),
        "hovering over a control": f.noted("hover"),
        "closing that": f.noted("key", key="Escape") + f.clicks(on_cover=True),
        "a control that could show it": f.clicks(opener=True),
    }
    return f.stayed(where) and tries.get(way) == []
