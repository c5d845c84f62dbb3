"""probesite's own format: `{"steps": [{"kind": ..., "text": ...}]}`, or only the steps, in a list or one a line."""

from typing import Any, get_args

from probesite.core.transcript import StepKind, Transcript
from probesite.transcripts.parsing import mapping, mappings, string


def read(log: Any) -> Transcript | None:
    fields = log if isinstance(log, dict) and "kind" not in log else {"steps": [log] if isinstance(log, dict) else log}
    steps = [step for step in mappings(fields.get("steps")) if "kind" in step]
    if not any(step["kind"] in get_args(StepKind) for step in steps):
        return None
    steps = [step | {name: string(step.get(name)) or None for name in ("url", "screenshot")} for step in steps]
    ours = {"format": "probesite", "steps": steps, "warning": None, "lists_actions": True}
    return Transcript.model_validate(mapping(fields) | ours)
