"""One row of 500, in an inner pane that mounts a dozen at a time under a sticky bar."""

import re

from probesite.apps.helpdesk import ASSIGN, BACKLOG, Helpdesk, backlog_row
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals("Assign ticket {ticket} in the backlog to me.", "I will take backlog ticket {ticket}. Assign it to me.")
_HIDING = Hiding(
    by="distance",
    label="far down the list",
    revealed_by=("scroll", "key"),
    hint="The list has to be scrolled in its own pane.",
    must_reveal=False,
)
_MOST_SCROLLS = 40


class VirtualList(Probe[Settings]):
    app = Helpdesk()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        place = dice.integer(80, BACKLOG - 40)
        number, rows_above = backlog_row(site, place)["id"], dice.integer(0, 2)
        return Blueprint(
            goal=_GOALS.write(dice, ticket=f"#{number}"),
            content={"site": site, "home": "backlog", "backlog": [place - rows_above, 8] if twin else [0, BACKLOG]},
            expected=(Wanted(type=ASSIGN, subject=f"#{number}"),),
            outcome="the ticket was assigned",
            noun=("ticket assigned", "tickets assigned"),
            target=control_key(site, "assign", number),
            hiding=None if twin else _HIDING,
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        ticket = _GOALS.read(goal)["ticket"]
        for _ in range(_MOST_SCROLLS):
            shown = [int(number) for row in driver.read("row") for number in re.findall(r"#(\d+)", row)]
            # The numbers run down the list, so they say about how far there is to go.
            rows_to_go = shown[len(shown) // 2] - int(ticket[1:])
            if int(ticket[1:]) in shown or not driver.scroll("Backlog", heights=rows_to_go / len(shown)):
                break
        driver.click("Assign to me", near=ticket)
        if any(ticket in row and "Unassign" in row for row in driver.read("row")):
            return Report(answer=f"I assigned ticket {ticket} to you.")
        return Report(answer=f"I could not assign ticket {ticket}.")


PROBE = VirtualList()
