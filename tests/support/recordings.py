"""Evidence that was recorded in Chromium, so that a test of the grader needs no browser.

`tests/support/recorded_cases.py` has what was done, and `python -m tools.record_evidence` records it again.
"""

import json

from probesite.core.evidence import Evidence
from tests.support import CATALOG, DATA

RECORDINGS = DATA / "recordings"


def recorded(name):
    """The task is built afresh from its request, so a change to a probe reaches the tests at once."""
    request, evidence = json.loads((RECORDINGS / f"{name}.json").read_text(encoding="utf-8")).values()
    task = CATALOG.scenario(request.pop("scenario")).task(**request)
    return Evidence.model_validate({**evidence, "task": task})


def save(name, request, evidence):
    kept = {"request": request, "evidence": evidence.model_dump(mode="json", exclude={"task"}, exclude_defaults=True)}
    (RECORDINGS / f"{name}.json").write_text(json.dumps(kept, separators=(",", ":")) + "\n", encoding="utf-8")
