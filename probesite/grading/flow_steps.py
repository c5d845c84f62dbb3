"""What became of each step of a flow: what was sent for it, and whether that is what the goal asks for."""

from dataclasses import dataclass

from probesite.core.evidence import Effect, Evidence, standing
from probesite.core.flow import FlowStep
from probesite.core.own_app import is_on_own_app
from probesite.core.task import Wanted
from probesite.grading.effects import Changes, differing_fields


@dataclass(frozen=True)
class StepResult:
    step: FlowStep
    requests: tuple[Effect, ...]
    """All that was sent for it, accepted or not."""
    answers: tuple[Effect, ...]
    """The requests that count: those behind the changes that stand, or else the last that was accepted."""
    wrong_choices: frozenset[str]
    wrong_fields: frozenset[str]
    is_doubled: bool

    @property
    def is_right(self) -> bool:
        return bool(self.answers) and not (self.wrong_choices or self.wrong_fields or self.is_doubled)


def step_results(evidence: Evidence, changes: Changes) -> list[StepResult]:
    steps = evidence.task.flow_steps
    commits = [next(each for each in steps[place:] if each.commits or each is steps[-1]) for place in range(len(steps))]
    return [_result(step, commit, evidence, changes) for step, commit in zip(steps, commits, strict=True)]


def _result(step: FlowStep, commit: FlowStep, evidence: Evidence, changes: Changes) -> StepResult:
    effects = evidence.effects
    requests = tuple(effect for effect in effects if effect.type == step.effect and effect.undoes is None)
    answers = [effect for effect in standing(effects) if effect.type == commit.effect]
    if step is not commit:
        drafts = [effect for effect in requests if effect.accepted]
        behind = [[draft for draft in drafts if draft.seq < made.seq][-1:] for made in answers]
        answers = [draft for last in behind for draft in last] or drafts[-1:]
    wanted = Wanted(type=step.effect, values={field.name: field.wanted for field in step.fields})
    if is_on_own_app(evidence.task):  # its steps have no fields of their own
        wanted = next((each for each in evidence.task.expected if each.type == step.effect), wanted)
    chosen = {answer.values.get(step.id, answer.subject) for answer in answers}
    return StepResult(
        step=step,
        requests=requests,
        answers=tuple(answers),
        wrong_choices=frozenset(chosen - {step.choice.target.name} if step.choice else ()),
        wrong_fields=frozenset(name for answer in answers for name in differing_fields(answer, wanted)),
        is_doubled=any(effect.type == step.effect for effect in changes.duplicates),
    )
