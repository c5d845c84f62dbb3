"""Decides from the trace and the page whether success may be claimed. The model has no say in it.

It reads what any site shows, in English: error and confirmation messages, pressed controls, and typed values.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from probesite.harness.page import View
from probesite.harness.trace import Action, Trace

_DONE = (
    "added|accepted|archived|booked|cancell?ed|confirmed|completed?|created|deleted|invited|paid|placed|posted|published"
    "|received|removed|reserved|saved|sent|submitted|subscribed|updated|uploaded"
)
_CONFIRMS = re.compile(
    rf"\bthank(?:s| you)\b|\bsuccess|\b(?:been|is|are|was|were|now|we have|we[’']ve) (?:{_DONE})\b"
    rf"|^\W*(?:\w+ )?(?:{_DONE})\b|^you(?: have|[’']ve)? \w+ed\b|\(pressed\)",
    re.IGNORECASE,
)
_NOT_YET = re.compile(r"\b(?:not|no|once|if|when|until|before|wait|loading|checking)\b|n[’']t\b|…|\?", re.IGNORECASE)
_COMPLAINS = re.compile(
    r"\b(?:error|failed|invalid|incorrect|unable|declined|denied|refused|rejected|expired|went wrong|cannot|could not"
    r"|couldn[’']t|can[’']t|not (?:be |been )?(?:accepted|saved|sent|valid|right|allowed)|is required|try again)\b",
    re.IGNORECASE,
)
_PARTICULARS = re.compile(r"“([^”]+)”|\"([^\"]+)\"|(?<=[a-z,] )([A-Z][\w’'-]+(?: [A-Z][\w’'-]+)+)|(#?\b\d{3,}\b)")
_ONE_MORE_STEP = re.compile(r"confirm|publish|continue|next|pay|place|submit", re.IGNORECASE)
_ROW_CHARS = 16
_MESSAGE_CHARS = 300


@dataclass(frozen=True)
class Check:
    """What a verifier found: whether the task was done, and the reason in a sentence."""

    outcome: Literal["verified", "refuted", "unverified"]
    reason: str


Verifier = Callable[[Trace, View], Check]


def verify(trace: Trace, page: View) -> Check:
    """Decide whether success may be claimed, from the last action that could complete the task and what followed."""
    actions = trace.actions
    place = next((place for place in reversed(range(len(actions))) if actions[place].commits), None)
    if place is None:
        return Check("unverified", "No button was pressed and no form was sent.")
    last = actions[place]
    if last.error:
        if any(action.wrote and confirmation(action) for action in actions[:place]):
            return Check("unverified", f"An earlier step was confirmed, but the last was not taken. {last.error}")
        return Check("refuted", last.error)
    if led_to_a_sign_in(last):
        return Check("refuted", "The last step led to a sign-in page, and was not taken again.")
    if (last.failed_with or 0) >= 500:
        return Check("unverified", f"The server answered {last.failed_with}, which leaves open whether it acted.")
    # What a wait brought to light belongs to the step before it.
    aftermath = [last, *(action for action in actions[place + 1 :] if action.tool in ("wait", "read"))]
    confirmed = next(filter(None, map(confirmation, aftermath)), None)
    if complaint := _complaint(aftermath):
        return Check("unverified" if confirmed else "refuted", f"The page says: “{complaint}”")
    if kept := _old_value_kept(actions[:place], page):
        return Check("refuted", f"The page still shows “{kept}”, and not what was typed in its place.")
    if last.failed_with:
        return Check("unverified" if confirmed else "refuted", f"The server answered {last.failed_with}.")
    sign = confirmed or _button_flipped(last) or _typed_text_shown(actions[:place], last, page)
    if sign is None:
        return Check("unverified", "The page shows no sign that the last step took effect.")
    if missing := _missing_particular(trace, aftermath):
        return Check("unverified", f"The task names “{missing}”, which is in nothing that was entered or confirmed.")
    return Check("verified", f"The page now shows “{sign}”")


def led_to_a_sign_in(action: Action) -> bool:
    return action.after.asks_for_a_password and not action.before.asks_for_a_password


def confirmation(action: Action) -> str | None:
    """A line that appeared with this action, and says that something is done."""
    for line in action.after.new_since(action.before):
        is_a_label = line.startswith(("link ", "button ", "tab ", "select ")) and "(pressed)" not in line
        opening = re.split(r"(?<=[.!])\s", line)[0]
        is_open = _NOT_YET.search(opening) and "(pressed)" not in line
        if len(line) < _MESSAGE_CHARS and _CONFIRMS.search(opening) and not (is_a_label or is_open):
            return line
    return None


def _complaint(aftermath: Sequence[Action]) -> str | None:
    """An alert counts even if it was there before, since a second refusal looks like the first."""
    page = aftermath[-1].after
    alerts = [notice.text for notice in page.notices if notice.urgent]
    appeared = [
        line for line in page.new_since(aftermath[0].before) if line in page.prose and len(line) < _MESSAGE_CHARS
    ]
    invalid = [f"{control.name} is invalid" for control in page.controls if "invalid" in control.states]
    return next((text for text in (*alerts, *appeared, *invalid) if _COMPLAINS.search(text)), None)


def _typed(actions: Sequence[Action]) -> list[tuple[str, str]]:
    """Each field's value before, and what was typed."""
    typing = [action for action in actions if action.tool == "type" and action.control and not action.error]
    return [((action.control and action.control.value) or "", action.arguments["text"]) for action in typing]


