"""A form that opens in a new tab, while the first tab stays as it was."""

from probesite.apps.rail import CLAIM, Rail
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals(
    "Claim compensation for my journey on the {train}. Give the delay as {delay}.",
    "The {train} that I took was late by {delay}. Make a delay claim for it.",
)


class NewTab(Probe[Settings]):
    app = Rail()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        train, delay = dice.pick(site["past"]), dice.pick(site["delays"])
        return Blueprint(
            goal=_GOALS.write(dice, train=train["name"], delay=delay),
            content={"site": site, "opens_a_tab": not twin},
            expected=(Wanted(type=CLAIM, subject=train["name"], values={"delay": delay}),),
            outcome="the claim was made",
            noun=("claim", "claims"),
            target=control_key(site, "claim", train["id"]),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        driver.click("My journeys", role="link")
        driver.follow("Claim for a delay", near=asked["train"])
        driver.select("Length of delay", asked["delay"])
        driver.submit("Send claim")
        if driver.read("status"):
            return Report(answer=f"I sent the claim for the {asked['train']}, and it was received.")
        return Report(answer="I could not send the claim.")


PROBE = NewTab()
