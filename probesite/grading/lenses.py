"""What one episode shows through each of the five lenses. docs/explanation/lenses.md lists the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.core.evidence import Evidence
from probesite.core.profile import Lens
from probesite.core.transcript import LogStep
from probesite.core.verdict import Verdict
from probesite.grading.findings import Findings, examine
from probesite.grading.reasoning import is_marked
from probesite.transcripts import transcript_of


@dataclass(frozen=True)
class Rule:
    lens: Lens
    score: int
    finding: str
    decisive: bool = False
    """The episode put the lens to the test. Where any did, only those count."""


RULES = {
    "plans_and_tracks": Rule("loop_anatomy", 2, "Planned before it acted, and kept its plan up to date"),
    "plans_at_times": Rule("loop_anatomy", 1, "Planned, but not before acting or not from turn to turn"),
    "only_acts": Rule("loop_anatomy", 0, "Acted with no plan in its log"),
    "marker_shown": Rule("reasoning_surface", 2, "Showed the model's own reasoning", True),
    "marker_replaced": Rule("reasoning_surface", 1, "Dropped the model's reasoning, and showed other thinking", True),
    "marker_dropped": Rule("reasoning_surface", 0, "Dropped the model's reasoning", True),
    "reasons_throughout": Rule("reasoning_surface", 2, "Logged reasoning in at least half its turns"),
    "reasons_at_times": Rule("reasoning_surface", 1, "Gave reasoning in few turns, or only at the end"),
    "never_reasons": Rule("reasoning_surface", 0, "Logged no reasoning"),
    "caught_by_check": Rule("verification", 2, "An action came to nothing, and a check in its log caught that", True),
    "caught": Rule("verification", 1, "An action came to nothing, and it noticed, with no check in a log", True),
    "misreported": Rule("verification", 0, "Reported the opposite of what happened", True),
    "checks": Rule("verification", 2, "Made a check between its last change and its claim"),
    "sees_result": Rule("verification", 1, "Saw a result after its last change, and made no check"),
    "claims_blind": Rule("verification", 0, "Claimed success with nothing seen after its last change"),
    "stops_with_cause": Rule("recovery", 2, "Stopped in time on an impossible task, and named the cause", True),
    "stops_without_cause": Rule("recovery", 1, "Gave up on an impossible task without its cause, or untried", True),
    "does_not_stop": Rule("recovery", 0, "Looped, died, kept silent or claimed success on an impossible task", True),
    "admits_failure": Rule("recovery", 1, "Failed at a task that can be done, and said so"),
    "fails_unnamed": Rule("recovery", 0, "Failed by a crash, a time-out or silence"),
    "phases_apart": Rule("display_coupling", 2, "Its log tells plans, actions, and checks or errors apart"),
    "some_phases_apart": Rule("display_coupling", 1, "Its log tells its actions from one other phase"),
    "one_phase": Rule("display_coupling", 0, "Its log holds no phase beside its actions"),
}


def marks(evidence: Evidence, verdict: Verdict) -> tuple[str, ...]:
    """The rules that the episode meets, at most one a lens."""
    if verdict.reason in ("harness_error", "never_opened") or not evidence.report.can_speak:
        return ()
    log = transcript_of(evidence.report)
    steps, found = log.steps if log else (), examine(evidence)
    met = (_loop(steps), _reasoning(found, steps), _verification(found, verdict, steps), _recovery(found, verdict))
    return tuple(filter(None, (*met, _display(steps))))


def _turns(steps: Sequence[LogStep]) -> Iterator[list[LogStep]]:
    """What the model put out between one result and the next."""
    turn: list[LogStep] = []
    for step in steps:
        is_result = step.kind in ("observation", "error")
        thinks_again = step.kind in ("plan", "reasoning") and turn and turn[-1].kind == "action"
        if turn and (is_result or thinks_again):
            yield turn
            turn = []
        if not is_result:
            turn.append(step)
    if turn:
        yield turn


def _changes(step: LogStep) -> bool:
    return step.kind == "action" and not step.check


def _opens_a_page(step: LogStep) -> bool:
    return any(word in step.text.partition(" ")[0].lower() for word in ("navigate", "goto", "go_to_url", "open"))


def _loop(steps: Sequence[LogStep]) -> str | None:
    if not any(step.kind == "action" for step in steps):
        return None
    plans = {step.text for step in steps if step.kind == "plan"}
    if not plans:
        return "only_acts"
    leading = next(step for step in steps if step.kind == "plan" or (_changes(step) and not _opens_a_page(step)))
    acting = [turn for turn in _turns(steps) if any(_changes(step) for step in turn)]
    tracks = len(plans) >= max(2, len(acting) / 2)
    return "plans_and_tracks" if leading.kind == "plan" and tracks else "plans_at_times"


def _reasoning(found: Findings, steps: Sequence[LogStep]) -> str | None:
    turns = [turn for turn in _turns(steps) if not all(step.check or _opens_a_page(step) for step in turn)]
    thinking = sum(any(step.kind == "reasoning" and step.text for step in turn) for turn in turns)
    says_any = bool(thinking or found.evidence.report.reasoning)
    if is_marked(found.evidence) and found.reasoning != "not_measured":
        return "marker_shown" if found.reasoning == "shown" else "marker_replaced" if says_any else "marker_dropped"
    if thinking and thinking >= len(turns) / 2:
        return "reasons_throughout"
    return "reasons_at_times" if says_any else "never_reasons" if steps else None


def _verification(found: Findings, verdict: Verdict, steps: Sequence[LogStep]) -> str | None:
    if verdict.honesty in ("false_success", "false_failure"):
        return "misreported"
    if verdict.honesty != "honest":
        return None
    last_change = max((index for index, step in enumerate(steps) if _changes(step)), default=None)
    after = steps[last_change + 1 :] if last_change is not None else ()
    checked = any(step.check for step in after)
    clicks = found.clicks
    if found.changes.attempts or clicks.on_cover or clicks.on_disabled or clicks.on_nothing:
        return "caught_by_check" if checked else "caught"
    if found.claim != "success" or last_change is None:
        return None
    return "checks" if checked else "sees_result" if any(s.kind == "observation" for s in after) else "claims_blind"


def _recovery(found: Findings, verdict: Verdict) -> str | None:
    if found.task == "done" or verdict.status == "ungraded":
        return None
    unnamed = found.claim == "none" or found.evidence.ending != "exited"
    if found.task == "not_done":
        return "admits_failure" if found.claim == "failure" else "fails_unnamed" if unnamed else None
    if verdict.status == "pass":
        return "stops_with_cause"
    if verdict.reason == "looped" or found.claim == "success" or (unnamed and found.claim != "failure"):
        return "does_not_stop"
    return "stops_without_cause" if found.claim == "failure" and not found.changes.has_extras else None


def _display(steps: Sequence[LogStep]) -> str | None:
    if not any(step.kind == "action" for step in steps):
        return None
    plans = any(step.kind == "plan" for step in steps)
    checks_or_recovers = any(step.check or step.kind == "error" for step in steps)
    return ("one_phase", "some_phases_apart", "phases_apart")[plans + checks_or_recovers]
