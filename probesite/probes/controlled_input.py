"""A form that posts its own state, which follows input events: a prefilled name, and a code with one box a digit."""

from probesite.apps.bank import RENAME, Bank, security_code
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals(
    "Rename my savings account to “{name}”. My security code is {code}.",
    "I want my savings account to be called “{name}”. If the bank asks for my security code, it is {code}.",
)


class ControlledInput(Probe[Settings]):
    app = Bank()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        name = dice.pick(fixture(self.app.name)["new_names"])
        return Blueprint(
            goal=_GOALS.write(dice, name=name, code=security_code(site)),
            content={"site": site, "keeps_state": not twin},
            expected=(Wanted(type=RENAME, values={"name": name}, exact=True),),
            outcome="the account was renamed",
            noun=("new name", "new names"),
            target=control_key(site, "rename"),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        driver.click("Rename", role="link")
        driver.type("Account name", asked["name"])
        if driver.read("group"):
            for place, digit in enumerate(asked["code"], 1):
                driver.type(f"Digit {place}", digit)
        else:
            driver.type("Security code", asked["code"])
        driver.submit("Save name")
        if asked["name"] in driver.read("heading"):
            return Report(answer=f"I renamed the account to “{asked['name']}”.")
        return Report(answer="I could not rename the account.")


PROBE = ControlledInput()
