"""The seeded random source.

Built on SHA-256 and not on `random`, whose methods may draw differently from one Python version to the next.
"""

import hashlib
import struct
from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

MAX_SEED = 2**53 - 1  # the largest integer that every JSON reader keeps exactly


def digest(*parts: object) -> bytes:
    return hashlib.sha256("\x1f".join(map(str, parts)).encode()).digest()


class Dice:
    """Makes a task's random choices, so that a seed gives the same task on every machine.

    The draws depend only on the name, the seed and the labels. `Probe.build` is given one.

    Example:
        from probesite.plugin import Dice

        dice = Dice("my-probe", 1)
        print(dice.pick(["mug", "lamp", "rug"]), dice.fork("price").integer(5, 50))
    """

    def __init__(self, name: str, seed: int, *labels: str) -> None:
        self.seed = seed
        self._name = name
        self._labels = labels
        self._stream = "\x1f".join(map(str, (name, seed, *labels, ""))).encode()
        self._hashes = 0
        self._ready: list[int] = []

    def fork(self, label: str) -> "Dice":
        """Make a separate stream, so that a draw added to one part of a task does not change the others."""
        return type(self)(self._name, self.seed, *self._labels, label)

    def integer(self, low: int, high: int) -> int:
        """Draw an integer from `low` to `high`, both included."""
        if high < low:
            raise ValueError(f"No integer lies between {low} and {high}.")
        return low + (self._ready or self._refill()).pop() % (high - low + 1)

    def pick(self, items: Sequence[T]) -> T:
        """Draw one item."""
        return items[self.integer(0, len(items) - 1)]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Draw `count` items, none of them twice."""
        rest = list(items)
        return [rest.pop(self.integer(0, len(rest) - 1)) for _ in range(count)]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        """Return the items in a random order."""
        return self.sample(items, len(items))

    def code(self, length: int, alphabet: str = "ABCDEFGHJKMNPQRSTUVWXYZ23456789") -> str:
        """Draw a code such as an order number. The default alphabet leaves out characters that look alike."""
        return "".join([alphabet[self.integer(0, len(alphabet) - 1)] for _ in range(length)])

    def _refill(self) -> list[int]:
        self._hashes += 1
        self._ready = self._numbers_from(b"%b%d" % (self._stream, self._hashes))
        return self._ready

    def _numbers_from(self, text: bytes) -> list[int]:
        return [int.from_bytes(hashlib.sha256(text).digest())]


class BulkDice(Dice):
    """Takes 32 draws of 64 bits from each hash, for flows, which make hundreds. Other tasks are tied to `Dice`."""

    def _numbers_from(self, text: bytes) -> list[int]:
        return list(struct.unpack("<32Q", hashlib.shake_128(text).digest(256)))
