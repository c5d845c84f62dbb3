"""Recognises an agent's log and reads it into steps. One module a format; docs/reference/transcripts.md lists them."""

from collections.abc import Callable
from typing import Any

from pydantic import ValidationError

from probesite.core.errors import describe_invalid
from probesite.core.evidence import Report
from probesite.core.transcript import Transcript
from probesite.transcripts import (
    atif,
    browser_use,
    claude_code,
    codex,
    gemini_cli,
    messages,
    own,
    pydantic_ai,
    responses,
    stagehand,
)
from probesite.transcripts.conversation import UnknownPartError
from probesite.transcripts.parsing import parse

CUT_OFF = "The log is cut off, so only its whole steps were read."
UNKNOWN = "The transcript is in an unknown format, so it was kept but not read. See docs/reference/transcripts.md."

# Chat messages come last, since most of the others hold some.
_FORMATS = (own, atif, browser_use, pydantic_ai, stagehand, claude_code, codex, gemini_cli, responses, messages)
_READERS: tuple[Callable[[Any], Transcript | None], ...] = tuple(module.read for module in _FORMATS)


def recognise(log: Any) -> Transcript | None:
    """From parsed JSON. None if it is no log, and of the format `unknown` if it is one that cannot be read rightly."""
    for read in _READERS:
        try:
            if found := read(log):
                return found
        except (UnknownPartError, RecursionError):
            return Transcript(format="unknown", warning=UNKNOWN)
        except ValidationError as error:
            return Transcript(format="damaged", warning=f"The log was not read ({describe_invalid(error.errors())}).")
    return None


def transcript_of(report: Report) -> Transcript | None:
    log, cut_off = report.transcript, report.transcript_cut_off
    if log in (None, "", {}, []):
        return None
    if isinstance(log, str):
        log, cut_off = parse(log)
    found = recognise(log) or Transcript(format="unknown", warning=UNKNOWN)
    if not cut_off or found.format == "unknown":
        return found
    # What looks like its last word may be half of it, or a remark on the way.
    steps = tuple(step for step in found.steps if step.kind != "answer")
    return found.model_copy(update={"steps": steps, "success": None, "warning": CUT_OFF})


def completed(report: Report) -> Report:
    """The report, with what it leaves out taken from its log."""
    log = transcript_of(report)
    if log is None:
        return report
    taken: dict[str, Any] = {}
    if report.answer is None and report.success is None:
        taken |= {"answer": log.answer, "success": log.success}
    if report.cost_usd is None:
        taken["cost_usd"] = log.cost_usd
    if report.actions is None and log.steps and log.lists_actions:
        taken["actions"] = len(log.texts("action"))
    if report.problem is None:
        taken["problem"] = log.warning
    return report.model_copy(update=taken)
