"""An energy supplier's customer account: a year's usage, bills, meter readings and preferences."""

import re

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.causes import first_of
from probesite.sdk.fixtures import day, fixture, person
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

READING = "meter_reading"
READING_PATHS = ("", "readings")
_PREFERENCE = "preference"
_DIGITS = re.compile(r"0*([0-9]{1,5})(?:\.0*)?(?:kwh)?")
_BILLED_DAYS = 30


class Utility(App):
    name = "utility"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        month, customer = dice.integer(0, 11), person(dice)
        tariff = {"name": dice.pick(stock["tariffs"]), "unit": dice.integer(23, 28), "daily": dice.integer(44, 58)}
        return {
            **super().site(dice),
            "month": month,
            "customer": customer.name,
            "address": f"{customer.street}, {customer.town}",
            "account": f"{dice.integer(1000, 9999)} {dice.integer(1000, 9999)}",
            "meter": f"E{dice.integer(14, 22)}{dice.code(2, 'BKLMZ')}{dice.integer(10000, 99999)}",
            "tariff": tariff,
            "months": _past_year(dice, month, stock["usual_use"], tariff),
            "preferences": dice.shuffled(stock["preferences"]),
            "form_side": dice.pick(["left", "right"]),
        }

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "":
                return Page("apps/utility/overview.html", _readings(visit))
            case "readings":
                return Page("apps/utility/readings.html", _readings(visit))
            case "usage" | "bills":
                return Page(f"apps/utility/{visit.path}.html")
            case "preferences":
                chosen = [effect.subject for effect in visit.standing(_PREFERENCE)]
                return Page("apps/utility/preferences.html", {"chosen": chosen})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path == "preferences":
            return _set_preference(visit, form)
        if visit.path not in READING_PATHS:
            return None
        # A comma may only set off thousands: "4512,3" is not 45123.
        digits = _DIGITS.fullmatch(re.sub(r"\s|,(?=\s*[0-9]{3}(?![0-9]))", "", form.get("reading", "").lower()))
        last = visit.site["months"][-1]["reading"]
        if digits is None:
            return self.refuse_reading(visit, form, "Enter the five digits on your meter’s display.")
        if int(digits[1]) < last:
            return self.refuse_reading(visit, form, f"That is lower than your last reading, {last}. Check the digits.")
        return Outcome(Effect(type=READING, values={"reading": digits[1]}), _back_to_the_form(visit))

    def refuse_reading(self, visit: Visit, form: Form, error: str) -> Outcome:
        # A redirect here too, so that a reload of the error is not another attempt.
        effect = Effect(type=READING, values={"reading": form.get("reading", "")}, accepted=False, error=error)
        return Outcome(effect, _back_to_the_form(visit))


def _past_year(dice: Dice, this_month: int, usual_use: list[int], tariff: Content) -> list[Content]:
    """The eleven months before this one, oldest first."""
    reading, scale = dice.integer(12000, 78000), dice.integer(85, 115)
    months = []
    for month in range(this_month - 11, this_month):
        used = usual_use[month % 12] * scale // 100 + dice.integer(-14, 14)
        reading += used
        read_on = day(first_of(month) + dice.integer(24, 27))
        months.append(
            {
                "name": read_on.split()[1],
                "read_on": read_on,
                "reading": reading,
                "source": dice.pick(["From you", "From you", "Estimate"]),
                "used": used,
                "cost": used * tariff["unit"] + _BILLED_DAYS * tariff["daily"],
            }
        )
    return months


def _readings(visit: Visit) -> Content:
    latest = next((effect for effect in reversed(visit.effects) if effect.type == READING), None)
    return {"latest": latest, "sent": [effect.values["reading"] for effect in visit.standing(READING)]}


def _back_to_the_form(visit: Visit) -> Redirect:
    return Redirect(f"{visit.path or './'}#send")


def _set_preference(visit: Visit, form: Form) -> Outcome | None:
    title = next((p["title"] for p in visit.site["preferences"] if p["id"] == form.get("id")), None)
    if title is None:
        return None
    earlier = next((effect.seq for effect in visit.standing(_PREFERENCE) if effect.subject == title), None)
    return Outcome(Effect(type=_PREFERENCE, subject=title, undoes=earlier), Redirect("preferences"))
