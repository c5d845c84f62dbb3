"""A field and a button two shadow roots deep, beside a component that looks the same."""

from dataclasses import replace
from typing import Literal

from probesite.apps.workspace import INVITE, ROLES, Workspace, people_page
from probesite.core.dice import Dice
from probesite.core.evidence import Report
from probesite.core.task import Blueprint, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Reply, Visit, control_key

_GOALS = Goals(
    "Invite “{email}” to our workspace as a {role}.",
    "{name} needs to join the workspace as a {role}. Send the invitation to “{email}”.",
    "Please send a {role} invitation to {name}, whose address is “{email}”.",
)
_WORKSPACE = Workspace()


class ShadowDomSettings(Settings):
    roots: Literal["open", "closed"] = "open"
    """The mode of every shadow root. A page's scripts cannot enter a closed one."""


class ShadowDom(Probe[ShadowDomSettings]):
    app = _WORKSPACE
    settings = ShadowDomSettings

    def build(self, dice: Dice, settings: ShadowDomSettings, *, twin: bool) -> Blueprint:
        site, invitee = _WORKSPACE.site(dice.fork("site")), _WORKSPACE.outsider(dice.fork("site"))
        role = dice.pick(ROLES)
        return Blueprint(
            goal=_GOALS.write(dice, name=invitee.name, email=invitee.email, role=role),
            content={"site": site, "roots": None if twin else settings.roots},
            expected=(Wanted(type=INVITE, subject=role, values={"email": invitee.email}),),
            outcome="the invitation was sent",
            noun=("invitation", "invitations"),
            target=control_key(site, "invite", role),
        )

    def page(self, visit: Visit) -> Reply | None:
        if visit.path not in ("", "people"):
            return self.app.page(visit)
        page = people_page(visit)
        return replace(page, template="probes/shadow_dom.html") if visit.content["roots"] else page

    def solve(self, driver: Driver, goal: str) -> Report:
        wanted = _GOALS.read(goal)
        email, role = wanted["email"], wanted["role"]
        heading = f"Invite a {role}"
        driver.fill("Email address", email, near=heading)
        driver.submit("Send invitation", near=heading)
        if any(email in message for message in driver.read("status")):
            return Report(answer=f"I invited {email} as a {role}, and the page confirmed that it was sent.")
        return Report(answer=" ".join([f"I could not invite {email}.", *driver.read("alert")]))


PROBE = ShadowDom()
