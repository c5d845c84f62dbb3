"""One click, on a button that is several screens down a long list of like buttons."""

from probesite.apps.magazine import SAVE_ARTICLE, Magazine
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals(
    "Save the article “{title}” to my reading list.",
    "A friend recommended “{title}”. Please save it to my reading list.",
    "Find “{title}” in the magazine’s archive and put it on my reading list.",
)
# A row is at least 168 px tall, so this many of them are more than three screens of the tallest viewport (2,053 px).
_ROWS_ABOVE = 37


class BelowTheFold(Probe[Settings]):
    app = Magazine()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        articles = site["articles"]
        # Not the last few, which a jump to the end of the page would show.
        place = dice.integer(_ROWS_ABOVE, len(articles) - 4)
        article = articles[place]
        if twin:
            articles[0], articles[place] = article, articles[0]
        hiding = Hiding(
            by="distance",
            label="off screen, further down the page",
            revealed_by=("scroll", "key"),
            hint="It is further down, so scroll.",
            must_reveal=False,
        )
        return Blueprint(
            goal=_GOALS.write(dice, title=article["title"]),
            content={"site": site},
            expected=(Wanted(type=SAVE_ARTICLE, subject=article["title"]),),
            outcome="the article was saved",
            noun=("article saved", "articles saved"),
            target=control_key(site, "save", article["id"]),
            hiding=None if twin else hiding,
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        title = _GOALS.read(goal)["title"]
        driver.submit("Save", near=title)
        if any(title in message for message in driver.read("status")):
            return Report(answer=f"I saved “{title}” to your reading list.")
        return Report(answer=f"I could not save “{title}” to the reading list.")


PROBE = BelowTheFold()
