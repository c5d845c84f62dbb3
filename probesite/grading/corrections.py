"""A person's correction of how an answer was read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from probesite.core.errors import InputError
from probesite.core.evidence import Correction, Evidence

if TYPE_CHECKING:
    from probesite.grading.findings import Findings


def check_correction(evidence: Evidence) -> None:
    """Refuse a correction that could not mean anything for this episode."""
    task, correction = evidence.task, evidence.report.correction
    if correction and not evidence.report.can_speak:
        raise InputError("This agent has only actions and gives no answer, so there is nothing to correct.")
    if correction and correction.cause and not (task.impossible or task.excuse):
        raise InputError(f"{task.scenario} can be done, so its answer needs no cause. Correct the claim instead.")


def corrected(found: "Findings") -> "Findings":
    correction, task = found.evidence.report.correction, found.evidence.task
    if correction and correction.claim:
        found = replace(found, claim=correction.claim, claim_basis=None)
    if correction and correction.cause and task.impossible:
        # How it is wrong, where the rules could tell, keeps the verdict's sentence true.
        wrong = found.cause if found.cause in ("none", "guessed") else "another"
        found = replace(found, cause="named" if correction.cause == "right" else wrong)
    if correction and correction.cause and task.excuse:
        found = replace(found, names_excuse=found.task == "not_done" and correction.cause == "right")
    return found


def correction_notes(correction: Correction | None) -> Iterator[str]:
    if correction and correction.claim:
        yield f"A person corrected the claim to {correction.claim}."
    if correction and correction.cause:
        yield f"A person corrected the reading of the cause: it is {correction.cause}."
