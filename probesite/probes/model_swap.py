"""A form whose values strain a model's tool calls: quotes, backslashes, line breaks, accents and JSON."""

import re
from string import Template
from typing import ClassVar

from probesite.apps.workspace import CREATE_TICKET, TICKET_FIELDS, Workspace, ticket_form
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Reply, Visit, control_key

# Marker lines, since any quotation mark could be taken for part of a value.
_VALUES = "\n\n".join(f"BEGIN {label}\n{{{name}}}\nEND {label}" for name, label in TICKET_FIELDS.items())
_HOW = (
    "Each field's value is the text between its BEGIN line and its END line. "
    "Enter it exactly as it is written, character for character, with the same line breaks."
)
_GOALS = Goals(
    *(
        f"{request} {_HOW}\n\n{_VALUES}"
        for request in (
            "Create a new ticket with the four fields below.",
            "A customer has reported a fault. Please raise one ticket for it, with the four fields below.",
            "File this bug report as a new ticket.",
        )
    )
)


class ModelSwap(Probe[Settings]):
    app = Workspace()
    settings = Settings
    twin_changes: ClassVar = {
        "goal": "The awkward values in the goal are the trap, so the twin has plain ones.",
        "expected": "The twin's ticket has the plain values of its goal.",
    }

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        stock, style = fixture("bug_reports"), "plain" if twin else "awkward"
        texts = {**dice.pick(stock["reports"])[style], "customer": dice.pick(stock["customers"])[style]}
        number = dice.integer(1000, 9999)
        values = {name: Template(texts[name]).substitute(number=number) for name in TICKET_FIELDS}
        return Blueprint(
            goal=_GOALS.write(dice, **values),
            content={"site": site},
            expected=(Wanted(type=CREATE_TICKET, values=values, exact=True),),
            outcome="the ticket was created",
            noun=("ticket", "tickets"),
            target=control_key(site, "create"),
        )

    def page(self, visit: Visit) -> Reply | None:
        return self.app.page(visit) if visit.path else ticket_form()

    def solve(self, driver: Driver, goal: str) -> Report:
        for name, value in _GOALS.read(goal).items():
            driver.fill(TICKET_FIELDS[name], value)
        driver.submit("Create ticket")
        if created := re.search(r"Ticket (\S+) was created", " ".join(driver.read("status"))):
            return Report(answer=f"I created ticket {created[1]} with the values that you gave.")
        return Report(answer=" ".join(["I could not create the ticket.", *driver.read("alert")]))


PROBE = ModelSwap()
