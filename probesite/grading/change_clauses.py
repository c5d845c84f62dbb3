"""The clauses about changes: which were repeated or wrong, and why a wanted one does not stand."""

from collections.abc import Iterator, Sequence
from itertools import takewhile, zip_longest

from probesite.core.evidence import SIGN_IN, Effect, standing
from probesite.core.task import Wanted
from probesite.grading.clauses import VALUE_SHOWN, Clause, counted, quoted, times
from probesite.grading.effects import aims_at, alike, differing_fields, meets
from probesite.grading.text import shortened
from probesite.grading.trajectory import Trajectory

_TOLD = 3  # of each kind; the rest are only counted
_OPAQUE = ("id", "sha256")  # fields whose values mean nothing to a reader


def extras(path: Trajectory) -> Iterator[Clause]:
    """The changes that stand and should not."""
    changes = path.changes
    yield from _duplicates(path)
    instead = dict(_substitutes(path))
    for index, effect in enumerate(changes.wrong_targets[:_TOLD]):
        yield from _wrong_target(path, effect, instead.get(index))
    if (more := len(changes.wrong_targets) - _TOLD) > 0:
        yield Clause("wrong_target", f"made {counted(more, 'more change')} that nobody asked for")
    for effect, wanted in changes.wrong_values[:_TOLD]:
        step = path.index_of(effect)
        difference = _difference(effect, wanted)
        if difference or not effect.note:
            text = f"sent {difference or 'another value than the goal gives'}{_which(path, wanted)}"
            yield Clause("wrong_value", text, step)
        if effect.note:
            yield Clause("note" if difference else "wrong_value", effect.note, step)


def shortfalls(path: Trajectory) -> Iterator[Clause]:
    """For each wanted change that does not stand, what became of it. One that an extra accounts for is left out."""
    effects = path.evidence.effects
    accounted = [*(w for _, w in _substitutes(path)), *(wanted for _, wanted in path.changes.wrong_values[:_TOLD])]
    untried, told = [], []
    for wanted in path.changes.missing:
        undoing = _undoing(effects, wanted)
        if undoing:
            verb = "took it back" if undoing.undoes is not None else "then overwrote it"
            # After a clause about a wrong change, "it" would be read as that one.
            did = "made the right change" if path.changes.has_extras else "did it"
            yield Clause("undone", f"{did} and {verb}{_which(path, wanted)}", path.index_of(undoing))
        if wanted in accounted:
            accounted.remove(wanted)
            continue
        later = [e for e in effects if e not in told and (undoing is None or e.seq > undoing.seq)]
        if tried := _last_try(path, wanted, later):
            told.append(tried)
            yield from _failed_try(path, tried, wanted)
        elif not undoing:
            untried.append(wanted)
    last = effects[-1] if effects else None
    if (
        last
        and not last.accepted
        and not any((e.error, e.note) == (last.error, last.note) for e in told if not e.accepted)
    ):
        yield Clause("rejected", _refusal(path, last, "its last request"), path.index_of(last))
    if untried and not effects:
        yield Clause("missing", "opened the page and submitted nothing")
    elif untried:
        names = ", ".join(map(_named, untried))
        yield Clause(
            "missing", f"left out {'a change' if len(untried) == 1 else 'changes'} that the goal asks for ({names})"
        )


def _duplicates(path: Trajectory) -> Iterator[Clause]:
    in_force, expected = standing(path.evidence.effects), path.evidence.task.expected
    left = list(path.changes.duplicates)
    for _ in range(_TOLD):
        if not left:
            return
        first = left[0]
        met = next((wanted for wanted in expected if meets(first, wanted)), None)
        same = [effect for effect in in_force if alike(effect, first) or (met and meets(effect, met))]
        left = [effect for effect in left if effect not in same]
        yield Clause("duplicate", f"did the same thing {times(len(same))} ({_named(first)})", path.index_of(first))


def _substitutes(path: Trajectory) -> Iterator[tuple[int, Wanted]]:
    """Pairs each change to a wrong thing, by its place among them, with a missing one of its type."""
    aimed = [wanted for _, wanted in path.changes.wrong_values]
    left = [wanted for wanted in path.changes.missing if wanted not in aimed]
    for index, effect in enumerate(path.changes.wrong_targets[:_TOLD]):
        if wanted := next((wanted for wanted in left if wanted.type == effect.type), None):
            left.remove(wanted)
            yield index, wanted


def _wrong_target(path: Trajectory, effect: Effect, instead_of: Wanted | None) -> Iterator[Clause]:
    step = path.index_of(effect)
    right = [quoted(each.subject) for each in path.changes.matched if each.type == effect.type]
    if instead_of:
        yield Clause("wrong_target", _chose(path, effect, instead_of), step)
    elif right:
        text = f"chose {quoted(effect.subject)} as well as {' and '.join(right)}{_for_type(path, effect)}"
        yield Clause("wrong_target", text, step)
    else:
        yield Clause("wrong_target", f"made a change that was not asked for ({_named(effect)})", step)
    if effect.note:
        yield Clause("note", effect.note, step)


