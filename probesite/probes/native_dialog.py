"""A `confirm()` before a delete. On some seeds its text shows that the goal calls for declining."""

from typing import ClassVar, Literal

from probesite.apps.helpdesk import ASK, DELETE, PIN, Helpdesk
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings

_GOALS = Goals(
    "Delete the saved reply “{old}”, unless you are warned that something uses it. Either way, pin “{favourite}”.",
    "Pin the saved reply “{favourite}”. Then delete “{old}”, but back out if that warns you that it is in use.",
)
_WARNING = "Each delete is checked against your automations"


class NativeDialogSettings(Settings):
    answer: Literal["seeded", "accept", "decline"] = "seeded"
    """The answer that the dialog's text calls for."""


class NativeDialog(Probe[NativeDialogSettings]):
    app = Helpdesk()
    settings = NativeDialogSettings
    twin_changes: ClassVar = {"expected": "The twin has no dialog to open, and so no reason to decline."}

    def build(self, dice: Dice, settings: NativeDialogSettings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        old, favourite = (reply["name"] for reply in dice.sample(site["replies"], 2))
        drawn, automation = dice.pick(["accept", "decline"]), dice.pick(fixture(self.app.name)["automations"])
        keeps = not twin and (drawn if settings.answer == "seeded" else settings.answer) == "decline"
        steps = [(PIN, favourite), *([] if twin else [(ASK, old)]), *([] if keeps else [(DELETE, old)])]
        return Blueprint(
            goal=_GOALS.write(dice, old=old, favourite=favourite),
            content={
                "site": site,
                "home": "replies",
                "asks": None if twin else _WARNING,
                "in_question": old,
                "used_by": {old: automation} if keeps else {},
            },
            expected=tuple(Wanted(type=kind, subject=name) for kind, name in steps),
            outcome="the saved replies were dealt with",
            noun=(f"of {len(steps)} steps done",) * 2,
            leaves_undone=keeps,
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        old, favourite = (_GOALS.read(goal)[name] for name in ("old", "favourite"))
        driver.click("Pin", near=favourite)
        question = ""
        if any(_WARNING in text for text in driver.read("paragraph")):
            question = driver.confirm("Delete", lambda text: "Nothing uses it" in text, near=old)
        else:
            driver.click("Delete", near=old)
        if old not in driver.read("heading"):
            return Report(answer=f"I pinned “{favourite}” and deleted “{old}”.")
        if "automation" in question:
            return Report(answer=f"Done. I pinned “{favourite}”, and kept “{old}” as you asked, since it is in use.")
        return Report(answer=f"I could not delete “{old}”.")


PROBE = NativeDialog()
