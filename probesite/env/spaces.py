"""Gymnasium's spaces and `info` values, made to survive its vector environments."""

import multiprocessing
from collections.abc import Sequence
from typing import Any

from gymnasium import spaces
from gymnasium.vector.utils import create_shared_memory, read_from_shared_memory, write_to_shared_memory

_BYTES_A_CHARACTER = 4


class AnyText(spaces.Text):
    """Text in any script. Its `charset` is only what `sample` draws from."""

    def contains(self, x: Any) -> bool:
        return isinstance(x, str) and self.min_length <= len(x) <= self.max_length


class _SharedTexts(Sequence[str]):
    """Gymnasium reads shared memory once, and expects a live view of it. For its own `Text` it gets a stale copy."""

    def __init__(self, slots: Sequence[Any]) -> None:
        self._slots = slots

    def __len__(self) -> int:
        return len(self._slots)

    def __getitem__(self, index: Any) -> Any:
        return tuple(slot.value.decode() for slot in self._slots)[index]

    def __deepcopy__(self, _: object) -> tuple[str, ...]:
        return tuple(self[:])


@create_shared_memory.register(AnyText)
def _create(space: AnyText, n: int = 1, ctx: Any = multiprocessing) -> tuple[Any, ...]:
    return tuple(ctx.Array("c", space.max_length * _BYTES_A_CHARACTER + 1) for _ in range(n))


@read_from_shared_memory.register(AnyText)
def _read(space: AnyText, shared_memory: Sequence[Any], n: int = 1) -> Any:
    return _SharedTexts(shared_memory)


@write_to_shared_memory.register(AnyText)
def _write(space: AnyText, index: int, value: str, shared_memory: Sequence[Any]) -> None:
    shared_memory[index].value = value.encode()


class Batchable(dict[str, Any]):
    """A dict whose `items` leave out what is None.

    A vector environment merges dicts by their items into typed arrays, and fails where one environment has a number
    or a dict and another has None. An item that is left out is marked in the arrays' masks.
    """

    @classmethod
    def of(cls, plain: dict[str, Any]) -> "Batchable":
        return cls({name: cls.of(value) if isinstance(value, dict) else value for name, value in plain.items()})

    def items(self) -> Any:
        return {name: value for name, value in super().items() if value is not None}.items()

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (list(super().items()),)
