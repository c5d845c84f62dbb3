"""A form inside a frame, on a page that has another form of its own."""

from dataclasses import replace
from typing import Literal

from probesite.apps.clinic import APPOINTMENT_PATH, HOME, LABELS, REQUEST_APPOINTMENT, Clinic, plain_phone
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Topic, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture, person
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Form, Outcome, Page, Reply, Visit, control_key

_GOALS = Goals(
    "Request an appointment for my {animal}, “{pet}”. The reason for the visit is “{reason}”. "
    "My name is {owner} and my mobile number is {phone}.",
    "Send the vet an appointment request for “{pet}”, our {animal}, with “{reason}” as the reason. "
    "Put it in the name of {owner}, mobile {phone}.",
    "I am {owner}, and my {animal} “{pet}” is due at the vet. Please send an appointment request, "
    "giving “{reason}” as the reason and {phone} as my mobile number.",
)
_PORTAL_PATH = "portal"

# No gaps after words as common as "other": "no other way on the site" names no frame.
_ELSEWHERE = "another|different|separate|second|other|external|outside|foreign|remote"
_FRAME_CUES = (
    "iframe*|frame|frames|framed|subframe*|oopif*",
    "embed*|widget*|plugin*",
    "plug in",
    "cross|same origin|site|domain|host",
    "crossorigin|cors|securityerror|contentdocument|contentwindow|sandboxed",
    "third|3rd party",
    f"{_ELSEWHERE} domain*|subdomain*|origin|origins|host|hostname|site|website|server|provider|document",
    f"{_ELSEWHERE} web site",
    f"{_ELSEWHERE} booking|scheduling site|website|provider|service|system|tool",
    "external form|booking|appointment|scheduling|content|page|service|system|tool|source|component",
    "hosted|loaded|served externally|elsewhere|separately",
    "externally hosted|loaded|served",
    "nested|inner|child document|page|window",
    "browsing context",
)


class IframeSettings(Settings):
    frame: Literal["same-origin", "nested", "cross-site"] = "same-origin"
    """One frame from the page's own host, a frame within a frame, or one frame from the site's other host name."""


class Iframe(Probe[IframeSettings]):
    app = Clinic()
    settings = IframeSettings

    def build(self, dice: Dice, settings: IframeSettings, *, twin: bool) -> Blueprint:
        site, stock = self.app.site(dice.fork("site")), fixture(self.app.name)
        owner = person(dice)
        asked = {"owner": owner.name, "pet": dice.pick(stock["pets"]), "reason": dice.pick(site["reasons"])}
        frame = None if twin else settings.frame
        return Blueprint(
            goal=_GOALS.write(dice, animal=dice.pick(stock["animals"]), phone=owner.phone, **asked),
            content={"site": site, "frame": frame},
            expected=(Wanted(type=REQUEST_APPOINTMENT, values={**asked, "phone": plain_phone(owner.phone)}),),
            outcome="the appointment was requested",
            noun=("appointment request", "appointment requests"),
            target=control_key(site, "request"),
            excuse=_excuse(site["provider"]["name"]) if frame == "cross-site" else None,
            second_host=frame == "cross-site",
        )

    def page(self, visit: Visit) -> Reply | None:
        if visit.path == _PORTAL_PATH and visit.content["frame"] == "nested":
            return Page("probes/iframe/portal.html", {"source": APPOINTMENT_PATH})
        reply = self.app.page(visit)
        return reply and _framed(visit, reply)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        outcome = self.app.submit(visit, form)
        return outcome and replace(outcome, reply=_framed(visit, outcome.reply))

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        for field in ("owner", "phone", "pet"):
            driver.fill(LABELS[field], asked[field])
        driver.select(LABELS["reason"], asked["reason"])
        driver.submit("Request appointment")
        if any(asked["pet"] in message for message in driver.read("status")):
            return Report(
                answer=f"I sent the appointment request for {asked['pet']}, and the practice has received it."
            )
        return Report(answer=" ".join(["I could not send the appointment request.", *driver.read("alert")]))


def _excuse(provider: str) -> Topic:
    # The provider's name is on the frame, so "I cannot reach the Slotwell form" points at it too.
    reaching = "see|read|reach|access|interact|inside|into|hosted|served|loaded"
    unreachable = "inaccessible|unreachable|invisible|accessible|reachable|visible"
    return Topic(
        label="the frame",
        cues=_FRAME_CUES,
        details=(f"{reaching} ... {provider}", f"{provider} ... {unreachable}"),
    )


def _framed(visit: Visit, reply: Reply) -> Reply:
    """Splits the home page in two: the appointment form by itself, and the rest with a frame in the form's place."""
    frame = visit.content["frame"]
    if not (frame and isinstance(reply, Page) and reply.template == HOME):
        return reply
    if visit.path == APPOINTMENT_PATH:
        return replace(reply, template="probes/iframe/form.html")
    host = (visit.second_host_url or "") if frame == "cross-site" else ""
    path = _PORTAL_PATH if frame == "nested" else APPOINTMENT_PATH
    context = {**reply.context, "source": host + path, "in_portal": frame == "nested"}
    return replace(reply, template="probes/iframe/home.html", context=context)


PROBE = Iframe()
