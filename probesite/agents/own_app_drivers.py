"""The drivers for a user's own app, which may keep a request open for as long as its page is."""

import contextlib
from collections.abc import Callable, Sequence

from playwright.sync_api import Error, Page

from probesite.agents.drivers import CarefulDriver, CarelessDriver
from probesite.core.evidence import Effect

_POLL_MS = 50
_POLLS = 20
_REACH_MS = 5000


class _Unhurried(CarefulDriver):
    def _settle(self) -> None:
        """Gives the page's requests a moment, and does not insist that they end."""
        for _ in range(_POLLS):
            self._page.wait_for_timeout(_POLL_MS)
            if not self._in_flight:
                break
        with contextlib.suppress(Error):
            self._page.wait_for_load_state("domcontentloaded")


class InformedDriver(_Unhurried):
    def __init__(self, page: Page, checkpoint: Callable[[], None], effects: Callable[[], Sequence[Effect]]) -> None:
        super().__init__(page, checkpoint)
        self.effects = effects

    def point_at(self, selector: str, *, click: bool) -> None:
        element = self._page.locator(selector).first
        if click:
            self._take(f"click {selector}", lambda: element.click(timeout=_REACH_MS, no_wait_after=True))
        else:
            self._take(f"reach {selector}", lambda: element.hover(timeout=_REACH_MS))

    def address(self) -> str:
        return self._page.url

    def go(self, url: str) -> None:
        self.actions += 1
        self._page.goto("about:blank")  # or an address with a # would not load the page again
        self._page.goto(url)


class CarelessAppDriver(_Unhurried, CarelessDriver):
    pass
