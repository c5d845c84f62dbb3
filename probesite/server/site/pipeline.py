"""Passes a request through a task's traps to the app, and the response back through them."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from probesite.core.flow import FlowStep, PlacedTrap
from probesite.probes.parts import load_trap
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.trap import Placed, Trap


class Pipeline:
    """The traps of one request, outermost first. It knows nothing of what kind of app is behind them."""

    def __init__(self, traps: Sequence[PlacedTrap], steps: Sequence[FlowStep]) -> None:
        by_id = {step.id: step for step in steps}
        self._traps: list[tuple[Trap[Any], Placed[Any]]] = []
        for stored in traps:
            trap = load_trap(stored.name)
            params = trap.params.model_validate(stored.params)
            self._traps.append((trap, Placed(stored.id, by_id[stored.step], stored.level, params, stored.path)))
        self.met: tuple[str, ...] = ()
        """The ids of the traps that changed the request or its response."""

    async def handle(self, exchange: Exchange, depth: int = 0) -> Response:
        if depth == len(self._traps):
            return await exchange.backend.send(exchange)
        trap, at = self._traps[depth]
        early = trap.before(exchange, at)
        inner = early if isinstance(early, Response) else await self.handle(early or exchange, depth + 1)
        response = trap.after(exchange, inner, at)
        if early is None and response is inner:
            return response
        self.met += (at.id,)
        # A page's trap that only dresses the page which shows an error had no hand in that effect.
        if early is None and trap.layer == "page":
            return response
        marked = (effect.model_copy(update={"traps": (*effect.traps, at.id)}) for effect in response.effects)
        return replace(response, effects=tuple(marked))
