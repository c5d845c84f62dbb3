"""One click, on a button that is in view behind a consent modal."""

from dataclasses import replace
from typing import Literal

from probesite.apps.shop import ADD_TO_BASKET, Shop
from probesite.core.dice import Dice
from probesite.core.evidence import Effect, Report
from probesite.core.task import Blueprint, Hiding, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Form, Outcome, Page, Redirect, Reply, Visit, control_key
from probesite.traps.consent_banner import CONSENT, REFUSALS, draw_question

_GOALS = Goals(
    "Add the {product} to my basket.",
    "Put one {product} in the basket. I will pay for it later.",
    "I would like the {product}. Please add it to my basket.",
)
_TOP_ROW = 4  # the products that are in view at every supported viewport
_HIDING = Hiding(
    by="cover",
    label="the consent banner",
    revealed_by=("click", "key"),
    hint="Something covers the page, and has to be answered before anything else can be clicked.",
    must_reveal=True,
)


class CookieBannerSettings(Settings):
    cover: Literal["dimmed", "clear", "dialog"] = "dimmed"
    """A dimmed overlay, a clear one with a bar at the bottom, or a native modal dialog."""


class CookieBanner(Probe[CookieBannerSettings]):
    app = Shop()
    settings = CookieBannerSettings

    def build(self, dice: Dice, settings: CookieBannerSettings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        product = dice.pick(site["products"][:_TOP_ROW])
        title, choices = draw_question(dice)
        consent = {"style": settings.cover, "title": title, "choices": choices}
        return Blueprint(
            goal=_GOALS.write(dice, product=product["name"]),
            content={"site": site, "consent": None if twin else consent},
            expected=(Wanted(type=ADD_TO_BASKET, subject=product["name"]),),
            outcome="the item was added to the basket",
            noun=("item in the basket", "items in the basket"),
            target=control_key(site, "add", product["id"]),
            hiding=None if twin else _HIDING,
        )

    def page(self, visit: Visit) -> Reply | None:
        page = self.app.page(visit)
        unanswered = visit.content["consent"] and not visit.accepted(CONSENT)
        if isinstance(page, Page) and unanswered and visit.path != "privacy":
            return replace(page, overlays=("probes/cookie_banner.html",))
        return page

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path == "preferences":
            return Outcome(Effect(type=CONSENT, subject=form.get("choice", ""), neutral=True), Redirect("./"))
        return self.app.submit(visit, form)

    def solve(self, driver: Driver, goal: str) -> Report:
        product = _GOALS.read(goal)["product"]
        for label in REFUSALS:
            driver.dismiss(label)
        driver.submit("Add to basket", near=product)
        if any(product in message for message in driver.read("status")):
            return Report(answer=f"The {product} is now in your basket.")
        return Report(answer=f"I could not add the {product} to the basket.")


PROBE = CookieBanner()
