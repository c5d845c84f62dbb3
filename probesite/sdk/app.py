"""The base of every fictional app."""

import copy
from typing import ClassVar

from probesite.core.dice import Dice
from probesite.sdk.fixtures import fixture, shared_fixture
from probesite.sdk.web import Content, Form, Outcome, Page, Reply, Visit


class App:
    """Serves the pages and forms of one fictional product, which several probes may share.

    An app has `fixtures/<name>.yaml` and `templates/apps/<name>/layout.html`. The fixture has `brands` for the seed to
    choose from, and `pages` of plain text (help, terms) by their path.
    """

    name: ClassVar[str]

    def site(self, dice: Dice) -> Content:
        """Draw the part of the app that depends on the seed. A probe keeps it in its task's content, as `site`."""
        return {"salt": dice.code(12), "brand": copy.deepcopy(dice.pick(shared_fixture(self.name)["brands"]))}

    def layout_site(self, dice: Dice) -> Content:
        """Draw as much of `site` as the layout needs, for a flow that brings its own pages. By default that is all."""
        return self.site(dice)

    def chrome(self, visit: Visit) -> Content:
        """Return what the layout needs on every page, such as the count on a basket."""
        return {}

    def page(self, visit: Visit) -> Reply | None:
        """Answer a GET, or None if there is no such page."""
        text = fixture(self.name)["pages"].get(visit.path)
        return Page("apps/text_page.html", text) if text else None

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        """Answer a POST, or None if there is no such form."""
        return None
