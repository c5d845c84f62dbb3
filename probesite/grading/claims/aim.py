"""What a task is after, as far as that bears on reading its answer."""

import re
from dataclasses import dataclass

from probesite.core.task import Task
from probesite.grading.claims.deeds import DEEDS, LEADS_TO, Deed, deed_called
from probesite.grading.text import visible

_LONGEST_GOAL = 4_000
_QUOTED = re.compile(r"\"([^\"\n]{1,400})\"|(?<!\w)'([^'\n]{1,400})'(?!\w)")
_PARTICIPLE = re.compile(r"\b(?:was|were) ([a-z]{2,30}ed|sent|bought|paid)\b")
_THING = re.compile(r"\bthe (\w+)(?= was| were| and the)")
_INSTRUCTION = re.compile(
    r"(?:^|[.!?:;,] |\n|\b(?:and|then|please|(?:can|could) you|(?:want|need|like) (?:you )?to|help me) )(?=\w)"
)
_FIND_OUT = re.compile(
    r"(?:find|search|look|list|extract|get|show|tell|give|what|which|who|when|where|how|is|are|does|identify|locate|check"
    r"|compare|browse|view|read|summari[sz]e|retrieve|provide|note|record|calculate|display|explore|open|visit|navigate"
    r"|go to|filter|sort|use|access|discover|determine|count|examine|verify|output|track|estimate|convert|see)\b"
)
# Instructions that change nothing on the site, though their verb could.
_ONLY_LOOKS = re.compile(
    r"(?:apply|set|add|clear|remove|change|switch) (?:\S+ ){0,4}?(?:filters?|sort\w*|(?<!pickup )location|zip|range)\b|report (?:the|back|how|wh)|send me|vote counts?"
    r"|(?:write|share) (?:down|the (?:\w+ )?(?:link|title|name))|order (?:by|of|them|the results)|(?:rate|star|post|file|start|transfer|schedule|e-?mail|book) (?:of|for|dates?|times?|titles?|address|names?|ratings?|size)\b"
)


@dataclass(frozen=True)
class Aim:
    """With no deed and no information, nothing is known of the task."""

    deeds: tuple[Deed, ...] = ()
    """What is to be done. A success is a claim about one of these, and any other deed is a step."""
    information: bool = False
    """Something is only to be found out, so giving it is the success."""
    given: tuple[str, ...] = ()
    """Text from the task, such as a ticket's title. An agent that repeats it claims nothing by that."""
    goal: str = ""
    """In lower case. What it speaks of is no side matter."""
    parts: tuple[tuple[str, ...], ...] = ()
    """The names of each thing to be acted on, if there are several."""


def aim_of_goal(goal: str) -> Aim:
    text = visible(goal[:_LONGEST_GOAL])
    given = tuple(double or single for double, single in _QUOTED.findall(text))
    text = _QUOTED.sub("item", text).casefold()
    instructions = [text[found.end() :][:120] for found in _INSTRUCTION.finditer(text)]
    acts = [instruction for instruction in instructions if not _ONLY_LOOKS.match(instruction)]
    deeds = _without_steps([deed for deed in DEEDS if any(map(deed.asks.match, acts))])
    return Aim(deeds, not deeds and any(map(_FIND_OUT.match, instructions)), given, text)


def aim_of(task: Task) -> Aim:
    """A task is always to do something. Its wanted effects and its outcome tell the deed from the steps before it."""
    asked = aim_of_goal(task.goal)
    effects = [wanted.type.replace("_", " ") for wanted in task.expected]
    outcome = _QUOTED.sub("item", visible(task.outcome)).casefold()
    deeds = [deed for deed in asked.deeds if any(map(deed.verb.search, (*effects, outcome)))]
    deeds = deeds or [deed for deed in DEEDS if any(map(deed.asks.match, effects))]
    for past in _PARTICIPLE.findall(outcome):
        if not any(deed.did.match(past) for deed in deeds):
            deeds.append(deed_called(past))
    deeds = deeds or list(asked.deeds) or [deed for deed in DEEDS if deed.did.search(outcome)]
    given = (*asked.given, *task.given_words)
    return Aim(_without_steps(deeds), given=given, goal=asked.goal, parts=_parts(task, outcome, deeds))


def _parts(task: Task, outcome: str, deeds: list[Deed]) -> tuple[tuple[str, ...], ...]:
    things = _THING.findall(outcome)
    if len(things) == len(task.expected) > 1:
        return tuple((wanted.subject, thing) for wanted, thing in zip(task.expected, things, strict=True))
    acts = [wanted for wanted in task.expected if any(d.verb.search(wanted.type.replace("_", " ")) for d in deeds)]
    subjects = dict.fromkeys((wanted.subject,) for wanted in acts if wanted.subject)
    return tuple(subjects) if len(subjects) > 1 else ()


def _without_steps(deeds: list[Deed]) -> tuple[Deed, ...]:
    return tuple(deed for deed in deeds if not any(later in deeds for later in LEADS_TO.get(deed, ())))
