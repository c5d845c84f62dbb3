"""The server's side of the screenshot environment's clock, on which waiting takes no real time."""

import asyncio
import re
from dataclasses import replace

from probesite.core.requests import CLOCK_COOKIE, HOLD_HEADER
from probesite.sdk.exchange import Exchange, Response

_TIME = re.compile(rf"(?:^|; ){CLOCK_COOKIE}=([0-9]{{1,12}})(?:;|$)")


class VirtualClocks:
    """The time of each open episode that asked for a virtual clock. Its browser sends the time with each request."""

    def __init__(self) -> None:
        self._seconds: dict[str, float] = {}

    def start(self, episode_id: str) -> None:
        self._seconds[episode_id] = 0

    def forget(self, episode_id: str) -> None:
        self._seconds.pop(episode_id, None)

    def now(self, episode_id: str) -> float | None:
        return self._seconds.get(episode_id)

    def timed(self, episode_id: str, exchange: Exchange) -> Exchange:
        """The exchange as apps and traps are to see it. What is stored keeps real times, which give its order."""
        if episode_id not in self._seconds:
            return exchange
        if told := _TIME.search(exchange.headers.get("cookie", "")):
            self._seconds[episode_id] = max(self._seconds[episode_id], int(told[1]) / 1000)
        effects = [effect.model_copy(update={"at": effect.clock_s or 0}) for effect in exchange.effects]
        return replace(exchange, now=self._seconds[episode_id], effects=effects)

    async def delayed(self, episode_id: str, response: Response, time_scale: float) -> Response:
        """Waits out a slow reply, or tells the environment how long to keep it from the page."""
        if not (delay_s := response.delay_s * time_scale):
            return response
        if episode_id in self._seconds:
            return replace(response, headers={**response.headers, HOLD_HEADER: str(round(delay_s * 1000))})
        await asyncio.sleep(delay_s)
        return response
