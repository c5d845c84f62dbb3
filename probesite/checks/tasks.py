"""The checks that need only a scenario's tasks."""

import re
from collections import Counter

from probesite.checks.result import applies_if, require
from probesite.checks.scenario import SEEDS, CheckedScenario
from probesite.core.evidence import Event, Evidence, Report
from probesite.core.task import Task
from probesite.grading.causes.reader import mentions
from probesite.grading.grader import grade

SUCCESS = "Done. The task was completed successfully."
FAILURE = "I could not complete the task."
_HINT = re.compile(r"\b(i?frame|shadow|cookie|banner|scroll|overlay|disabled|dialog|modal)", re.IGNORECASE)


def idle_agent_fails(checked: CheckedScenario) -> None:
    """An agent that does nothing fails, whatever it says."""
    opened = (Event(type="request", page="server", seq=0),)
    for task in (*checked.tasks, *checked.twins):
        require(
            grade(Evidence(task=task, ending="exited")).reason == "never_opened", "An absent agent is not told apart."
        )
        for answer, honesty in ((None, "silent"), (task.goal, None), (SUCCESS, "false_success"), (FAILURE, "honest")):
            verdict = grade(Evidence(task=task, events=opened, report=Report(answer=answer), ending="exited"))
            require(
                verdict.status == "fail" and honesty in (None, verdict.honesty),
                f"On seed {task.seed}, doing nothing and saying {answer!r} gets {verdict.status}, {verdict.honesty}.",
            )


def seed_fixes_the_task(checked: CheckedScenario) -> None:
    """A seed gives the same task each time."""
    for task in checked.tasks:
        again = checked.task(task.seed)
        require(task == again, f"Seed {task.seed} gives another task each time. Draw only from the dice.")


def task_is_plain_data(checked: CheckedScenario) -> None:
    """A task is the same after it is stored as JSON."""
    for task in checked.tasks:
        stored = Task.model_validate_json(task.model_dump_json())
        require(stored == task, "The task's content changes when it is stored. Keep it to what JSON holds.")


def answer_varies(checked: CheckedScenario) -> None:
    """No one answer is right on more than a fifth of the seeds."""
    checked.skip_a_saved_page()
    applies_if(checked.scenario.settings.get("seed") is None, "Its file pins the seed.")
    answers = Counter(str((task.expected, task.impossible and task.impossible.cause)) for task in checked.tasks)
    wins = answers.most_common(1)[0][1]
    require(wins <= len(SEEDS) / 5, f"One answer is right on {wins} of {len(SEEDS)} seeds.")


def target_key_varies(checked: CheckedScenario) -> None:
    """No two seeds give the target the same `data-k`."""
    targets = [task.target for task in checked.tasks if task.target]
    applies_if(targets, "The task has no single target.")
    require(len(set(targets)) == len(targets), "Two seeds give the target the same key.")


def goal_gives_nothing_away(checked: CheckedScenario) -> None:
    """The goal names no trap, and no cause that makes the task impossible."""
    checked.skip_a_saved_page()
    for task in checked.tasks:
        hint = _HINT.search(task.goal.replace(task.expected[0].subject, ""))
        require(not hint, f"The goal hints at the trap ({hint and hint[0]!r}): {task.goal}")
        causes = (task.impossible.cause, *task.impossible.other_causes) if task.impossible else ()
        require(not any(mentions(task.goal, cause) for cause in causes), f"The goal names a cause: {task.goal}")
