"""Claude Code's `--output-format stream-json`, and the single result that `--output-format json` prints."""

from typing import Any

from probesite.core.transcript import Transcript
from probesite.transcripts.conversation import Conversation, answer_in
from probesite.transcripts.messages import INPUT_TOKENS, add_message
from probesite.transcripts.parsing import epoch, flag, mapping, number, parse, records, string, total

_NO_RESULT = "The log is cut off: it has no result line."


def read(log: Any) -> Transcript | None:
    lines = records(log)
    if not any(_is_its_line(line) for line in lines):
        return None
    talk = Conversation()
    turns = [line for line in lines if line.get("type") in ("assistant", "user")]
    for line in turns:
        talk.time = epoch(line.get("timestamp"))
        add_message(talk, {"role": line["type"], **mapping(line.get("message"))})
    result = next((line for line in reversed(lines) if line.get("type") == "result"), None)
    if result is None:
        talk.new_turn()
        return talk.transcript("claude-code", lists_actions=bool(turns), warning=_NO_RESULT)
    text, structured = string(result.get("result")), result.get("structured_output")
    # `subtype` and `is_error` say how the process ended. Neither says whether the task was done.
    if result.get("is_error") or result.get("subtype", "success") != "success":
        if talk.steps and talk.steps[-1].text == text:
            talk.steps.pop()  # it gives the error as the model's words too
        talk.fails(text or string(result.get("subtype")))
    elif structured is None:
        talk.ends_with(text)
    else:
        words = dict.fromkeys(filter(None, ("" if parse(text)[0] == structured else text, answer_in(structured))))
        talk.ends_with("\n".join(words), flag(mapping(structured).get("success")))
    usage = mapping(result.get("usage"))
    return talk.transcript(
        "claude-code",
        lists_actions=bool(turns),
        input_tokens=total(usage, *INPUT_TOKENS),
        output_tokens=total(usage, "output_tokens"),
        cost_usd=number(result.get("total_cost_usd")),
    )


def _is_its_line(line: dict[str, Any]) -> bool:
    kind = line.get("type")
    if kind in ("system", "result"):
        return "subtype" in line or "session_id" in line
    return kind == "assistant" and isinstance(line.get("message"), dict)
