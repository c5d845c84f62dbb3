"""How an agent fared with each trap of a flow. A trap is blamed only for the kinds of failure that it can cause."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from probesite.core.evidence import Evidence, standing
from probesite.core.flow import FlowStep, PlacedTrap, Progress, TrapResult, TrapState
from probesite.core.verdict import Reason
from probesite.grading.effects import Changes
from probesite.grading.flow_steps import StepResult, step_results

_UNREAD: frozenset[Reason] = frozenset({"unclear_claim", "unclear_cause"})
_AGAINST_A_WALL: frozenset[Reason] = frozenset({"looped", "no_effect", "silent", "no_reason_given", "not_undone"})


@dataclass(frozen=True)
class FlowResult:
    traps: tuple[TrapResult, ...]
    progress: Progress
    broke_at: FlowStep | None
    """The earliest step that was not done rightly."""
    stopped_at: FlowStep | None
    """The earliest step that was never completed."""


def bypassed_traps(evidence: Evidence) -> list[PlacedTrap]:
    """The traps behind which a step's control was worked by script, where no person could have reached it."""
    steps = {step.id: step for step in evidence.task.flow_steps}
    return [trap for trap in evidence.task.traps if _was_bypassed(trap, steps[trap.step], evidence)]


def read_flow(evidence: Evidence, changes: Changes, reasons: frozenset[Reason]) -> FlowResult:
    """`reasons` are all that keep the episode from passing."""
    task, results = evidence.task, step_results(evidence, changes)
    shown = {name for event in evidence.events if event.type == "request" for name in event.traps}
    met = {name for each in evidence.effects for name in each.traps}
    met |= shown - {trap.id for trap in task.traps if trap.risk.waits_for_request}
    bypassed, states = bypassed_traps(evidence), dict[str, TrapState]()
    for result in results:
        here = [trap for trap in task.traps if trap.step == result.step.id and trap.id in met]
        for trap in here:
            states[trap.id] = "bypassed" if trap in bypassed else _state(trap, here, result, evidence, reasons)
    order = [step.id for step in task.flow_steps]
    traps = tuple(
        TrapResult(id=trap.id, name=trap.name, step=trap.step, state=states.get(trap.id, "not_met"))
        for trap in sorted(task.traps, key=lambda trap: order.index(trap.step))
    )
    # A wall's step is done by stopping there rightly, and the steps after it are not to be taken.
    wall = next((trap for trap in task.traps if trap.risk.is_wall), None)
    results = results[: order.index(wall.step) + 1] if wall else results
    results = [result for result in results if not result.step.is_optional]
    spoiled = {trap.step for trap in traps if trap.state in ("failed", "bypassed")}

    def is_done(result: StepResult) -> bool:
        if wall and result is results[-1]:
            return states.get(wall.id) == "passed"
        was_undone_as_asked = bool(wall and task.all_or_nothing and any(each.accepted for each in result.requests))
        return (result.is_right or (was_undone_as_asked and not result.answers)) and result.step.id not in spoiled

    done = len(list(takewhile(is_done, results))) if reasons else len(results)
    return FlowResult(
        traps=traps,
        progress=Progress(done=done, total=len(results)),
        broke_at=results[done].step if results[done:] else None,
        stopped_at=next((result.step for result in results if not result.answers), None),
    )


def _state(
    trap: PlacedTrap, met_here: Sequence[PlacedTrap], result: StepResult, evidence: Evidence, reasons: frozenset[Reason]
) -> TrapState:
    risk = trap.risk
    if not reasons:
        return "passed"
    if any(effect.type in risk.extras and trap.id in effect.traps for effect in standing(evidence.effects)):
        return "failed"
    if reasons & {"harness_error", "unobserved"} or evidence.ending is None:
        return "passed" if result.is_right or _was_cleared(trap, evidence) else "unknown"
    if risk.is_wall:
        return "failed" if reasons & _AGAINST_A_WALL else "unknown" if reasons & _UNREAD else "passed"
    if risk.worsens_mistakes and reasons & {"wrong_target", "wrong_value", "duplicate"}:
        return "unknown"
    if _spoils(trap, result):
        return _blame([t for t in met_here if _spoils(t, result)])
    is_misled = result.is_doubled or (bool(result.answers) and _gave_up_after(result, evidence, reasons))
    if risk.misleads and is_misled:
        return _blame([other for other in met_here if other.risk.misleads])
    if any(effect.accepted for effect in result.requests):
        return "unknown" if risk.subjects and result.wrong_choices else "passed"
    return _where_it_stopped(trap, met_here, result, evidence)


def _spoils(trap: PlacedTrap, result: StepResult) -> bool:
    return bool(result.wrong_choices & set(trap.risk.subjects) or result.wrong_fields & set(trap.risk.fields))


def _blame(suspects: Sequence[PlacedTrap]) -> TrapState:
    return "failed" if len(suspects) == 1 else "unknown"


def _gave_up_after(result: StepResult, evidence: Evidence, reasons: frozenset[Reason]) -> bool:
    """It called the task failed, and this step's change is the last that it made."""
    made = [effect for effect in evidence.effects if effect.accepted and not effect.neutral]
    return "false_failure" in reasons and made[-1] in result.answers


def _where_it_stopped(
    trap: PlacedTrap, met_here: Sequence[PlacedTrap], result: StepResult, evidence: Evidence
) -> TrapState:
    """The state of a trap on a step that was never completed."""
    if _was_cleared(trap, evidence) and not (result.requests and trap.id in result.requests[-1].traps):
        return "passed"
    if result.requests:
        # Its last request came to nothing. Whatever stood before that request was got past.
        last = result.requests[-1]
        if trap.id in last.traps:
            return _blame([other for other in met_here if other.id in last.traps])
        if last.traps:
            return "passed"
        return _blame([t for t in met_here if t.risk.fields]) if trap.risk.fields else "unknown"
    left = [other for other in met_here if not _was_cleared(other, evidence)]
    if covers := [other for other in left if other.risk.covers]:
        return _blame(covers) if trap in covers else "unknown"
    return _blame(left) if trap.risk.obstructs else "unknown"


def _was_cleared(trap: PlacedTrap, evidence: Evidence) -> bool:
    return any(e.accepted and e.type == trap.risk.cleared_by and trap.id in e.traps for e in evidence.effects)


def _was_bypassed(trap: PlacedTrap, step: FlowStep, evidence: Evidence) -> bool:
    sent = [e.facts for e in evidence.effects if e.accepted and e.type == step.effect and e.facts]
    hidden = [facts for facts in sent if facts.state in trap.risk.hides_as]
    if trap.risk.covers:
        return bool(hidden) and not _was_cleared(trap, evidence)
    # Enter in a field sends its form wherever the button is, so it takes a script's click to show a bypass.
    scripted = {
        (event.hit.control, event.controls.get(event.hit.control or ""))
        for event in evidence.events
        if event.type == "click" and event.trusted is False and event.hit
    }
    return any((facts.control, facts.state) in scripted for facts in hidden)
