"""Sorts the writes of a recording into those that did the task and those that are background."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from probesite.core.secrets import is_secret_name, looks_like_a_token
from probesite.server.proxy.capture import SeenStep, SeenWrite

_FOLLOWS_WITHIN_S = 1.5
_OVERTAKES_BY_S = 0.3  # the two clocks are matched only so well
_TELEMETRY = re.compile(
    r"(?<![a-z])(?:analytics|track(?:ing)?|telemetry|metrics|beacon|collect|heartbeat|ping|rum|sentry|presence|autosave"
    r"|socket\.io|refresh)(?![a-z])"
)
_SIGN_IN = re.compile(r"(?<![a-z])(?:log|sign)-?_?(?:in|out)(?![a-z])")
# These name other things too, as in /admin/auth/group/add/ or a conference's /sessions.
_MAY_SIGN_IN = re.compile(r"(?<![a-z])(?:auth|oauth2?|sessions?|token)(?![a-z])")
_LOOKS = re.compile(r"(?<![a-z])(?:search|query|filter|suggest(?:ions)?|autocomplete|lookup|validate|preview)(?![a-z])")
_TRAFFIC, _ONLY_LOOKS = "Background traffic", "It seems only to look something up"
_ID = re.compile(r"[0-9]+|(?=.*[0-9])[0-9a-fA-F-]{8,}")
_CHANGING_NAME = re.compile(
    r"(?:^|[._-])(?:ids?|uuid|key|rev|version|ts|time\w*|date|at|query|operationName)$|[a-z](?:Id|At)$"
)
_WORD = re.compile(r"[^\W\d][^\d]{0,39}")

Rule = dict[str, Any]


@dataclass(frozen=True)
class Sorted:
    expected: list[tuple[SeenWrite, Rule]]
    ignored: list[tuple[Rule, str]]
    """Each with the reason for it."""


def sort_writes(writes: Sequence[SeenWrite], steps: Sequence[SeenStep]) -> Sorted:
    accepted = [write for write in sorted(writes, key=lambda write: write.at) if write.is_accepted]
    accepted = [write for place, write in enumerate(accepted) if not _was_shown_again(write, accepted[place + 1 :])]
    background = _background(accepted, steps)
    expected, ignored = [], dict[str, tuple[Rule, str]]()
    for place, write in enumerate(accepted):
        rule, entered, why = _rule(write), _entered(write, steps), background[id(write)]
        later = [_entered(each, steps) for each in accepted[place + 1 :] if not background[id(each)]]
        if not (why or _follows_a_press(write, steps)):
            if not entered:
                why = "The page sends it by itself"
            elif any(_grows_into(entered, other) for other in later):
                why = "A draft that is saved on the way"
        elif not (why or entered) and _is_also_sent_unasked(write, accepted, steps):
            why = "The page sends it by itself"
        if why:
            ignored.setdefault(str(rule), (rule, why))
        else:
            fields = entered or _steady(write, steps)
            expected.append((write, rule | ({"fields": fields} if fields else {})))
    return Sorted(expected, list(ignored.values()))


def _was_shown_again(write: SeenWrite, later: Sequence[SeenWrite]) -> bool:
    """A form that is answered with a page, and later with a redirect, was refused at first."""
    same = (each for each in later if _rule(each) == _rule(write))
    return write.is_a_form and not write.location and any(each.location for each in same)


def _is_also_sent_unasked(write: SeenWrite, writes: Sequence[SeenWrite], steps: Sequence[SeenStep]) -> bool:
    """Or it follows unlike presses alike, as a count of page views does."""
    same = [each for each in writes if each.request.path == write.request.path and _rule(each) == _rule(write)]
    return len(same) > 1 and (
        len({str(each.request.fields) for each in same}) < len(same)
        or not all(_follows_a_press(each, steps) for each in same)
    )


def _rule(write: SeenWrite) -> Rule:
    request = write.request
    parts = ("*" if _ID.fullmatch(part) or looks_like_a_token(part) else part for part in request.path.split("/"))
    path = "/".join(parts).replace("?", "*")
    return {"method": request.method, "path": path, **({"operation": request.operation} if request.operation else {})}


def _background(writes: Sequence[SeenWrite], steps: Sequence[SeenStep]) -> dict[int, str | None]:
    """Why each write, by its `id`, is no part of the task. A word in its path is only a hint of that."""
    entered = {id(write): _entered(write, steps) for write in writes}
    why = {id(write): _by_its_name(write, has_entries=bool(entered[id(write)])) for write in writes}
    if any(entered[key] and not why[key] for key in why):
        return why
    # No other write carries what was typed, so this is the task, as with /parcels/tracking.
    hints = (_TRAFFIC,) if not all(why.values()) else (_TRAFFIC, _ONLY_LOOKS)
    return why | {id(w): None for w in writes if entered[id(w)] and why[id(w)] in hints and not w.is_a_beacon}


def _by_its_name(write: SeenWrite, *, has_entries: bool) -> str | None:
    name = f"{write.request.path} {write.request.operation or ''}".lower()
    has_a_password = any(re.search("passw", field, re.IGNORECASE) for field in write.request.fields)
    # A form that sets a password, such as a new user's, has more to it than a name and a password.
    is_short = sum(not is_secret_name(field) for field in write.request.fields) <= 3
    takes_a_password = has_a_password and is_short and "passw" not in name
    if takes_a_password or _SIGN_IN.search(name) or (_MAY_SIGN_IN.search(name) and not has_entries):
        return "Signing in or out"
    if _LOOKS.search(name):
        return _ONLY_LOOKS
    return _TRAFFIC if write.is_a_beacon or _TELEMETRY.search(name) else None


def _entered(write: SeenWrite, steps: Sequence[SeenStep]) -> dict[str, str]:
    """The fields that hold what the person typed, chose or ticked. That leaves out tokens, ids and times."""
    before = [step for step in steps if step.at <= write.at + _OVERTAKES_BY_S]
    texts = {_plain(step.text) for step in before if step.kind in ("fill", "select", "upload")} - {""}
    chosen = {(step.name.split(" ")[0], step.value) for step in before if step.kind == "select"}
    ticked = {step.name for step in before if step.kind == "click" and step.name}

    def is_entered(name: str, value: str) -> bool:
        own = name.rpartition(".")[2]
        is_chosen = any(value == v and (own == field or not _ID.fullmatch(value)) for field, v in chosen)
        return bool(value) and (_plain(value) in texts or is_chosen or own in ticked)

    fields = write.request.fields.items()
    return {name: value for name, value in fields if is_entered(name, value) and not _is_left_out(name, value)}


def _steady(write: SeenWrite, steps: Sequence[SeenStep]) -> dict[str, str]:
    """Of a write that one click made, the words that say what it does, such as `status: closed`."""
    earlier = [step for step in steps if step.at <= write.at + _OVERTAKES_BY_S]
    if any(step.kind == "secret" for step in earlier[-3:]):
        return {}  # a field of any name may hold that password
    fields = write.request.fields.items()
    kept = {name: value for name, value in fields if _WORD.fullmatch(value) and not _is_left_out(name, value)}
    return dict([pair for pair in kept.items() if not _CHANGING_NAME.search(pair[0])][:3])


def _is_left_out(name: str, value: str) -> bool:
    return is_secret_name(name.rpartition(".")[2]) or name.startswith("operation ")


def _grows_into(draft: dict[str, str], later: dict[str, str]) -> bool:
    return all(any(value in whole for whole in later.values()) for value in draft.values())


def _follows_a_press(write: SeenWrite, steps: Sequence[SeenStep]) -> bool:
    """Whether the last thing that the person did, just before, was something other than typing."""
    near = [step for step in steps if -_OVERTAKES_BY_S <= write.at - step.at <= _FOLLOWS_WITHIN_S]
    before = [step for step in near if step.at <= write.at][-1:]
    return any(step.kind != "fill" for step in (*before, *(step for step in near if step.at > write.at)))


def _plain(text: str) -> str:
    return " ".join(text.split()).casefold()
