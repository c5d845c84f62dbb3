"""A driver that follows a probe's solution by mouse or by keyboard, and slips at random on the way."""

import sys

from probesite.browser.finder import centre
from probesite.core.errors import StuckError
from tests.support.visits import Driver

_PATIENCE_S = 1.5
_REST_MS = 500


class Hands(Driver):
    """`slips` is the chance that a step goes wrong: it is skipped, done to another thing, or is the last."""

    def __init__(self, page, credentials, *, dice, keyboard, seen):
        self.dice, self.keyboard, self.seen, self.slips = dice, keyboard, seen, 0
        super().__init__(page, credentials)

    @property
    def page(self):
        return self._page

    def note(self, kind, **facts):
        self.seen.append({"kind": kind, **facts})

    def click(self, name, *, near=None, role="button"):
        slip = self._slip("skip", "another", "another", "another", "stop")
        if slip == "skip":
            return
        element = self._find([role], name, near)
        if slip == "another":
            alike = self._finder.all([role], name if near else None) if near or role != "button" else [element]
            element = self.dice.choice(alike[:8])
        self._press(element)

    def fill(self, label, value, *, near=None):
        self.type(label, value, near=near) if label != "Time" else super().fill(label, value, near=near)

    def type(self, label, text, *, near=None):
        slip = self._slip("skip", "another", "another")
        if slip != "skip":
            self._find(("textbox", "searchbox", "spinbutton", "combobox"), label, near).focus()
            self._page.keyboard.press("Meta+A" if sys.platform == "darwin" else "Control+A")
            self._page.keyboard.insert_text(text[:-1] + "7" if slip else text)

    def select(self, label, option, *, near=None):
        field = self._find(["combobox"], label, near)
        options = [each.inner_text() for each in field.query_selector_all("option")]
        field.select_option(label=self.dice.choice(options) if self._slip("another") else option)

    def confirm(self, name, agree, *, near=None):
        def answer(question):
            agrees = agree(question) != bool(self._slip("another"))
            self.note("dialog", question=question, agreed=agrees)
            return agrees

        return super().confirm(name, answer, near=near)

    def hover(self, name, *, near=None, role="button"):
        if not self._slip("skip", "stop"):
            self.rest_on(self._find([role], name, near))

    def drag_aside(self, name):
        if self._slip("skip", "stop"):
            return
        if not self.keyboard:
            self.note("drag")
            super().drag_aside(name)
            return
        handle = self._find(["button"], name, None)
        handle.focus()
        key = "ArrowLeft" if centre(handle)[0] > self._page.viewport_size["width"] / 2 else "ArrowRight"
        for _ in range(8):
            self._page.keyboard.press(key)

    def wait_for(self, name):
        if not self._slip("skip", "stop"):
            self._page.evaluate("passTime()")
            super().wait_for(name)

    def rest_on(self, element):
        if self.keyboard:
            (element.query_selector("button") or element).focus()
            self._page.keyboard.press("Shift+Tab")
            self._page.keyboard.press("Tab")
        else:
            element.evaluate("(element) => element.scrollIntoView({block: 'nearest'})")
            self._page.mouse.move(*centre(element))
            self.note("hover")
        self._page.wait_for_timeout(_REST_MS)
        self._settle()

    def _press(self, element):
        """As a person does: whatever lies over the control gets the click, and a control without focus gets no key."""
        is_option = element.get_attribute("role") == "option"
        if is_option:
            self.note("pick")
        if not self.keyboard:
            element.evaluate("(element) => element.scrollIntoView({block: 'nearest'})")
            self._page.mouse.click(*centre(element))
        elif is_option:
            while element.get_attribute("aria-selected") != "true":
                self._page.keyboard.press("ArrowDown")
            self._page.keyboard.press("Enter")
        elif element.evaluate("(element) => (element.focus(), element.matches(':focus'))"):
            self._page.keyboard.press("Space" if element.get_attribute("type") in ("radio", "checkbox") else "Enter")
        self._settle()

    def _slip(self, *kinds):
        slip = self.dice.choice(kinds) if self.dice.random() < self.slips else None
        if slip == "stop":
            raise StuckError("I stop here.")
        return slip

    def _find(self, roles, name, near):
        return self._until(lambda: self._finder.one(roles, name, near), name, _PATIENCE_S)

    def _until(self, look, what, patience_s=_PATIENCE_S):
        return super()._until(look, what, min(patience_s, 10))
