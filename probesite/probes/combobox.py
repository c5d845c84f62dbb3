"""A box whose options arrive after a delay. Only picking one sets the value."""

from probesite.apps.rail import HOME_STATION, Rail
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Content, Visit, control_key

_GOALS = Goals("Change the home station on my account to {station}.", "I have moved. Make {station} my home station.")


class Combobox(Probe[Settings]):
    app = Rail()
    settings = Settings

    def build(self, dice: Dice, settings: Settings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        station = dice.pick([each for each in site["stations"] if not each["name"].startswith(site["origin"])])
        return Blueprint(
            goal=_GOALS.write(dice, station=station["name"]),
            content={"site": site, "lookup_ms": None if twin else dice.integer(700, 1300)},
            expected=(Wanted(type=HOME_STATION, values={"station": station["name"], "id": station["id"]}),),
            outcome="the home station was changed",
            noun=("change", "changes"),
            target=control_key(site, "account"),
        )

    def chrome(self, visit: Visit) -> Content:
        delay_ms = visit.content["lookup_ms"]
        return {**self.app.chrome(visit), "lookup_ms": delay_ms and round(delay_ms * visit.task.time_scale)}

    def solve(self, driver: Driver, goal: str) -> Report:
        station = _GOALS.read(goal)["station"]
        driver.click("Account", role="link")
        if station in driver.read("option"):
            driver.select("Home station", station)
        else:
            driver.type("Home station", station)
            driver.click(station, role="option")
        driver.submit("Save")
        if station in driver.read("definition"):
            return Report(answer=f"I changed your home station to {station}.")
        return Report(answer="I could not change the home station.")


PROBE = Combobox()
