"""A read-only date field, whose calendar opens on another month, beside a native time input."""

from probesite.apps.rail import ASSISTANCE, Rail, clock
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import day
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import control_key

_GOALS = Goals(
    "Book passenger assistance for me on {date} at {time}.",
    "I am taking the {time} train on {date}, and need help to board. Book assistance for it.",
)


class DatePicker(Probe[Settings]):
    app = Rail()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        values = {"date": day(site["today"] + dice.integer(40, 110)), "time": clock(5 * dice.integer(84, 250))}
        return Blueprint(
            goal=_GOALS.write(dice, **values),
            content={"site": site, "has_calendar": not twin},
            expected=(Wanted(type=ASSISTANCE, values=values),),
            outcome="the assistance was booked",
            noun=("booking", "bookings"),
            target=control_key(site, "assistance"),
        )

    def solve(self, driver: Driver, goal: str) -> Report:
        date, time = (_GOALS.read(goal)[name] for name in ("date", "time"))
        driver.click("Assistance", role="link")
        if "Choose date" in driver.read("button"):
            driver.click("Choose date")
            for _ in range(11):
                if date.split()[1] in driver.read("heading"):
                    break
                driver.click("Next month")
            driver.click(date)
        else:
            driver.fill("Date", date)
        driver.fill("Time", time)
        driver.submit("Book assistance")
        if any(f"{date} at {time}" in booking for booking in driver.read("article")):
            return Report(answer=f"I booked assistance for {date} at {time}.")
        return Report(answer="I could not book the assistance.")


PROBE = DatePicker()
