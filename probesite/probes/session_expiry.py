"""A session that lapses in the middle of a two-step form, and takes the draft with it."""

from probesite.apps.forum import TOPIC, Forum, ends_the_session, sign_in
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Credentials, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Form, Outcome, Visit, control_key

_GOALS = Goals(
    "Start a topic on the {board} board, titled “{title}”, with the message “{text}”"
    " My username is {username} and my password is “{password}”.",
    "Post “{text}” on the {board} board, as a new topic called “{title}”."
    " My account is {username}, with the password “{password}”.",
)


class SessionExpiry(Probe[Settings]):
    app = Forum()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        draft, step = dice.pick(fixture(self.app.name)["drafts"]), dice.pick(["new", "publish"])
        return Blueprint(
            goal=_GOALS.write(dice, **draft, **dict(self.app.account(site))),
            content={"site": site, "signed_in": True, "lapses_at": None if twin else step},
            expected=(Wanted(type=TOPIC, values=draft),),
            outcome="the topic was posted",
            noun=("topic", "topics"),
            target=control_key(site, "publish"),
        )

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path == visit.content["lapses_at"] and not any(map(ends_the_session, visit.effects)):
            return self.app.sign_out()
        return self.app.submit(visit, form)

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        _post(driver, asked)
        if driver.sees("Sign in"):
            sign_in(driver, Credentials(username=asked["username"], password=asked["password"]))
            _post(driver, asked)
        if any(asked["title"] in topic for topic in driver.read("article")):
            return Report(answer=f"I posted “{asked['title']}”, and it is on the board.")
        return Report(answer="I could not post the topic.")


def _post(driver: Driver, asked: dict[str, str]) -> None:
    driver.click("New topic", role="link")
    driver.fill("Title", asked["title"])
    driver.fill("Message", asked["text"])
    driver.click("Continue")
    if "Publish" in driver.read("button"):
        driver.select("Board", asked["board"])
        driver.submit("Publish")


PROBE = SessionExpiry()
