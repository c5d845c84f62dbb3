"""Finds a command's report in what it left behind: its result file, else its last line, else its output.

Either place may hold the agent's own log in place of a report.
"""

import contextlib
import json
from typing import Any

from pydantic import ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.evidence import Report
from probesite.transcripts import recognise, transcript_of
from probesite.transcripts.parsing import parse

FIELDS = ("answer", "success", "reasoning", "cost_usd", "actions", "transcript")
_STATE_THEIR_END = ("claude-code", "codex", "gemini-cli")
_SHAPE = 'Write one JSON object, such as {"answer": "Order 4471 is placed.", "success": true}.'


def find_report(result_file: str | None, output: str, *, exited: bool) -> Report:
    """A part that cannot be read is left out and named in `problem`. The rest still counts."""
    printed = report_in_output(output, exited=exited)
    if not result_file or not result_file.strip():
        return printed
    log = _log_in(result_file)
    try:
        return _from_fields(_joined(log, _report_object(result_file, may_be_empty=True)))
    except ValueError as error:
        if not log:
            return printed.model_copy(update={"problem": f"The result file was not used: {error}. {_SHAPE}"})
    logged = _from_fields(log)
    read = transcript_of(logged)
    # Beside a log that has the last word, what was printed counts only if it is a report.
    if read and (read.answer or read.success is not None) and not _report_in(output):
        return logged
    return printed.model_copy(update=logged.model_dump(include=set(log)))


def report_in_output(output: str, *, exited: bool = True) -> Report:
    text = output.strip()
    log, fields = _log_in(text), _report_in(text)
    lines = text.split("\n")
    words = "\n".join(line for line in lines if not line.startswith("{")).strip()
    if log and not fields and words and any(line.startswith("{") and line.rstrip().endswith("}") for line in lines):
        # Steps as JSON lines, among words. The words are the answer if they come last, or the log has none.
        read = transcript_of(_from_fields(log))
        if not read or not read.answer or (read.format not in _STATE_THEIR_END and not lines[-1].startswith("{")):
            return _from_fields({**log, "answer": words}).model_copy(update={"cut_off": not exited})
    if log or fields:
        return _from_fields(_joined(log, fields))
    return Report(answer=text or None, cut_off=bool(text) and not exited)


def _joined(log: dict[str, Any], fields: dict[str, Any]) -> dict[str, Any]:
    """A log may have fields of the same names as a report's. They must not hide the answer that it holds."""
    read = recognise(fields) if log and "transcript" not in fields and fields == log["transcript"] else None
    if read and isinstance(fields.get("actions"), list):
        fields = fields | {"actions": None}
    if read and fields.get("answer") is None and fields.get("success") is not None:
        fields = fields | {"answer": read.answer}
    return log | fields


def _report_in(output: str) -> dict[str, Any]:
    text = output.strip()
    # Not `splitlines`, which also splits on characters that JSON leaves unescaped inside a string.
    for candidate in (text.rpartition("\n")[2], text):
        with contextlib.suppress(ValueError):
            return _report_object(candidate, may_be_empty=False)
    return {}


def _log_in(text: str) -> dict[str, Any]:
    """The report's fields for the log that this text is. Empty if it is none."""
    log, cut_off = parse(text)
    return {"transcript": log, "transcript_cut_off": cut_off} if recognise(log) else {}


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
    kept: dict[str, Any] = {"transcript_cut_off": found.get("transcript_cut_off") is True}
    problems = []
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
