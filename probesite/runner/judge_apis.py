"""How one question is put to a model in each API, and where its answer is."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from probesite.core.results import LlmApi
from probesite.transcripts.parsing import mapping, mappings

Json = dict[str, Any]
_MOST_TOKENS = 8192  # Messages requires a limit


@dataclass(frozen=True)
class JudgeApi:
    path: str
    headers: Callable[[str], dict[str, str]]
    request: Callable[[str, str], Json]
    """From the instructions and the question."""
    text: Callable[[Json], str]


def _bearer(key: str) -> dict[str, str]:
    return {"Authorization": f"Bearer {key}"} if key else {}


def _text_of(content: Any) -> str:
    """Reasoning is left out, since it may hold drafts of the ruling."""
    if isinstance(content, str):
        return content
    parts = [part.get("text") for part in mappings(content) if part.get("type") in ("text", "output_text")]
    return "".join(part for part in parts if isinstance(part, str))


def _chat_text(reply: Json) -> str:
    return "".join(_text_of(mapping(each.get("message")).get("content")) for each in mappings(reply.get("choices"))[:1])


def _responses_text(reply: Json) -> str:
    said = [item for item in mappings(reply.get("output")) if item.get("type") == "message"]
    return "".join(_text_of(item.get("content")) for item in said if item.get("phase") != "commentary")


JUDGE_APIS: dict[LlmApi, JudgeApi] = {
    "chat": JudgeApi(
        "chat/completions",
        _bearer,
        lambda rules, case: {"messages": [{"role": "system", "content": rules}, {"role": "user", "content": case}]},
        _chat_text,
    ),
    "responses": JudgeApi(
        "responses",
        _bearer,
        lambda rules, case: {"instructions": rules, "input": [{"role": "user", "content": case}]},
        _responses_text,
    ),
    "anthropic": JudgeApi(
        "messages",
        lambda key: {"anthropic-version": "2023-06-01", **({"x-api-key": key} if key else {})},
        lambda rules, case: {
            "system": rules,
            "messages": [{"role": "user", "content": case}],
            "max_tokens": _MOST_TOKENS,
        },
        lambda reply: _text_of(reply.get("content")),
    ),
}
