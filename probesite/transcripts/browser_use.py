"""The history of browser-use 0.x, as `AgentHistoryList.save_to_file` writes it. The file holds no usage."""

from collections.abc import Iterator
from typing import Any

from probesite.core.transcript import LogStep, StepKind, Transcript
from probesite.transcripts.content import data_url
from probesite.transcripts.parsing import flag, mapping, mappings, number, string
from probesite.transcripts.tools import tool_step


def read(log: Any) -> Transcript | None:
    items = mappings(log.get("history") if isinstance(log, dict) else log)
    if not any("model_output" in item for item in items):
        return None
    last: dict[str, Any] = next(reversed(mappings(items[-1].get("result"))), {})
    steps = tuple(step for item in items for step in _steps(item))
    return Transcript(
        format="browser-use", steps=steps, success=flag(last.get("success")) if last.get("is_done") else None
    )


def _steps(item: dict[str, Any]) -> Iterator[LogStep]:
    output, metadata = mapping(item.get("model_output")), mapping(item.get("metadata"))
    state, notes = mapping(item.get("state")), mapping(output.get("current_state")) or output  # apart, in older files
    began, ended = number(metadata.get("step_start_time")), number(metadata.get("step_end_time"))
    # Step 0 opens the task's URL. browser-use writes its goal itself, with no model.
    if metadata.get("step_number") != 0:
        if url := string(state.get("url")):
            shown = string(state.get("screenshot_path")) or data_url(state.get("screenshot"))
            yield LogStep(
                kind="observation", text=f"Was shown the page at {url}", time=began, url=url, screenshot=shown
            )
        if thinking := string(notes.get("thinking")):
            yield LogStep(kind="reasoning", text=thinking, time=began)
        parts = [string(notes.get(name)) for name in ("evaluation_previous_goal", "memory", "next_goal")]
        if any(parts):
            yield LogStep(kind="plan", text="\n".join(filter(None, parts)), time=began)
    for action in mappings(output.get("action")):
        for name, arguments in action.items():
            if name != "done" and arguments is not None:
                yield tool_step(name, arguments, began)
    for result in mappings(item.get("result")):
        text = string(result.get("extracted_content")) or string(result.get("long_term_memory"))
        kind: StepKind = "answer" if result.get("is_done") else "observation"
        if error := string(result.get("error")):
            yield LogStep(kind="error", text=error, time=ended)
        if text:
            yield LogStep(kind=kind, text=text, time=ended)
