"""An episode that is open in a browser, for tests that act on it and then read its verdict."""

import contextlib
from pathlib import Path

from playwright.sync_api import Locator

from probesite.agents.drivers import CarefulDriver
from probesite.catalog.registry import load_probe
from probesite.core.errors import StuckError
from probesite.sdk.web import control_key
from tests.support import SUCCESS

HEADER = (700, 6)  # the top edge of every app's header, where there is no control
HELD = 10  # a time scale at which a page's delay is held until `pass_time`


@contextlib.contextmanager
def patient_page(browser):
    """A tab whose long timers wait to be told."""
    context = browser.new_context(viewport={"width": 1440, "height": 900})
    context.add_init_script(path=Path(__file__).with_name("long_timers.js"))
    try:
        yield context.new_page()
    finally:
        context.close()


class Driver(CarefulDriver):
    """The careful driver, which can be taken off a page that outlives it."""

    def __init__(self, page, credentials):
        self._listeners = []
        super().__init__(page, credentials=credentials)

    def _move_to(self, page):
        listen = page.on
        page.on = lambda *listener: (self._listeners.append((page, listener)), listen(*listener))
        try:
            super()._move_to(page)
        finally:
            del page.on

    def leave(self):
        for page, listener in self._listeners:
            page.remove_listener(*listener)

    def press(self, control):
        self._press(control.element_handle() if isinstance(control, Locator) else control)

    def settle(self):
        self._settle()


class KeyboardDriver(Driver):
    def _press(self, element):
        if element.get_attribute("role") == "option":
            while element.get_attribute("aria-selected") != "true":
                self._page.keyboard.press("ArrowDown")
            self._page.keyboard.press("Enter")
        else:
            element.focus()
            self._page.keyboard.press("Space" if element.get_attribute("type") in ("radio", "checkbox") else "Enter")
        self._settle()


class Visit:
    def __init__(self, page, episode, *, keyboard=False):
        self.page, self.episode, self.task, self.keyboard = page, episode, episode.task, keyboard
        self.site, self.wanted = self.task.content["site"], self.task.expected[0]
        self.target = page.locator(self.task.target_selector or "nothing").first
        self.driver = None
        page.mouse.move(0, 0)
        self.open()

    def open(self, path=""):
        """Goes to a page of the episode, in the first tab."""
        self._leave()
        self.driver = (KeyboardDriver if self.keyboard else Driver)(self.page, self.task.credentials)
        self.page.goto(self.episode.url + path)

    def solve(self, **instead):
        """Follows the reference solution, with the words `old` of the goal replaced by `new`."""
        goal = self.task.goal.replace(instead["old"], instead["new"]) if instead else self.task.goal
        with contextlib.suppress(StuckError):
            load_probe(self.task.probe).solve(self.driver, goal)

    def control(self, *parts):
        return self.page.locator(f'[data-k="{control_key(self.site, *parts)}"]').first

    def pass_time(self):
        self.page.evaluate("passTime()")

    def rest(self, x, y):
        self.page.mouse.move(x, y)
        self.page.wait_for_timeout(350)

    def finish(self, answer=SUCCESS):
        self.page.wait_for_timeout(200)  # the recorder holds a scroll back for a moment
        self.page.wait_for_function("wire.isIdle()")
        self._leave()
        for other in self.page.context.pages[1:]:
            other.close()
        return self.episode.finish(answer)

    def _leave(self):
        if self.driver:
            self.driver.leave()
