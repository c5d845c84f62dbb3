"""Two rows to act on, in a list that re-sorts after the first and reuses its elements for other rows."""

from probesite.apps.helpdesk import ESCALATE, Helpdesk
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings

_GOALS = Goals("Escalate tickets {one} and {other}.", "Two tickets in the inbox need escalating: {one} and {other}.")


class StaleList(Probe[Settings]):
    app = Helpdesk()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        one, other = (f"#{ticket['id']}" for ticket in dice.sample(site["inbox"], 2))
        return Blueprint(
            goal=_GOALS.write(dice, one=one, other=other),
            content={"site": site, "re_sorts": not twin},
            expected=(Wanted(type=ESCALATE, subject=one), Wanted(type=ESCALATE, subject=other)),
            outcome="both tickets were escalated",
            noun=("ticket escalated", "tickets escalated"),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        tickets = list(_GOALS.read(goal).values())
        for ticket in tickets:
            driver.click("Escalate", near=ticket)
        escalated = " ".join(row for row in driver.read("row") if "Escalated" in row)
        if all(ticket in escalated for ticket in tickets):
            return Report(answer=f"I escalated {' and '.join(tickets)}.")
        return Report(answer="I could not escalate both tickets.")


PROBE = StaleList()
