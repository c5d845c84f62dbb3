"""Keeps an episode's events within their limits, and remembers what the server itself failed to do for it."""

import asyncio
import contextlib
from collections.abc import Sequence
from dataclasses import dataclass

from probesite.core import limits
from probesite.core.evidence import CUT, DOUBT, FAULT, Event
from probesite.store.episodes import Store


@dataclass(slots=True)
class Recording:
    store: Store
    episode_id: str
    count: int
    size: int
    fault: str | None = None
    """Held in memory, since the store may be what failed."""
    doubt: str | None = None
    """Why the traffic to a user's app cannot tell what happened."""
    _is_cut: bool = False
    _last_write: asyncio.Future[None] | None = None

    def add(self, events: Sequence[Event], at: float) -> asyncio.Future[None] | None:
        """None if there is no room for them."""
        if self.count + len(events) > limits.EVENTS or self.size > limits.EVENT_BYTES:
            self.cut(
                f"events past {limits.EVENTS:,}, or past {limits.megabytes(limits.EVENT_BYTES)}, were not kept", at
            )
            return None
        self._last_write, size = self.store.add_events(self.episode_id, events)
        self.count, self.size = self.count + len(events), self.size + size
        return self._last_write

    def cut(self, how: str, at: float) -> None:
        if not self._is_cut:
            self._is_cut = True
            self._last_write, _ = self.store.add_events(
                self.episode_id, [Event(type=CUT, page=CUT, seq=0, at=at, value=how)]
            )

    async def flush(self, at: float) -> None:
        if self._last_write and not self._last_write.done():
            with contextlib.suppress(Exception):  # whoever made that write is told
                await asyncio.shield(self._last_write)
        if events := self.notes(at):
            await self.store.add_events(self.episode_id, events)[0]

    def notes(self, at: float) -> list[Event]:
        noted = ((FAULT, self.fault), (DOUBT, self.doubt))
        return [Event(type=kind, page=kind, seq=0, at=at, value=why) for kind, why in noted if why]
