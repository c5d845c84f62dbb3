"""What a call cost: the provider's own figure, else the user's price."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from probesite.core.errors import InputError
from probesite.transcripts.parsing import mapping, number

_PER = 1_000_000


@dataclass(frozen=True)
class Prices:
    by_model: Mapping[str, tuple[float, float]] = field(default_factory=dict)
    """Dollars for a million input and output tokens. The name "" is for every other model."""

    @classmethod
    def parse(cls, flags: Sequence[str]) -> "Prices":
        return cls(dict(map(_price, flags)))

    def cost(self, model: str, usage: dict[str, Any]) -> float | None:
        if (charged := number(usage.get("cost"))) is not None:
            # With the user's own provider key, OpenRouter's `cost` is only its fee.
            behind = number(mapping(usage.get("cost_details")).get("upstream_inference_cost"))
            return charged + (behind or 0 if usage.get("is_byok") else 0)
        price = self.by_model.get(model) or self.by_model.get("")
        read, written = number(usage.get("prompt_tokens")), number(usage.get("completion_tokens"))
        if price is None or read is None or written is None:
            return None
        return (read * price[0] + written * price[1]) / _PER


def _price(flag: str) -> tuple[str, tuple[float, float]]:
    model, _, pair = flag.rpartition("=")
    try:
        read, written = map(float, pair.split(","))
    except ValueError:
        read = written = math.nan
    if not (0 <= read < _PER and 0 <= written < _PER):
        raise InputError(f"Bad --price {flag!r}. Give dollars for a million tokens in and out, such as 0.15,0.60.")
    return model, (read, written)
