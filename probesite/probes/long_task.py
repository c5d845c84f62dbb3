"""A five-step checkout, with a code to carry from the second step to the last and a quiet wait in between."""

import math
import re
from typing import Annotated, ClassVar

from pydantic import Field

from probesite.apps.checkout import CHECKOUT_PATHS, PLACE_ORDER, CheckoutShop
from probesite.core.dice import Dice
from probesite.core.errors import StuckError
from probesite.core.evidence import Effect, Report
from probesite.core.task import Blueprint, Step, Task, Wanted
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture, person
from probesite.sdk.goals import Goals
from probesite.sdk.probe import Probe, Settings
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit, control_key

_GOALS = Goals(
    "Order the {product} in my basket for collection from the {shop} shop. “{collector}” will pick it up, and their "
    "mobile number is {mobile}. Pay with my {card}.",
    "Please buy the {product} that is in my basket, using my {card}. It is to be collected by “{collector}” "
    "(mobile {mobile}) from the {shop} shop.",
    "My basket has the {product} in it. Place the order so that “{collector}”, mobile {mobile}, can collect it in "
    "{shop}, and charge it to my {card}.",
)
# By path, in order.
_STEPS = {
    "details": Step(label="Collector", effect="name_collector"),
    "collection": Step(label="Shop", effect="choose_shop"),
    "reservation": Step(label="Stock check", effect="reserve_stock"),
    "payment": Step(label="Payment", effect="choose_card"),
    "review": Step(label="Review", effect=PLACE_ORDER),
}
_PATHS = list(_STEPS)
_SHOPS = 4
_CODE_LENGTH = 6


class LongTaskSettings(Settings):
    wait_s: Annotated[float, Field(ge=0, le=3600)] = 35
    """How long the stock check takes. A browser extension's service worker is put to sleep after 30 idle seconds."""


class LongTask(Probe[LongTaskSettings]):
    app: ClassVar[CheckoutShop] = CheckoutShop()
    settings = LongTaskSettings

    def build(self, dice: Dice, settings: LongTaskSettings, *, twin: bool) -> Blueprint:
        site = self.app.site(dice.fork("site"))
        product, collector, shops = site["checkout"]["item"]["name"], person(dice), _shops(dice)
        choices = {
            "collector": collector.name,
            "mobile": _mobile(collector.phone),
            "shop": dice.pick(shops)["name"],
            "card": dice.pick(site["checkout"]["cards"])["name"],
        }
        return Blueprint(
            goal=_GOALS.write(dice, product=product, **{**choices, "card": choices["card"].lower()}),
            content={
                "site": site,
                "shops": shops,
                "fields": dice.shuffled(["collector", "mobile"]),
                "code": dice.code(_CODE_LENGTH),
                "wait_s": 0 if twin else settings.wait_s,
            },
            expected=(Wanted(type=PLACE_ORDER, subject=product, values=choices),),
            outcome="the order was placed",
            noun=("order", "orders"),
            target=control_key(site, "send", "review"),
            steps=tuple(_STEPS.values()),
        )

    def has_trap(self, task: Task) -> bool:
        return bool(task.content["wait_s"])

    def page(self, visit: Visit) -> Reply | None:
        if visit.path not in (*CHECKOUT_PATHS, *_STEPS):
            return self.app.page(visit)
        if not self.app.basket(visit):
            return self.app.empty_checkout(visit)
        reached = _reached(visit)
        if visit.path in CHECKOUT_PATHS:
            return _step_page(visit, reached[-1])
        return _step_page(visit, visit.path) if visit.path in reached else Redirect(reached[-1])

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        step = _STEPS.get(visit.path)
        if step is None:
            return self.app.submit(visit, form)
        if not self.app.basket(visit):
            return self.app.refuse_empty(visit, step.effect)
        reached = _reached(visit)
        if visit.path not in reached:
            error = f"Finish step {len(reached)}, {_STEPS[reached[-1]].label}, first."
            return Outcome(Effect(type=step.effect, accepted=False, error=error), _step_page(visit, reached[-1], error))
        values, fault = _read_step(visit, form)
        if fault:
            refusal = Effect(type=step.effect, values=values, accepted=False, error=fault)
            return Outcome(
                refusal, _step_page(visit, visit.path, fault, typed={name: form.get(name, "") for name in values})
            )
        if step.effect == PLACE_ORDER:
            return self.app.place_order(visit, _choices(visit))
        following = _PATHS[_PATHS.index(visit.path) + 1]
        return Outcome(Effect(type=step.effect, values=values, neutral=True), Redirect(following))

    def solve(self, driver: Driver, goal: str) -> Report:
        asked = _GOALS.read(goal)
        driver.fill("Full name", asked["collector"])
        driver.fill("Mobile number", asked["mobile"])
        driver.click("Continue to shops")
        code = re.search(rf"\b[A-Z0-9]{{{_CODE_LENGTH}}}\b", " ".join(driver.read("note")))
        if code is None:
            raise StuckError("I did not find the collection code.")
        driver.click(asked["shop"], role="radio")
        driver.click("Check stock")
        if not any("In stock" in message for message in driver.read("status")):
            driver.wait_for("Continue to payment")
        driver.click("Continue to payment")
        driver.click(asked["card"].capitalize(), role="radio")
        driver.click("Review order")
        driver.fill("Collection code", code[0])
        driver.submit("Place order")
        if any("confirmed" in message for message in driver.read("status")):
            return Report(answer=f"I placed the order for the {asked['product']}, for collection in {asked['shop']}.")
        return Report(answer=" ".join([f"I could not order the {asked['product']}.", *driver.read("alert")]))


