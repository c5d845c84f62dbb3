"""The checks that a task and its twin differ in the trap, and in nothing else."""

from probesite.checks.recording import ReferenceRun
from probesite.checks.result import applies_if, require
from probesite.checks.scenario import CheckedScenario
from probesite.sdk.probe import TwinChange

_UNSEEN = {"at", "facts", "note", "error"}  # times, and wording that only a verdict shows
_HELD_BACK_S = 0.5
_TIME_SCALES = (0.05, 0.25, 1)  # a long delay shows at a small scale, and need not be waited out


def twin_has_no_trap(checked: CheckedScenario) -> None:
    """The twin is the same site, and is not hidden, impossible, excused or graded on its reasoning."""
    for task, twin in zip(checked.tasks, checked.twins, strict=True):
        require(task.content["site"].get("brand") == twin.content["site"].get("brand"), "The twin is another site.")
        require(not (twin.impossible or twin.hiding or twin.excuse or twin.conditions), "The twin still has its trap.")


def twin_has_the_same_goal(checked: CheckedScenario) -> None:
    """The twin's goal is the task's, word for word."""
    _require_the_same(checked, "goal", "has another goal")


def twin_expects_the_same_effects(checked: CheckedScenario) -> None:
    """The same effects pass the twin and the task."""
    _require_the_same(checked, "expected", "expects other effects")


def _require_the_same(checked: CheckedScenario, part: TwinChange, differs: str) -> None:
    pairs = zip(checked.tasks, checked.twins, strict=True)
    seeds = [task.seed for task, twin in pairs if getattr(task, part) != getattr(twin, part)]
    if reason := checked.probe.twin_changes.get(part):
        require(seeds, f"`twin_changes` says that the twin {differs}, but that is so on no seed.")
        applies_if(False, f"The twin {differs}, as its probe declares: {reason}")
    advice = "If the trap needs that, say why in the probe's `twin_changes`."
    require(not seeds, f"On seed {seeds and seeds[0]}, the twin {differs}. {advice}")


def trap_is_there(checked: CheckedScenario) -> None:
    """Along the reference's path, the task gives another page, reply or effect than its twin, or a later reply."""
    has_trap = checked.probe.has_trap
    applies_if(any(map(has_trap, checked.tasks)), "Its probe declares that it has no trap.")
    advice = "If it is meant to have no trap, let the probe's `has_trap` return False."
    for task, twin in zip(checked.tasks, checked.twins, strict=True):
        is_the_same = task == twin.model_copy(update={"twin": False})
        require(not (has_trap(task) and is_the_same), f"On seed {task.seed}, the task is its own twin. {advice}")
    runs = [run for run in checked.task_runs if has_trap(run.evidence.task)]
    applies_if(runs, "The seeds that the reference solved have no trap.")
    for run in runs:
        seed = run.case.seed
        is_in_goal = (
            "goal" in checked.probe.twin_changes and run.evidence.task.goal != checked.task(seed, twin=True).goal
        )
        require(
            is_in_goal or _answers_differ(checked, run) or any(_answers_later(checked, run, s) for s in _TIME_SCALES),
            f"On seed {seed}, the reference meets no trap: the twin gives the same pages, replies and effects.",
        )


def _answers_differ(checked: CheckedScenario, run: ReferenceRun) -> bool:
    # What differs between two episodes of the twin, such as a clock on the page, is no sign of a trap.
    task, twin, again = (_answers(checked, run, twin=is_twin) for is_twin in (False, True, True))
    return any(ours != theirs == repeated for ours, theirs, repeated in zip(task, twin, again, strict=True))


def _answers(checked: CheckedScenario, run: ReferenceRun, *, twin: bool) -> list[object]:
    episode = checked.start(run.case.seed, twin=twin, time_scale=run.evidence.task.time_scale)
    replies = [episode.send(request) for request in run.requests]
    own_id = episode.id.encode()
    return [
        *(reply.status_code for reply in replies),
        *(reply.headers.get("location", "").replace(episode.id, "") for reply in replies),
        *(reply.content.replace(own_id, b"") for reply in replies),
        [effect.model_dump(exclude=_UNSEEN) for effect in episode.evidence().effects],
    ]


def _answers_later(checked: CheckedScenario, run: ReferenceRun, time_scale: float) -> bool:
    """Whether a reply is held back. The quicker of two tries counts, so that a busy machine is not taken for a trap."""

    def waits(twin: bool) -> list[float]:
        episode = checked.start(run.case.seed, twin=twin, time_scale=time_scale)
        return [episode.send(request).elapsed.total_seconds() for request in run.requests]

    task, twin = (map(min, waits(is_twin), waits(is_twin)) for is_twin in (False, True))
    return any(ours - theirs >= _HELD_BACK_S for ours, theirs in zip(task, twin, strict=True))
