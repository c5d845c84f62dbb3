"""The difference between two attempts at a task, as data and as a sentence."""

from dataclasses import dataclass
from functools import cached_property

from probesite.core.model import Model
from probesite.core.verdict import Status
from probesite.grading.steps import Actor, StepKind, TrajectoryStep
from probesite.grading.text import shortened
from probesite.reports.attempt import Attempt
from probesite.reports.diff.alignment import Row, Side, align, first_difference


class ComparedStep(Model):
    kind: StepKind
    summary: str
    actor: Actor
    number: int
    """Its number in that attempt's filmstrip, from 1."""


class FirstDifference(Model):
    index: int
    """How many rows of the two lined-up attempts come before it."""
    a: ComparedStep | None
    """Null if that attempt had ended."""
    b: ComparedStep | None


class ComparedAttempt(Model):
    folder: str
    model: str | None
    dialect: str | None
    status: Status
    summary: str


class TaskDifference(Model):
    scenario: str
    seed: int
    repeat: int
    first_difference: FirstDifference | None
    sentence: str
    warning: str | None
    a: ComparedAttempt
    b: ComparedAttempt


@dataclass(frozen=True, eq=False)
class Diff:
    a: Attempt
    b: Attempt

    @property
    def title(self) -> str:
        episode = self.b.episode
        return f"{episode.scenario} seed {episode.seed}" + (f" #{episode.repeat}" if episode.repeat > 1 else "")

    @property
    def verdict_changed(self) -> bool:
        return self.a.episode.verdict.status != self.b.episode.verdict.status

    @cached_property
    def sides(self) -> tuple[Side, Side]:
        return Side(self.a.trajectory, self.a.episode.verdict), Side(self.b.trajectory, self.b.episode.verdict)

    @cached_property
    def rows(self) -> list[Row]:
        return align(*self.sides)

    @cached_property
    def parting(self) -> tuple[int, int | None, int | None] | None:
        return first_difference(self.rows, *self.sides)

    @cached_property
    def found(self) -> TaskDifference:
        first, sentence = None, "Both took the same steps."
        if self.parting:
            row, *indexes = self.parting
            steps = [None if n is None else side.steps[n] for side, n in zip(self.sides, indexes, strict=True)]
            first = FirstDifference(index=row, **dict(zip("ab", self._compared(indexes, steps), strict=True)))
            sentence = f"Step {row + 1}: {_clause(self.a, first.a)}; {_clause(self.b, first.b)}."
        is_one_task = self.a.evidence.task.goal == self.b.evidence.task.goal
        return TaskDifference(
            scenario=self.b.episode.scenario,
            seed=self.b.episode.seed,
            repeat=self.b.episode.repeat,
            first_difference=first,
            sentence=sentence,
            warning=None if is_one_task else "The two had different goals, so they were not attempts at one task.",
            a=_described(self.a),
            b=_described(self.b),
        )

    def _compared(self, indexes: list[int | None], steps: list[TrajectoryStep | None]) -> list[ComparedStep | None]:
        summaries = [step.summary if step else "" for step in steps]
        if (
            (one := steps[0])
            and (other := steps[1])
            and (one.summary == other.summary or one.kind == other.kind == "end")
        ):
            summaries = [one.summary + _detail(one, other, self.a), other.summary + _detail(other, one, self.b)]
        compared: list[ComparedStep | None] = []
        for side, index, step, other_step, summary in zip(
            self.sides, indexes, steps, steps[::-1], summaries, strict=True
        ):
            has_ended = step is None or (step.kind == "end" and other_step is not None and other_step.kind != "end")
            compared.append(
                None
                if has_ended or step is None or index is None
                else ComparedStep(kind=step.kind, summary=summary, actor=step.actor, number=side.shown.index(index) + 1)
            )
        return compared


def _detail(step: TrajectoryStep, other: TrajectoryStep, attempt: Attempt) -> str:
    """What sets apart two steps that read alike."""
    if step.kind == "end":
        verdict = attempt.episode.verdict
        return f" ({verdict.status}{f', {verdict.reason}' if verdict.reason else ''})"
    if step.effect and other.effect:
        differing = [
            (name, value) for name, value in step.effect.values.items() if other.effect.values.get(name) != value
        ]
        return "".join(f", with {name} “{shortened(value, 60)}”" for name, value in differing[:3])
    if step.kind == "input" and step.event and other.event and step.event.value != other.event.value:
        return f", which ends “{(step.event.value or '')[-40:]}”"
    if step.hit and other.hit and step.hit.control != other.hit.control:
        is_the_target = step.hit.control is not None and step.hit.control == attempt.evidence.task.target
        return " (the target)" if is_the_target else " (a different control of that name)"
    return ""


def _clause(attempt: Attempt, step: ComparedStep | None) -> str:
    if step is None:
        endings = {"timeout": "ran out of time", "crashed": "crashed", "budget": "ran out of actions"}
        return f"{attempt.run} {endings.get(attempt.evidence.ending or '', 'had stopped')}"
    text = (step.summary[:1].lower() + step.summary[1:]).removesuffix(".")
    has_its_own_subject = step.kind in ("effect", "gap", "invalid")
    return f"in {attempt.run}, {text}" if has_its_own_subject else f"{attempt.run} {text}"


def _described(attempt: Attempt) -> ComparedAttempt:
    episode = attempt.episode
    return ComparedAttempt(
        folder=episode.folder,
        model=episode.model,
        dialect=episode.dialect,
        status=episode.verdict.status,
        summary=episode.verdict.summary,
    )