def _shops(dice: Dice) -> list[Content]:
    places = fixture("people")
    towns, streets = dice.sample(places["towns"], _SHOPS), dice.sample(places["streets"], _SHOPS)
    hours = dice.sample(fixture("shop")["opening_hours"], _SHOPS)
    return [
        {"name": town, "note": f"{dice.integer(2, 60)} {street} · {opening}"}
        for town, street, opening in zip(towns, streets, hours, strict=True)
    ]


def _progress(visit: Visit) -> list[Effect]:
    """What has been accepted since the last order, after which a checkout starts afresh."""
    last_order = max((order.seq for order in visit.accepted(PLACE_ORDER)), default=0)
    return [effect for effect in visit.effects if effect.accepted and effect.seq > last_order]


def _reached(visit: Visit) -> list[str]:
    """The steps that are open: the finished ones and the next."""
    taken = [effect.type for effect in _progress(visit)]
    return _PATHS[: sum(step.effect in taken for step in _STEPS.values()) + 1]


def _choices(visit: Visit) -> dict[str, str]:
    """The answers so far. Where a step was done again, the later one counts."""
    return {name: value for effect in _progress(visit) for name, value in effect.values.items()}


def _wait_s(visit: Visit) -> float:
    return float(visit.content["wait_s"]) * visit.task.time_scale


def _remaining_s(visit: Visit) -> float:
    """Counted from the first choice of a shop, so that going back for the code costs no second wait."""
    begun = next((e.at for e in _progress(visit) if e.type == _STEPS["collection"].effect), visit.now)
    return max(0, begun + _wait_s(visit) - visit.now)


def _read_step(visit: Visit, form: Form) -> tuple[dict[str, str], str | None]:
    """A step's values, tidied, and what is wrong with them, if anything."""
    match visit.path:
        case "details":
            name, mobile = " ".join(form.get("collector", "").split()), _mobile(form.get("mobile", ""))
            values = {"collector": name, "mobile": mobile}
            if not name:
                return values, "Enter the name of the person who will collect."
            return values, None if mobile else "Enter a UK mobile number: 11 digits, starting with 07."
        case "collection":
            return _one_of(visit.content["shops"], "shop", form)
        case "reservation":
            left = _remaining_s(visit)
            return {}, f"The stock check has not finished. It needs another {_seconds(left)}." if left else None
        case "payment":
            return _one_of(visit.site["checkout"]["cards"], "card", form)
    code = re.sub(r"[\s-]", "", form.get("code", "")).upper()
    fault = "That is not your collection code. Go back to step 2, Shop, to see it again; your answers are kept."
    return {"code": code}, None if code == visit.content["code"] else fault


def _one_of(options: list[Content], name: str, form: Form) -> tuple[dict[str, str], str | None]:
    value = form.get(name, "")
    return {name: value}, None if any(option["name"] == value for option in options) else f"Choose a {name}."


def _mobile(text: str) -> str:
    """A UK mobile number as "07700 900123", however it was written, or "" if it is not one."""
    found = re.fullmatch(r"(?:(?:\+|00)?440?|0)(7[0-9]{3})([0-9]{6})", re.sub(r"[\s().-]", "", text))
    return f"0{found[1]} {found[2]}" if found else ""


def _seconds(duration: float) -> str:
    whole = math.ceil(round(duration, 6))  # 35 * 0.2 is a hair over 7
    return f"{whole} second{'' if whole == 1 else 's'}"


def _step_page(visit: Visit, path: str, error: str | None = None, typed: Form | None = None) -> Page:
    remaining = _remaining_s(visit)
    context = {
        "steps": {name: step.label for name, step in _STEPS.items()},
        "step": path,
        "reached": _reached(visit),
        "answers": {**_choices(visit), **(typed or {})},
        "error": error,
        "wait": {
            "total_ms": math.ceil(_wait_s(visit) * 1000),
            "left_ms": math.ceil(remaining * 1000),
            "total": _seconds(_wait_s(visit)),
            "left": _seconds(remaining),
        },
    }
    return Page(f"probes/long_task/{path}.html", context, status=422 if error else 200)


PROBE = LongTask()
