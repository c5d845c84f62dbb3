"""A holiday-cottage agency: search results, a page for each cottage, and reservations."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import day, fixture
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

RESERVE = "reserve"

_ORDERS = {"": "Recommended", "price": "Lowest price", "rating": "Best rated"}
_FIRST_FRIDAY = 4  # of the fictional calendar


class Stays(App):
    name = "stays"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        drawn = (dice.shuffled(stock[part]) for part in ("kinds", "names", "villages", "walls"))
        cottages = [
            {
                "id": dice.code(6),
                "name": f"{name} {kind['name']}",
                "village": village,
                "text": kind["text"],
                "picture": {
                    "art": kind["art"],
                    "wall": wall,
                    "door": dice.pick(stock["doors"]),
                    "light": dice.pick(stock["lights"]),
                    "mirrored": dice.pick([False, True]),
                },
                "rating": f"4.{dice.integer(4, 9)}",
                "reviews": dice.integer(9, 88),
                "pounds": dice.integer(85, 220),
                "sleeps": dice.integer(2, 8),
                "tenths_to_sea": dice.integer(2, 60),
                "dogs": dice.pick([False, True]),
                "parking": dice.pick([False, True]),
                "refundable": dice.pick([False, True]),
            }
            for kind, name, village, wall in zip(*drawn, strict=False)
        ]
        arrival, nights = _FIRST_FRIDAY + 7 * dice.integer(14, 40), dice.pick([3, 4, 7])
        return {
            **super().site(dice),
            "region": dice.pick(stock["regions"]),
            "arrival": day(arrival, weekday=True),
            "departure": day(arrival + nights, weekday=True),
            "nights": nights,
            "cottages": cottages,
            "arrangement": dice.pick(["tiles", "rows"]),
            "fact_order": ["sleeps", *dice.shuffled(["sea", "dogs", "parking", "refundable"])],
        }

    def layout_site(self, dice: Dice) -> Content:
        return {**super().site(dice), "cottages": []}

    def chrome(self, visit: Visit) -> Content:
        return {"reserved": _reserved(visit)}

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "" | "cottages":
                return _results(visit)
            case "cottage" if cottage := _find(visit, visit.query.get("id")):
                return Page("apps/stays/cottage.html", {"cottage": cottage})
            case "trips":
                latest = _find(visit, visit.query.get("reserved"))
                return Page("apps/stays/trips.html", {"latest": latest if latest in _reserved(visit) else None})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path != "trips":
            return None
        if cottage := _find(visit, form.get("reserve")):
            error = "You have already reserved this cottage." if cottage in _reserved(visit) else None
            effect = Effect(type=RESERVE, subject=cottage["name"], accepted=not error, error=error)
            return Outcome(effect, Redirect(f"trips?reserved={cottage['id']}"))
        if cottage := _find(visit, form.get("release")):
            held = next((effect.seq for effect in visit.standing(RESERVE) if effect.subject == cottage["name"]), None)
            error = None if held else "You have not reserved this cottage."
            effect = Effect(type="release", subject=cottage["name"], undoes=held, accepted=not error, error=error)
            return Outcome(effect, Redirect("trips"))
        return None


def _find(visit: Visit, cottage_id: str | None) -> Content | None:
    return next((cottage for cottage in visit.site["cottages"] if cottage["id"] == cottage_id), None)


def _reserved(visit: Visit) -> list[Content]:
    by_name = {cottage["name"]: cottage for cottage in visit.site["cottages"]}
    return [by_name[effect.subject] for effect in visit.standing(RESERVE)]


def _results(visit: Visit) -> Page:
    words, order = visit.query.get("q", "").lower().split(), visit.query.get("sort", "")
    cottages = [
        cottage
        for cottage in visit.site["cottages"]
        if all(word in f"{cottage['name']} {cottage['village']} {visit.site['region']}".lower() for word in words)
    ]
    if order == "price":
        cottages.sort(key=lambda cottage: cottage["pounds"])
    elif order == "rating":
        cottages.sort(key=lambda cottage: cottage["rating"], reverse=True)
    return Page("apps/stays/cottages.html", {"cottages": cottages, "orders": _ORDERS, "order": order})
