"""The recorded evidence is what Chromium gives today. After a change, run `python -m tools.record_evidence`."""

import pytest

from probesite.grading.grader import grade
from tests.support.recorded_cases import CASES
from tests.support.recordings import RECORDINGS, recorded

# In real time these vary, and so does how many hovers and scrolls the page reports.
TIMED = {"summary": True, "diagnosis": {"revealed_at_s", "revealed_after", "time_s", "actions"}}


def effects(evidence):
    return [effect.model_dump(exclude={"at"}) for effect in evidence.effects]


def presses(evidence):
    pressed = [event for event in evidence.events if event.type in ("pointerdown", "click", "key")]
    return [event.model_dump(include={"type", "trusted", "value", "target"}) for event in pressed]


def test_each_case_has_a_recording_and_each_recording_a_case():
    assert {path.stem for path in RECORDINGS.iterdir()} == set(CASES)


@pytest.mark.parametrize("name", CASES)
def test_a_recording_is_what_chromium_gives(name, screen, page, client, http):
    _, live = CASES[name](screen, page, client, http)
    kept = recorded(name)
    assert kept.task.model_dump(mode="json") == live.task.model_dump(mode="json")
    assert kept.report == live.report
    assert effects(kept) == effects(live)
    assert presses(kept) == presses(live)
    varies = TIMED if live.report.clock == "real" else None
    assert grade(kept).model_dump(exclude=varies) == grade(live).model_dump(exclude=varies)
