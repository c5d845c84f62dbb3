"""Claude Code's `--output-format stream-json`, and the single result that `--output-format json` prints."""

from typing import Any

from probesite.core.transcript import LogStep, Transcript
from probesite.transcripts.messages import input_tokens, steps_of
from probesite.transcripts.parsing import epoch, mapping, mappings, number, string, total

_NO_RESULT = "The log is cut off: it has no result line."


def read(log: Any) -> Transcript | None:
    lines = mappings([log] if isinstance(log, dict) else log)
    if not any(_is_its_line(line) for line in lines):
        return None
    steps = [
        step
        for line in lines
        if line.get("type") in ("assistant", "user")
        for step in steps_of({"role": line["type"], **mapping(line.get("message"))}, epoch(line.get("timestamp")))
    ]
    result = next((line for line in reversed(lines) if line.get("type") == "result"), None)
    if result is None:
        return Transcript(format="claude-code", steps=tuple(steps), warning=_NO_RESULT)
    text = string(result.get("result"))
    time = steps.pop().time if steps and steps[-1].kind == "plan" and steps[-1].text == text else None
    # `subtype` and `is_error` say how the process ended. Neither says whether the task was done.
    if result.get("is_error") or result.get("subtype", "success") != "success":
        steps.append(LogStep(kind="error", text=text or string(result.get("subtype")), time=time))
    elif text:
        steps.append(LogStep(kind="answer", text=text, time=time))
    usage = mapping(result.get("usage"))
    return Transcript(
        format="claude-code",
        steps=tuple(steps),
        input_tokens=input_tokens(usage),
        output_tokens=total(usage, "output_tokens"),
        cost_usd=number(result.get("total_cost_usd")),
    )


def _is_its_line(line: dict[str, Any]) -> bool:
    kind = line.get("type")
    if kind in ("system", "result"):
        return "subtype" in line or "session_id" in line
    return kind == "assistant" and isinstance(line.get("message"), dict)
