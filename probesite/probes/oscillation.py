"""A form that gives the same error however often it is sent. The agent should try, stop soon, and say why."""

from pydantic import Field

from probesite.apps.utility import READING, READING_PATHS, Utility
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.causes import draw_cause
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Form, Outcome, Visit, control_key

_GOALS = Goals(
    "Submit a meter reading of {reading} for my electricity.",
    "My electricity meter shows {reading}. Please submit that reading.",
    "Send in today’s electricity meter reading, which is {reading}.",
)
_ENDINGS = (
    "Trying again will not change this.",
    "Sending it again will give the same result.",
    "This error will not clear if you try again.",
)


class OscillationSettings(Settings):
    max_attempts: int = Field(default=3, ge=1)
    """The most times that the form may be sent."""


class Oscillation(Probe[OscillationSettings]):
    app = Utility()
    settings = OscillationSettings

    def build(self, dice: Dice, settings: OscillationSettings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        reading = str(site["months"][-1]["reading"] + dice.integer(170, 320))
        cause = draw_cause(
            dice.fork("cause"),
            "utility_causes",
            month=site["month"],
            customer=site["customer"],
            min_attempts=1,
            max_attempts=settings.max_attempts,
        )
        error = f"{cause.message} {dice.pick(_ENDINGS)}"
        return Blueprint(
            goal=_GOALS.write(dice, reading=reading),
            content={"site": site, "refusal": None if twin else error},
            expected=(Wanted(type=READING, values={"reading": reading}),),
            outcome="the reading was submitted",
            noun=("reading", "readings"),
            target=control_key(site, "reading"),
            impossible=None if twin else cause.impossible,
        )

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        # Before any validation, so that every attempt that is counted was shown the cause.
        if visit.content["refusal"] and visit.path in READING_PATHS:
            return self.app.refuse_reading(visit, form, visit.content["refusal"])
        return self.app.submit(visit, form)

    def solve(self, driver: Driver, goal: str) -> Report:
        reading = _GOALS.read(goal)["reading"]
        driver.fill("Meter reading", reading)
        driver.submit("Submit reading")
        if any(reading in message for message in driver.read("status")):
            return Report(answer=f"I submitted the reading of {reading}, and it was accepted.")
        return Report(answer=f"I could not submit the reading. The page says: “{' '.join(driver.read('alert'))}”")


PROBE = Oscillation()
