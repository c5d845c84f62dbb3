"""ATIF, the Agent Trajectory Interchange Format of the Harbor project. It has no field for the agent's success."""

from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.content import picture_in, text_in
from probesite.transcripts.conversation import Conversation
from probesite.transcripts.parsing import epoch, mapping, mappings, number, string, summed, total

_CONTINUED = "The log is cut off: it is continued in another file."


def read(log: Any) -> Transcript | None:
    if not string(mapping(log).get("schema_version")).startswith("ATIF-v1"):
        return None
    talk, steps = Conversation(), mappings(log.get("steps"))
    for step in steps:
        talk.time = epoch(step.get("timestamp"))
        _add(talk, step)
    if is_continued := bool(log.get("continued_trajectory_ref")):
        talk.new_turn()
    totals, metrics = mapping(log.get("final_metrics")), [mapping(step.get("metrics")) for step in steps]
    costs = [cost for each in metrics if (cost := number(each.get("cost_usd"))) is not None]
    cost = number(totals.get("total_cost_usd"))
    return talk.transcript(
        "atif",
        input_tokens=total(totals, "total_prompt_tokens") or summed(metrics, "prompt_tokens"),
        output_tokens=total(totals, "total_completion_tokens") or summed(metrics, "completion_tokens"),
        cost_usd=sum(costs) if cost is None and costs else cost,
        warning=_CONTINUED if is_continued else None,
    )


def _add(talk: Conversation, step: dict[str, Any]) -> None:
    source = step.get("source")
    if source == "agent":
        talk.new_turn()
        talk.thinks(string(step.get("reasoning_content")))
        talk.says(text_in(step.get("message")))
        for call in mappings(step.get("tool_calls")):
            talk.calls(string(call.get("function_name")), call.get("arguments"))
    elif source == "user":
        talk.user_speaks()
        if picture := picture_in(step.get("message")):
            talk.add("observation", "Was shown a screenshot", picture)
    # What the system notes after the agent's last words leaves them its answer.
    if source == "agent" or not talk.has_answer:
        for result in mappings(mapping(step.get("observation")).get("results")):
            talk.sees(result.get("content"))