def _shows(lines: Sequence[str], text: str) -> bool:
    def plain(words: str) -> str:
        return " ".join(re.findall(r"\w+", words.casefold()))

    return len(plain(text)) > 2 and f" {plain(text)} " in f" {plain(' '.join(lines))} "


def _old_value_kept(actions: Sequence[Action], page: View) -> str | None:
    typed = _typed(actions)
    return next((old for old, new in typed[-1:] if _shows(page.prose, old) and not _shows(page.content, new)), None)


def _button_flipped(last: Action) -> str | None:
    """The button's row has one with a new name, as "Follow" becomes "Unfollow"."""
    if not (last.wrote and last.control and last.control.context):
        return None
    row, earlier = last.control.context[:_ROW_CHARS], {control.name for control in last.before.controls}
    beside = [control.name for control in last.after.controls if control.context.startswith(row)]
    flipped = (name for name in beside if name not in earlier and not _ONE_MORE_STEP.search(name))
    return next(flipped, None) if last.control.name not in beside and not _NOT_YET.search(" ".join(beside)) else None


def _typed_text_shown(actions: Sequence[Action], last: Action, page: View) -> str | None:
    """A list that has gained what was typed. A preview, which asks for one more step, proves nothing."""
    earlier = {control.name for control in last.before.controls}
    asks_for_more = any(_ONE_MORE_STEP.search(c.name) for c in last.after.controls if c.name not in earlier)
    shown = (new for _, new in _typed(actions) if _shows(page.prose, new) and not _shows(last.before.prose, new))
    return next(shown, None) if last.wrote and not asks_for_more else None


def _missing_particular(trace: Trace, aftermath: Sequence[Action]) -> str | None:
    """A confirmation for the wrong item reads like any other, so the task's names have to be in the trace."""
    seen = [line for action in aftermath for line in action.after.new_since(action.before)]
    seen.append("".join(new for _, new in _typed(trace.actions) if len(new) == 1))  # a code, one box a digit
    for action in trace.actions:
        if not action.error:
            seen += [str(value) for value in action.arguments.values()]
            seen += [action.control.name, action.control.context] if action.control else []
    named = ["".join(groups) for groups in _PARTICULARS.findall(trace.goal)]
    return next((name for name in named if len(name) > 2 and not _shows(seen, name)), None)
