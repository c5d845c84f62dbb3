"""An episode's record in ATIF, the Agent Trajectory Interchange Format of the Harbor project."""

from datetime import UTC, datetime

from probesite.reports.export.records import Json, without_empty

_VERSION = "ATIF-v1.8"
_NOTES = {
    "real": "The tool calls are the actions that the pages recorded, and the observations are what the site did."
    " The agent's own tools and what they showed it may differ. Its log, if it gave one, is in each step's extra.log.",
    "virtual": "The tool calls are the actions as the model sent them, and the images are the screenshots that it was"
    " shown. The text of the observations is probesite's account, which the model did not see.",
}
_OWN_FIELDS = ("agent", "model", "steps", "answer", "reasoning", "instruction", "started_at", "run", "episode")


def atif(record: Json, probesite: str) -> Json:
    """The goal, then a step for each action with the site's answer as its observation, then the agent's last words."""
    steps: list[Json] = [{"source": "user", "message": record["instruction"]}]
    shown = None
    for step in record["steps"]:
        if (picture := step.get("screenshot", shown)) != shown:
            shown = picture
            _show(steps[-1], picture)
        if step["kind"] == "end":
            steps.append(_ending(step, record))
        elif step["actor"] == "site":
            if len(steps) == 1:
                steps.append({"source": "system", "message": "The episode began.", "extra": {}})
            _observe(steps[-1], step["summary"], _rest(step))
        else:
            steps.append(_action(step, f"call-{len(steps) + 1}"))
        if record["clock"] == "real" and record["started_at"] is not None:
            when = datetime.fromtimestamp(record["started_at"] + step["at"], UTC)
            steps[-1].setdefault("timestamp", when.isoformat(timespec="milliseconds"))
    totals = {"prompt_tokens": "input_tokens", "completion_tokens": "output_tokens", "cost_usd": "cost_usd"}
    return {
        "schema_version": _VERSION,
        "session_id": f"{record['run']}/{record['episode']}",
        "agent": without_empty({"name": record["agent"], "version": "unknown", "model_name": record["model"]}),
        "notes": _NOTES[record["clock"]],
        "steps": [without_empty({"step_id": number, **step}) for number, step in enumerate(steps, 1)],
        "final_metrics": without_empty(
            {**{f"total_{name}": record[own] for name, own in totals.items()}, "total_steps": len(steps)}
        ),
        "extra": {"probesite": probesite, **{name: value for name, value in record.items() if name not in _OWN_FIELDS}},
    }


def _action(step: Json, call_id: str) -> Json:
    extra = {"summary": step["summary"], **_rest(step)}
    if step["actor"] == "assist":  # only an agent's step may hold a call, and this is not the agent's
        message = f"Done for the agent: {step['summary']}"
        return {"source": "system", "message": message, "extra": {**extra, "arguments": step.get("arguments", {})}}
    arguments = dict(step.get("arguments", {}))
    name = step["kind"] if step["kind"] == "invalid" else str(arguments.pop("type", step["kind"]))
    taken: Json = {
        "source": "agent",
        "message": step.get("raw_text") or _said(step, "plan"),
        "reasoning_content": _said(step, "reasoning") or None,
        "tool_calls": [{"tool_call_id": call_id, "function_name": name, "arguments": arguments}],
        "extra": extra,
    }
    if "error" in step:
        _observe(taken, step["summary"])
    return taken


def _ending(step: Json, record: Json) -> Json:
    extra = {"summary": step["summary"], **_rest(step)}
    reasoning = _said(step, "reasoning") or record["reasoning"]
    if record["answer"] is None and not reasoning:
        return {"source": "system", "message": step["summary"], "extra": extra}
    return {"source": "agent", "message": record["answer"] or "", "reasoning_content": reasoning, "extra": extra}


def _show(step: Json, picture: str) -> None:
    image = {"type": "image", "source": {"media_type": "image/png", "path": picture}}
    if step["source"] == "user":
        step["message"] = [{"type": "text", "text": step["message"]}, image]
    else:
        _observe(step, [image])


def _observe(step: Json, content: str | list[Json], extra: Json | None = None) -> None:
    call_id = step["tool_calls"][0]["tool_call_id"] if "tool_calls" in step else None
    result = without_empty({"source_call_id": call_id, "content": content, "extra": extra})
    step.setdefault("observation", {"results": []})["results"].append(result)


def _said(step: Json, kind: str) -> str:
    return "\n\n".join(logged["text"] for logged in step.get("log", ()) if logged["kind"] == kind)


def _rest(step: Json) -> Json:
    return {name: step[name] for name in ("kind", "at", "effect", "role", "miss", "log") if name in step}
