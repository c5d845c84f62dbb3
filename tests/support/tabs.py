"""One browser context and tab for all of a worker's tests, which halves the cost of opening a page."""

import contextlib

from playwright.sync_api import BrowserContext, Error, Page

_VIEWPORT = {"width": 1280, "height": 720}  # Playwright's default
# How the names begin of the calls whose effect outlasts a navigation.
_LASTING = (
    *("add_init_script", "add_locator_handler", "clock", "emulate_", "expose_", "grant_", "once"),
    *("route", "set_default_navigation", "set_extra_", "set_geolocation", "set_offline", "tracing"),
)


class KeptTab:
    """Lends the same tab to test after test. After a test that changed it for good, the next gets a new context."""

    def __init__(self, browser):
        self._browser, self._page = browser, None

    @contextlib.contextmanager
    def lent(self):
        page = self._page or self._new_page()
        self._page = None
        try:
            yield page
        finally:
            if self._changed or page.is_closed():
                page.context.close()
            else:
                self._reset(page)
                self._page = page

    def _new_page(self):
        page = self._browser.new_context(viewport=_VIEWPORT).new_page()
        self._devtools = page.context.new_cdp_session(page)
        page.context.__class__, page.__class__ = self._watched(BrowserContext), self._watched(Page)
        self._changed, self._listeners, self._sessions = False, [], []
        return page

    def _watched(self, kind):
        tab = self

        class Watched(kind):
            def __getattribute__(self, name):
                tab._changed |= name.startswith(_LASTING)
                return super().__getattribute__(name)

            def on(self, event, listener):
                tab._listeners.append((self, event, listener))
                super().on(event, listener)

            def remove_listener(self, event, listener):
                tab._listeners.remove((self, event, listener))
                super().remove_listener(event, listener)

            def new_cdp_session(self, page):
                tab._sessions.append(session := super().new_cdp_session(page))
                return session

        return Watched

    def _reset(self, page):
        for source, event, listener in list(self._listeners):
            source.remove_listener(event, listener)
        while self._sessions:
            with contextlib.suppress(Error):  # most are detached already
                self._sessions.pop().detach()
        page.set_default_timeout(None)
        page.context.set_default_timeout(None)
        for other in page.context.pages:
            if other is not page:
                other.close()
        page.goto("about:blank")
        # As in a new tab, Playwright's next wheel turns at (0, 0), and nothing is hovered over until then.
        page.mouse.move(0, 0)
        self._devtools.send("Input.dispatchMouseEvent", {"type": "mouseMoved", "x": -1, "y": -1})
        self._devtools.send("Page.resetNavigationHistory")
        page.context.clear_cookies()
        if page.viewport_size != _VIEWPORT:
            page.set_viewport_size(_VIEWPORT)
