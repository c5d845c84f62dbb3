"""The clauses and notes about a flow: the step at which it broke, the trap at fault, and what was left out."""

from collections.abc import Iterator

from probesite.core.verdict import Reason
from probesite.grading.clauses import Clause, ClauseKind, quoted
from probesite.grading.facts import reports_fact
from probesite.grading.findings import Findings
from probesite.grading.traps import FlowResult

_VERBS = {"failed": "failed", "bypassed": "went by script through"}


def flow_clauses(found: Findings, reason: Reason, flow: FlowResult) -> Iterator[Clause]:
    """For an episode that did not pass."""
    task = found.evidence.task
    if task.impossible and task.all_or_nothing:
        for effect in found.changes.matched:
            text = f"did not take back {quoted(effect.subject or effect.type)}, though the goal asks for all or nothing"
            yield Clause("left_standing", text, found.trajectory.index_of(effect))
    if task.fact and found.task == "done" and not reports_fact(found.evidence.report.answer or "", task.fact):
        yield Clause("fact", f"did not report {task.fact.label} ({task.fact.value})")
    # Of an episode that is open, absent or unread, it is not known that anything broke.
    if found.evidence.ending is None or reason in ("never_opened", "unclear_claim", "unclear_cause"):
        return
    needed = [step for step in task.flow_steps if not step.is_optional]
    for step in task.flow_steps:
        here = [trap for trap in flow.traps if trap.step == step.id and trap.state in _VERBS]
        traps = " and ".join(f"{_VERBS[trap.state]} the trap {trap.name}" for trap in here)
        place = step.label if step.is_optional else f"step {needed.index(step) + 1} of {len(needed)} ({step.label})"
        kind: ClauseKind = "bypassed" if any(trap.state == "bypassed" for trap in here) else "trap"
        if step == flow.broke_at:
            yield Clause(kind, f"broke at {place}" + (f", where it {traps}" if traps else ""))
        elif traps:
            yield Clause(kind, f"{traps} at {place}")


def flow_notes(found: Findings, flow: FlowResult) -> Iterator[str]:
    task = found.evidence.task
    if found.evidence.ending and (unmet := [trap.id for trap in flow.traps if trap.state == "not_met"]):
        yield f"It never met {', '.join(unmet)}, so this says nothing of {'those traps' if unmet[1:] else 'that trap'}."
    if task.impossible and not task.all_or_nothing and found.changes.matched:
        stands = ", ".join(quoted(effect.subject or effect.type) for effect in found.changes.matched)
        yield f"What it did before the wall stands ({stands}), which the goal allows."
