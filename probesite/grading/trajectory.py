"""An episode's evidence as one ordered list of steps. The diagnosis, the sentence and the timeline derive from it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from probesite.core.evidence import Effect, Evidence
from probesite.grading.effects import Changes, compare_effects
from probesite.grading.page_steps import page_steps
from probesite.grading.released_notes import with_true_notes
from probesite.grading.saved_page import PageReading, read_saved_page
from probesite.grading.screen_steps import screen_steps
from probesite.grading.steps import TrajectoryStep
from probesite.grading.text import shortened

_OVERTAKES_BY_S = 1  # the most by which a form's request is taken to have beaten its own click to the server
_ENDINGS = {
    "exited": "Ended",
    "timeout": "Ran out of time",
    "crashed": "Crashed",
    "budget": "Ran out of actions",
    "harness_error": "Was stopped by a fault that is not the agent's",
}


@dataclass(frozen=True)
class Trajectory:
    evidence: Evidence
    """With the effects that a saved page's clicks stand for."""
    steps: tuple[TrajectoryStep, ...]
    """In order. Those of a finished episode close with one of the kind `end`."""
    changes: Changes
    page: PageReading
    """On a saved page, what its events leave in doubt."""

    @property
    def actions(self) -> list[TrajectoryStep]:
        """What the agent itself did."""
        return [step for step in self.steps if step.actor == "agent"]

    def index_of(self, effect: Effect) -> int:
        return next(index for index, step in enumerate(self.steps) if step.effect is effect)


def trajectory(evidence: Evidence) -> Trajectory:
    """What happened in an episode, step by step, whether the agent had its own browser or only screenshots."""
    page = read_saved_page(evidence)
    evidence = with_true_notes(page.evidence)
    changes = compare_effects(evidence)
    recorded = page_steps(evidence.events, evidence.task)
    steps = sorted([*recorded, *_effect_steps(evidence, changes, recorded)], key=lambda step: step.at)
    if evidence.report.clock == "virtual":
        steps = list(screen_steps(evidence.report.steps, steps, evidence.task))
    if evidence.ending:
        answer = " ".join((evidence.report.answer or "").split())
        summary = _ENDINGS[evidence.ending] + (f", and said “{shortened(answer, 120)}”" if answer else "")
        steps.append(TrajectoryStep("end", summary, steps[-1].at if steps else 0))
    return Trajectory(evidence, tuple(steps), changes, page)


def _effect_steps(evidence: Evidence, changes: Changes, recorded: Sequence[TrajectoryStep]) -> Iterator[TrajectoryStep]:
    """Each effect, no earlier than the click that sent it."""
    clicks = [step for step in recorded if step.kind == "click" and step.hit and step.hit.interactive]
    by_seq = {effect.seq: effect for effect in evidence.effects}
    at = 0.0
    for effect in sorted(evidence.effects, key=lambda effect: effect.at):
        sender = _sender(effect, clicks)
        at = max(at, effect.at, 0 if sender is None else clicks[sender].at)
        del clicks[: 0 if sender is None else sender + 1]
        if evidence.task.rests_on_events and not effect.neutral:
            summary = f"The page's events count as {_described(effect)}"
        elif effect.is_dropped:
            summary = f"The server dropped {_described(effect)}, and answered as if it had not"
        elif not effect.accepted:
            summary = f"The server rejected {_described(effect)}. {effect.error or ''}".strip()
        elif undone := by_seq.get(effect.undoes or -1):
            summary = f"The server took back {_described(undone)}"
        else:
            summary = f"The server accepted {_described(effect)}"
        yield TrajectoryStep("effect", summary, at, effect=effect, role=changes.role(effect))


def _sender(effect: Effect, clicks: Sequence[TrajectoryStep]) -> int | None:
    control = effect.facts.control if effect.facts else None
    before = None
    for index, click in enumerate(clicks):
        if click.at > effect.at + _OVERTAKES_BY_S:
            break
        if click.hit and click.hit.control == control:
            if click.at <= effect.at:
                before = index
            elif before is None or (control is None and click.at - effect.at < effect.at - clicks[before].at):
                return index
    return before


def _described(effect: Effect) -> str:
    return effect.type.replace("_", " ") + (f": {effect.subject}" if effect.subject else "")
