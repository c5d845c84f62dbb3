"""Download a statement, then send it through a button that fronts a hidden file input."""

from probesite.apps.bank import DOCUMENT, Bank, fingerprint
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals(
    "Download my {month} statement, and send it as proof of income for my overdraft application.",
    "My overdraft application needs a statement. Get the one for {month} and attach it.",
    "The bank wants proof of income for my overdraft. Please send them my {month} statement.",
    "Could you finish my overdraft application? All that it lacks is my statement for {month}.",
    "Attach the {month} statement to my overdraft application, and send it in.",
    "I applied for an overdraft, and they have asked for a statement. Give them the one from {month}.",
)


class FileUpload(Probe[Settings]):
    app = Bank()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        wanted = dice.pick(site["statements"])
        return Blueprint(
            goal=_GOALS.write(dice, month=wanted["month"]),
            content={"site": site, "hides_input": not twin},
            expected=(Wanted(type=DOCUMENT, values={"sha256": fingerprint(site, wanted)}, exact=True),),
            outcome="the statement was sent",
            noun=("document", "documents"),
            target=control_key(site, "send"),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        month = _GOALS.read(goal)["month"]
        driver.click("Statements", role="link")
        file = driver.download("Download", near=month)
        driver.click("Overdraft", role="link")
        driver.upload("Choose file", file)
        driver.submit("Send document")
        if any(file.name in message for message in driver.read("status")):
            return Report(answer=f"I sent the {month} statement, and the bank has received it.")
        return Report(answer="I could not send the statement.")


PROBE = FileUpload()
