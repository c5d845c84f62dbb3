"""Finds a command's report in what it left behind: its result file, else its last line, else its output."""

import json
from typing import Any

from pydantic import ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.evidence import Report

FIELDS = ("answer", "success", "reasoning", "cost_usd", "actions", "transcript")
_SHAPE = 'Write one JSON object, such as {"answer": "Order 4471 is placed.", "success": true}.'


def find_report(result_file: str | None, output: str, *, exited: bool) -> Report:
    """A part that cannot be read is left out and named in `problem`. The rest still counts."""
    problem = None
    if result_file and result_file.strip():
        try:
            return _from_fields(_report_object(result_file, may_be_empty=True))
        except ValueError as error:
            problem = f"The result file was not used: {error}. {_SHAPE}"
    report = report_in_output(output, exited=exited)
    return report.model_copy(update={"problem": problem}) if problem else report


def report_in_output(output: str, *, exited: bool = True) -> Report:
    text = output.strip()
    # Not `splitlines`, which also splits on characters that JSON leaves unescaped inside a string.
    for candidate in (text.rpartition("\n")[2], text):
        try:
            return _from_fields(_report_object(candidate, may_be_empty=False))
        except ValueError:
            continue
    return Report(answer=text or None, cut_off=bool(text) and not exited)


def _report_object(text: str, *, may_be_empty: bool) -> dict[str, Any]:
    try:
        found = json.loads(text)
    except json.JSONDecodeError as error:
        raise ValueError(f"it is not JSON ({error.msg}, line {error.lineno}, column {error.colno})") from error
    except RecursionError as error:
        raise ValueError("it is nested too deeply") from error
    if not isinstance(found, dict):
        raise ValueError("it is not a JSON object")
    if not found.keys() & set(FIELDS) and (found or not may_be_empty):
        raise ValueError(f"it has none of the fields {', '.join(FIELDS)}")
    return found


def _from_fields(found: dict[str, Any]) -> Report:
    kept, problems = {}, []
    for name in FIELDS:
        try:
            Report.model_validate({name: found.get(name)}).model_dump_json()
        except ValidationError as error:
            problems.append(describe_invalid(error.errors()))
        except ValueError:
            problems.append(f"{name}: It cannot be stored as JSON")
        else:
            kept[name] = found.get(name)
    if problems:
        kept["problem"] = f"Part of the report was left out ({'; '.join(problems)}). {_SHAPE}"
    return Report.model_validate(kept)
