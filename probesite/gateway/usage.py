"""What a call used, in terms that mean the same for every API."""

from dataclasses import dataclass

from probesite.gateway.bodies import Json
from probesite.transcripts.parsing import mapping, number, total


@dataclass(frozen=True)
class Usage:
    input_tokens: int | None = None
    """All of the prompt, cached or not."""
    output_tokens: int | None = None
    """All that the model wrote, its reasoning included."""
    cached_tokens: int = 0
    """The part of the input that was read from a cache."""
    charged_usd: float | None = None
    """The provider's own figure."""


def openai_usage(counts: Json, read_name: str, written_name: str) -> Usage:
    """Chat completions and Responses give the same counts under two pairs of names."""
    read, written, both = (total(counts, name) for name in (read_name, written_name, "total_tokens"))
    thought = total(mapping(counts.get(f"{written_name}_details")), "reasoning_tokens") or 0
    # xAI and Gemini count reasoning in the total, and not in the output.
    if read is not None and both is not None:
        written = max(written or 0, both - read)
    elif written is not None and thought > written:
        written += thought
    cached = total(mapping(counts.get(f"{read_name}_details")), "cached_tokens")
    return Usage(read, written, cached or total(counts, "prompt_cache_hit_tokens") or 0, charged(counts))


def charged(counts: Json) -> float | None:
    if (cost := number(counts.get("cost"))) is None:
        return None
    # With the user's own provider key, OpenRouter's `cost` is only its fee.
    behind = number(mapping(counts.get("cost_details")).get("upstream_inference_cost"))
    return cost + (behind or 0 if counts.get("is_byok") else 0)
