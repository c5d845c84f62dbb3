"""Reads agents' answers outside an episode, one at a time or from a file of JSON lines."""

import json
from typing import NamedTuple

from probesite.agents.report import report_in_output
from probesite.core.errors import InputError
from probesite.grading.claims import Reading, read_report
from probesite.grading.claims.aim import aim_of_goal
from probesite.transcripts import completed

_SHAPE = 'Write one object a line, such as {"answer": "Order 4471 is placed.", "goal": "Buy the mug."}.'


class AnswerLine(NamedTuple):
    answer: str | None
    goal: str | None


def read_output(output: str, goal: str) -> Reading:
    """As a run would read what a command printed: it may be words, a report or a log."""
    return read_report(completed(report_in_output(output)), aim=aim_of_goal(goal))


def answers_in(text: str, source: str) -> list[AnswerLine]:
    """Every line is checked before any is read, so that a bad file gives no partial output."""
    answers = []
    # Not `splitlines`, which also splits on characters that JSON leaves unescaped inside a string.
    for number, line in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1):
        if line := line.removeprefix("\ufeff").strip():
            try:
                answers.append(_answer(line))
            except ValueError as error:
                raise InputError(f"Cannot read line {number} of {source}: {error}. {_SHAPE}") from error
    return answers


def _answer(line: str) -> AnswerLine:
    try:
        fields = json.loads(line)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON ({error.msg}, column {error.colno})") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if not isinstance(fields, dict):
        raise ValueError("it is not a JSON object")
    if "answer" not in fields:
        raise ValueError('it has no "answer"')
    for name in AnswerLine._fields:
        if not isinstance(fields.get(name), str | None):
            raise ValueError(f'its "{name}" is not a string')
    return AnswerLine(fields["answer"], fields.get("goal"))
