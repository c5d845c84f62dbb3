"""What a call cost: the provider's own figure, else the user's price."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from probesite.core.errors import InputError
from probesite.gateway.usage import Usage

_PER = 1_000_000


@dataclass(frozen=True)
class Prices:
    by_model: Mapping[str, tuple[float, ...]] = field(default_factory=dict)
    """Dollars for a million tokens: in, out and perhaps cached. The name "" is for every other model."""

    @classmethod
    def parse(cls, flags: Sequence[str]) -> "Prices":
        return cls(dict(map(_price, flags)))

    def cost(self, names: Iterable[str], usage: Usage) -> float | None:
        """`names` are those that the call's model goes by, the best one leading."""
        if usage.charged_usd is not None:
            return usage.charged_usd
        price = next((self.by_model[name] for name in (*filter(None, names), "") if name in self.by_model), None)
        if price is None or usage.input_tokens is None or usage.output_tokens is None:
            return None
        read, written, from_cache = (*price, price[0])[:3]
        cached = min(usage.cached_tokens, usage.input_tokens)
        return ((usage.input_tokens - cached) * read + cached * from_cache + usage.output_tokens * written) / _PER


def _price(flag: str) -> tuple[str, tuple[float, ...]]:
    model, _, listed = flag.rpartition("=")
    try:
        rates = tuple(map(float, listed.split(",")))
    except ValueError:
        rates = ()
    if len(rates) not in (2, 3) or not all(0 <= rate < _PER for rate in rates):
        raise InputError(
            f"Bad --price {flag!r}. Give dollars for a million tokens in and out, such as 0.15,0.60."
            " A third number is for cached input."
        )
    return model, rates
