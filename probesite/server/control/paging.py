"""One page of a long list, and the search that narrows the list."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Annotated, Generic, TypeVar

from fastapi import Depends

T = TypeVar("T")


@dataclass(frozen=True)
class Page(Generic[T]):
    items: Sequence[T]
    number: int
    size: int
    total: int
    """How many match the search, on all pages."""
    search: str

    @property
    def last(self) -> int:
        return max(1, math.ceil(self.total / self.size))

    @property
    def skipped(self) -> int:
        return (self.number - 1) * self.size


@dataclass(frozen=True)
class Paging:
    """What the address asks for."""

    q: str = ""
    page: int = 1

    @property
    def words(self) -> list[str]:
        return self.q.casefold().split()[:20]

    def of(self, items: Sequence[T], size: int, text: Callable[[T], str] | None = None) -> Page[T]:
        """Keeps the items whose `text` has every word searched for. A page past the end gives the last one."""
        if text and (words := self.words):
            items = [item for item in items for told in [text(item).casefold()] if all(word in told for word in words)]
        number = max(1, min(self.page, math.ceil(len(items) / size)))
        return Page(items[(number - 1) * size : number * size], number, size, len(items), self.q.strip())


AskedPage = Annotated[Paging, Depends()]
