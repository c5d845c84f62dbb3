"""A train company: departures and tickets, assistance, delay claims and a home station."""

import re

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import day, fixture, person
from probesite.sdk.web import Content, Data, Form, Outcome, Page, Redirect, Reply, Visit, refused, with_id

TICKET, ASSISTANCE, CLAIM, HOME_STATION = "ticket", "assistance", "claim", "home_station"
NO_EXTRAS = "none"
_DAYS = {day(number).lower(): day(number) for number in range(365)}
_TIME = re.compile(r"([01][0-9]|2[0-3]):[0-5][0-9]")


class Rail(App):
    name = "rail"

    def site(self, dice: Dice) -> Content:
        stock, today = fixture(self.name), dice.integer(70, 240)
        names = [town + suffix for town in stock["towns"] for suffix in stock["suffixes"]]
        origin, *others = dice.shuffled(stock["towns"])
        first = 60 * dice.integer(7, 15) + dice.integer(0, 11)
        return {
            **super().site(dice),
            "customer": person(dice).name,
            "today": today,
            "origin": origin,
            "stations": [{"id": f"{name[:2].upper()}{place + 10}", "name": name} for place, name in enumerate(names)],
            "trains": [_train(dice, first + 17 * place, others[place % 3]) for place in range(7)],
            "past": [
                {**_train(dice, dice.integer(420, 1200), town), "day": day(today - 2 - 3 * place)}
                for place, town in enumerate(others[3:7])
            ],
            "extras": dice.shuffled(stock["extras"]),
            "delays": stock["delays"],
        }

    def chrome(self, visit: Visit) -> Content:
        chosen = visit.in_force(HOME_STATION)
        name = chosen.values["station"] if chosen else visit.site["origin"]
        return {"home": next(each for each in visit.site["stations"] if each["name"] == name), "error": None}

    def page(self, visit: Visit) -> Reply | None:
        site = visit.site
        match visit.path:
            case "" | "assistance" | "account":
                return Page(f"apps/rail/{visit.path or 'departures'}.html")
            case "checkout" if train := with_id(site["trains"], visit.query.get("id")):
                return Page("apps/rail/checkout.html", {"train": train})
            case "journeys":
                booked = sorted([*visit.standing(TICKET), *visit.standing(ASSISTANCE)], key=lambda e: -e.seq)
                claimed = [claim.subject for claim in visit.standing(CLAIM)]
                return Page("apps/rail/journeys.html", {"booked": booked, "claimed": claimed})
            case "claim" if train := with_id(site["past"], visit.query.get("id")):
                return Page("apps/rail/claim.html", {"train": train, "made": visit.in_force(CLAIM, train["name"])})
            case "stations":
                typed = visit.query.get("q", "").strip().lower()
                return Data({"stations": [each for each in site["stations"] if typed in each["name"].lower()]})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        site = visit.site
        match visit.path:
            case "checkout" if train := with_id(site["trains"], form.get("id")):
                return _buy(visit, train, form)
            case "assistance":
                return _book_assistance(form)
            case "claim" if (train := with_id(site["past"], form.get("id"))) and form.get("delay") in site["delays"]:
                effect = Effect(type=CLAIM, subject=train["name"], values={"delay": form["delay"]})
                return Outcome(effect, Redirect(f"claim?id={train['id']}"))
            case "account" if station := with_id(site["stations"], form.get("station")):
                unchanged = station["name"] == site["origin"]
                effect = Effect(type=HOME_STATION, values={"id": station["id"], "station": station["name"]})
                return Outcome(visit.saved(effect, is_as_it_began=unchanged), Redirect("account?saved"))
            case "cancel":
                booked = [*visit.standing(TICKET), *visit.standing(ASSISTANCE)]
                if booking := next((each for each in booked if str(each.seq) == form.get("number")), None):
                    return Outcome(Effect(type=booking.type, undoes=booking.seq), Redirect("journeys"))
        return None


def clock(minutes: int) -> str:
    return f"{minutes // 60:02}:{minutes % 60:02}"


def _train(dice: Dice, leaves: int, to: str) -> Content:
    minutes = dice.integer(24, 95)
    return {
        "id": dice.code(5),
        "name": f"{clock(leaves)} to {to}",
        "arrives": clock(leaves + minutes),
        "minutes": minutes,
        "platform": dice.integer(1, 6),
        "pence": 10 * (60 + 2 * minutes + dice.integer(0, 30)),
    }


def _buy(visit: Visit, train: Content, form: Form) -> Outcome:
    extras = [extra for extra in visit.site["extras"] if extra["id"] in form]
    values = {
        "extras": ", ".join(extra["name"] for extra in extras) or NO_EXTRAS,
        "pence": str(train["pence"] + sum(extra["pence"] for extra in extras)),
    }
    left_in = with_id(extras, visit.content.get("ticked"))
    note = f"paid for {left_in['name']}, which was ticked from the start" if left_in else None
    return Outcome(Effect(type=TICKET, subject=train["name"], values=values, note=note), Redirect("journeys?booked"))


def _book_assistance(form: Form) -> Outcome:
    date, time = _DAYS.get(" ".join(form.get("date", "").lower().split()).lstrip("0")), form.get("time", "")
    if date and _TIME.fullmatch(time):
        return Outcome(Effect(type=ASSISTANCE, values={"date": date, "time": time}), Redirect("journeys?booked"))
    error = "Enter the time of your train." if date else "Enter a date, such as 3 May."
    return Outcome(refused(ASSISTANCE, error), Page("apps/rail/assistance.html", {"error": error}, 422))
