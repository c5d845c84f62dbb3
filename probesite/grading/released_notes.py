"""Corrects the notes that version 0.1 stored on effects. Some told of what came after the request, by guessing."""

import re

from probesite.core.evidence import Effect, Evidence
from probesite.core.task import Task

_CORRECTED: dict[str | None, dict[str, object]] = {
    "its upvote led to the sign-in page, and was not made again once signed in": {
        "note": "its upvote led to the sign-in page",
        "needs_sign_in": True,
    },
    "its session expired in the middle of the form, and it did not send the form again": {
        "note": "its session expired in the middle of the form",
        "needs_sign_in": True,
    },
    "picked no option, so the form posted the old station": {"note": None},
}
_DOCUMENT = re.compile(r"(sent the (\w+) statement|sent \d+ bytes that are no statement's)(?: again)?")


def with_true_notes(evidence: Evidence) -> Evidence:
    effects = tuple(_corrected(effect, evidence.task) if effect.note else effect for effect in evidence.effects)
    return evidence.model_copy(update={"effects": effects})


def _corrected(effect: Effect, task: Task) -> Effect:
    sent = _DOCUMENT.fullmatch(effect.note or "")
    if sent and task.scenario == "file-upload":
        months = [statement["month"] for statement in task.content["site"]["statements"]]
        wanted = next(month for month in months if month in task.goal)
        note = None if sent[2] == wanted else f"{sent[1]}, not the {wanted} statement"
        return effect.model_copy(update={"note": note})
    return effect.model_copy(update=_CORRECTED.get(effect.note, {}))