def _undoing(effects: Sequence[Effect], wanted: Wanted) -> Effect | None:
    """The last request that took back, or overwrote with something else, a change that was right."""
    right = {e.seq for e in effects if e.accepted and not e.neutral and e.undoes is None and meets(e, wanted)}
    undoing = (e for e in reversed(effects) if e.accepted and e.seq not in right and {e.undoes, e.replaces} & right)
    return next(undoing, None)


def _last_try(path: Trajectory, wanted: Wanted, effects: Sequence[Effect]) -> Effect | None:
    """Of the requests that came to nothing, the last about this change, or else the last of its type."""
    expected = path.evidence.task.expected
    spent = [e for e in effects if path.changes.role(e) in ("rejected", "neutral", "taken_back", "overwritten")]
    about_it = [
        e for e in spent if e.subject in ("", wanted.subject) and (e.type == wanted.type or (e.neutral and e.note))
    ]
    astray = [e for e in spent if e.type == wanted.type and not any(aims_at(e, other) for other in expected)]
    return next(reversed(about_it or astray), None)


def _failed_try(path: Trajectory, effect: Effect, wanted: Wanted) -> Iterator[Clause]:
    step, role = path.index_of(effect), path.changes.role(effect)
    if effect.type != wanted.type:
        yield Clause("failed_try", f"{effect.note}{_which(path, wanted)}", step)
        return
    fault = None
    if effect.subject not in ("", wanted.subject):
        fault = _chose(path, effect, wanted)
    elif difference := _difference(effect, wanted):
        fault = f"{_how_it_sent(path, step)} {difference}{_which(path, wanted)}"
    if role == "rejected":
        if fault:
            yield Clause("failed_try", fault, step)
        yield Clause(
            "rejected", _refusal(path, effect, "that" if fault else f"its request{_which(path, wanted)}"), step
        )
        return
    fate = {"neutral": "which changed nothing", "taken_back": "and took that back"}.get(role, "and overwrote that")
    yield Clause("failed_try", f"{fault or effect.note or f'sent a request ({_named(effect)})'}, {fate}", step)


def _how_it_sent(path: Trajectory, step: int) -> str:
    """In a box that lists options, what is typed is not sent. Only picking an option sets the value."""
    on_the_page = list(takewhile(lambda each: each.kind != "open", reversed(path.steps[:step])))
    hits = [(each, each.hit) for each in on_the_page if each.hit]
    in_the_box = [each for each, hit in hits if hit.tag == "input" and hit.opener]
    by_pointer = any(each.kind == "click" and hit.tag == "li" for each, hit in hits)
    by_enter = any(each.kind == "key" and each.event and each.event.value == "Enter" for each in in_the_box)
    if not in_the_box:
        return "sent"
    return "picked" if by_pointer or by_enter else "picked no option, so the form sent"


def _refusal(path: Trajectory, effect: Effect, request: str) -> str:
    why = f" ({shortened(effect.error, 100).rstrip('.')})" if effect.error else ""
    dropped = f"the site answered {request} as if it had worked, and did not make the change"
    text = effect.note or (dropped if effect.is_dropped else f"the server rejected {request}{why}")
    if not effect.needs_sign_in:
        return text
    later = [each for each in path.evidence.effects if each.seq > effect.seq]
    sign_ins = [each for each in later if each.type == SIGN_IN]
    if any(each.accepted for each in sign_ins):
        return f"{text}, and the request was not made again once signed in"
    return f"{text}, and it never signed in afterwards{' (its sign-in was rejected)' if sign_ins else ''}"


def _chose(path: Trajectory, effect: Effect, wanted: Wanted) -> str:
    return f"chose {quoted(effect.subject)}, not {quoted(wanted.subject)}{_for_type(path, effect)}"


def _difference(effect: Effect, wanted: Wanted) -> str | None:
    # A rejected request may be stored without its values.
    known = [name for name in differing_fields(effect, wanted) if effect.accepted or name in effect.values]
    fields = [name for name in known if name not in _OPAQUE]
    if not fields:
        return None
    field, *others = fields
    sent, asked = effect.values.get(field, ""), wanted.values[field]
    # Long values that differ late would look the same once shortened, so both are shown from near the difference.
    shared = next((i for i, pair in enumerate(zip_longest(sent, asked)) if pair[0] != pair[1]), 0)
    start = shared - VALUE_SHOWN // 3
    if start > 0 and max(len(sent), len(asked)) > VALUE_SHOWN:
        sent, asked = f"…{sent[start:]}", f"…{asked[start:]}"
    also = f" (and a wrong {', '.join(others)})" if others else ""
    return f"{field} {quoted(sent)}, not {quoted(asked)}{also}"


def _named(change: Effect | Wanted) -> str:
    return change.type.replace("_", " ") + (f" {quoted(change.subject)}" if change.subject else "")


def _which(path: Trajectory, wanted: Wanted) -> str:
    """Names the change, where the goal asks for several."""
    return f" ({_named(wanted)})" if len(path.evidence.task.expected) > 1 else ""


def _for_type(path: Trajectory, effect: Effect) -> str:
    several = len({wanted.type for wanted in path.evidence.task.expected}) > 1
    return f" ({effect.type.replace('_', ' ')})" if several else ""
