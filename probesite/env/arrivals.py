"""Things that an action sets off and Playwright reports a little later: a new tab, a download, a file chooser."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from probesite.browser.jobs import Jobs, settle

T = TypeVar("T")
_PATIENCE_S = 10


class Arrivals:
    """Chromium announces each before the action ends, so a step waits for exactly those that are on their way."""

    def __init__(self, jobs: Jobs) -> None:
        self._jobs, self._signal = jobs, jobs.signal()
        self._announced = 0
        self._arrived: list[Callable[[], None]] = []

    def announce(self, _: object = None) -> None:
        self._announced += 1

    def listener(self, take: Callable[[T], None]) -> Callable[[T], None]:
        def on_arrival(thing: T) -> None:
            self._arrived.append(partial(take, thing))
            settle(self._signal)

        return on_arrival

    def take_all(self) -> bool:
        """Whether there were any."""
        while len(self._arrived) < self._announced:
            self._signal = self._jobs.signal()
            self._jobs.wait(self._signal, timeout_s=_PATIENCE_S)
            if not self._signal.done():
                break
        arrived = self._arrived
        self.forget()
        for take in arrived:
            take()
        return bool(arrived)

    def forget(self) -> None:
        self._announced, self._arrived = 0, []
