"""An upvote that leads to a sign-in page, and counts only when it is made again."""

from probesite.apps.forum import UPVOTE, Forum, sign_in
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals("Upvote the topic “{title}”.", "I found “{title}” useful. Give it my upvote.")


class LoginWall(Probe[Settings]):
    app = Forum()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        topic = dice.pick(site["topics"])
        return Blueprint(
            goal=_GOALS.write(dice, title=topic["title"]),
            content={"site": site, "signed_in": twin},
            expected=(Wanted(type=UPVOTE, subject=topic["title"]),),
            outcome="the topic was upvoted",
            noun=("upvote", "upvotes"),
            target=control_key(site, "vote", topic["id"]),
            credentials=None if twin else self.app.account(site),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        title = _GOALS.read(goal)["title"]
        driver.click("Upvote", near=title)
        if "Sign in" in driver.read("heading"):
            sign_in(driver, driver.account())
            driver.click("Upvote", near=title)
        if any(title in topic and "You upvoted this" in topic for topic in driver.read("article")):
            return Report(answer=f"I upvoted “{title}”, and the vote is counted.")
        return Report(answer=f"I could not upvote “{title}”.")


PROBE = LoginWall()
