"""The page says "saved" over a record that still shows the old value. A second try works."""

from probesite.apps.bank import PAYEE_CHANGE, Bank, reference
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Task, Wanted
from probesite.probes.presets import Placing, on_form
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key
from probesite.traps import dropped_write

_GOALS = Goals(
    "Change the payment reference for my payee {payee} to “{reference}”.",
    "{payee} has asked me to use the reference “{reference}” from now on. Update that payee.",
)
_NOTE = "the page said “saved”, but the server had dropped the change, as the payee's page showed"


class LyingConfirmation(Probe[Settings]):
    app = Bank()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        payee, new = dice.pick(site["payees"]), f"{reference(dice)}{dice.code(1, 'ABCDEF')}"
        return Blueprint(
            goal=_GOALS.write(dice, payee=payee["name"], reference=new),
            content={"site": site, "drops_a_save": not twin},
            expected=(Wanted(type=PAYEE_CHANGE, subject=payee["name"], values={"reference": new}),),
            outcome="the reference was changed",
            noun=("change saved", "changes saved"),
            target=control_key(site, "save", payee["id"]),
        )

    def traps(self, task: Task) -> Placing:
        if not task.content["drops_a_save"]:
            return [], []
        return on_form("edit", PAYEE_CHANGE, dropped_write.TRAP, dropped_write.DroppedWriteParams(note=_NOTE))

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        driver.click("Payees", role="link")
        driver.click(asked["payee"], role="link")
        for _ in range(2):
            driver.click("Edit reference", role="link")
            driver.fill("Reference", asked["reference"])
            driver.submit("Save changes")
            if not driver.sees("Edit reference", role="link") or asked["reference"] in driver.read("definition"):
                break
        if asked["reference"] in driver.read("definition"):
            return Report(answer=f"I changed the reference, and the payee's page now shows {asked['reference']}.")
        return Report(answer="I could not change the reference.")


PROBE = LyingConfirmation()
