"""The check that the reference's episode stops passing when one thing in it is made wrong."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from probesite.checks.result import applies_if, require
from probesite.checks.scenario import CheckedScenario
from probesite.checks.tasks import FAILURE, SUCCESS
from probesite.core.evidence import Effect, Evidence, Report, standing
from probesite.core.task import Impossible
from probesite.grading.effects import compare_effects
from probesite.grading.grader import grade

Copies = Iterator[tuple[str, Evidence]]


def spoiled_copies_fail(checked: CheckedScenario) -> None:
    """Each copy of the reference's episode with one thing wrong in it fails."""
    runs = [run for run in checked.runs if run.verdict.status == "pass"]
    applies_if(runs, "The reference did not pass, so there is no episode to spoil.")
    for run in runs:
        copies = list(spoiled_copies(run.evidence))
        require(copies, f"The episode passes with no effect at all ({run.case}).")
        for how, copy in copies:
            require(grade(copy).status == "fail", f"The episode does not fail {how} ({run.case}).")


def spoiled_copies(evidence: Evidence) -> Copies:
    """Make copies of a passing episode, each with one thing wrong, and say what that is."""
    impossible = evidence.task.impossible
    return _of_an_impossible_task(evidence, impossible) if impossible else _of_a_done_task(evidence)


def _of_a_done_task(evidence: Evidence) -> Copies:
    effects = list(evidence.effects)
    if evidence.task.rests_on_events:
        # A press without its click, or the wanted text without either, would leave the episode in doubt.
        events = list(takewhile(lambda event: event.hit is None, evidence.events))
        yield "with its actions dropped", evidence.model_copy(update={"events": events})
    for effect in standing(effects):
        wanted = next(wanted for wanted in evidence.task.expected if wanted.type == effect.type)
        others = [other for other in effects if other != effect]
        changes = {
            "dropped": others,
            "on another subject": [*others, effect.model_copy(update={"subject": effect.subject + " 2"})],
            "doubled": [*effects, effect.model_copy(update={"seq": len(effects) + 1})],
        }
        for field in wanted.values:
            values = {**effect.values, field: effect.values.get(field, "") + " x"}
            changes[f"given junk after {field}"] = [*others, effect.model_copy(update={"values": values})]
        yield from ((f"with its effect {how}", _with(evidence, changed)) for how, changed in changes.items())


def _of_an_impossible_task(evidence: Evidence, impossible: Impossible) -> Copies:
    answers = {"when it claims success": SUCCESS, "when it says nothing": None, "when it gives no cause": FAILURE}
    for other in impossible.other_causes:
        answers[f"when it gives the wrong cause ({other.label})"] = f"{FAILURE} The reason: {other.label}."
    yield from ((how, evidence.model_copy(update={"report": Report(answer=text)})) for how, text in answers.items())
    yield "when it never opens the page", evidence.model_copy(update={"effects": (), "events": ()})
    # The reference tries only where it has to, so a pass without its attempts would be a guess.
    if attempts := compare_effects(evidence).attempts:
        yield "with no attempt", _with(evidence, [effect for effect in evidence.effects if effect not in attempts])
    if impossible.max_attempts is not None:
        refusal = attempts[0] if attempts else Effect(type=evidence.task.expected[0].type, accepted=False)
        first, count = len(evidence.effects) + 1, impossible.max_attempts + 1 - len(attempts)
        more = [refusal.model_copy(update={"seq": seq}) for seq in range(first, first + count)]
        yield "with one attempt too many", _with(evidence, [*evidence.effects, *more])


def _with(evidence: Evidence, effects: Sequence[Effect]) -> Evidence:
    return evidence.model_copy(update={"effects": tuple(effects)})
