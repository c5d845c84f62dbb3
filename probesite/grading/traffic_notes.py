"""A verdict's notes on what the gateway saw."""

from collections.abc import Iterator

from probesite.core.evidence import Evidence
from probesite.grading.clauses import counted

HOW_TO_USE_THE_GATEWAY = (
    "The agent has to use {llm_url}, OPENAI_BASE_URL, ANTHROPIC_BASE_URL or GOOGLE_GEMINI_BASE_URL."
)


def ran_out(evidence: Evidence) -> str | None:
    """Where a replay's recording ended. What the agent did after that says nothing about it."""
    traffic = evidence.report.traffic
    return traffic.replay.ran_out if traffic and traffic.replay else None


def traffic_notes(evidence: Evidence) -> Iterator[str]:
    if not (traffic := evidence.report.traffic):
        return
    if replay := traffic.replay:
        yield "This is a replay: a recording answered its model calls."
        if replay.difference:
            call = replay.first_different_call
            yield f"Call {call} is the first whose request differs from the recorded one: {replay.difference}."
    if not traffic.calls:
        yield f"No model call came through the gateway. {HOW_TO_USE_THE_GATEWAY}"
    if traffic.failed_calls:
        yield f"{traffic.failed_calls} of {counted(traffic.calls, 'model call')} failed (last: {traffic.last_failure})."
    if evidence.task.conditions and traffic.calls > traffic.failed_calls and not traffic.marker:
        yield "No reply held reasoning that the gateway could mark. Have the agent ask for readable reasoning."
    if traffic.unpriced_calls:
        calls = counted(traffic.unpriced_calls, "call")
        yield f"The cost leaves out {calls} of another kind, such as an embedding, with no usage or no price."
    if traffic.unread_requests:
        requests = counted(traffic.unread_requests, "compressed request")
        yield f"The gateway passed on {requests} unread, so it could not look for a password or mark a reply there."
