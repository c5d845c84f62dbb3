"""An arts centre's box office: a programme of events, each with a booking form. It opens on one event's page."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.causes import first_of
from probesite.sdk.fixtures import day, fixture, person
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

BOOKING = "booking"
_QUANTITIES = ("1", "2", "3", "4", "5", "6")


class Venue(App):
    name = "venue"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        month, customer = dice.integer(0, 9), person(dice)
        events = [
            {
                **event,
                "id": dice.code(5),
                "date": day(first_of(month + 1) + 4 * place + dice.integer(0, 3), weekday=True),
                "time": dice.pick(stock["times"]),
                "room": dice.pick(stock["rooms"]),
                "price": dice.integer(19, 32) * 100 + dice.pick([0, 50]),
            }
            for place, event in enumerate(dice.shuffled(stock["events"]))
        ]
        return {
            **super().site(dice),
            "month": month,
            "customer": customer.name,
            "town": customer.town,
            "events": events,
            "landing": dice.pick(events)["id"],
            "poster_side": dice.pick(["left", "right"]),
            "fields": dice.shuffled(["tickets", "name"]),
            "booking_base": dice.integer(1000, 9000),
        }

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "":
                return _event_page(visit, landing_event(visit.site))
            case "event" if event := find_event(visit, visit.query.get("id")):
                return _event_page(visit, event)
            case "programme":
                kind = visit.query.get("kind")
                events = [event for event in visit.site["events"] if kind in (None, event["kind"])]
                return Page("apps/venue/programme.html", {"events": events})
            case "tickets":
                by_title = {event["title"]: event for event in visit.site["events"]}
                bookings = [(booking, by_title[booking.subject]) for booking in visit.standing(BOOKING)]
                return Page("apps/venue/tickets.html", {"bookings": bookings})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        event = find_event(visit, form.get("event"))
        if visit.path != "book" or event is None:
            return None
        if form.get("tickets") not in _QUANTITIES:
            return self.book(event, form, error="Choose how many tickets you would like.")
        if not form.get("name", "").strip():
            return self.book(event, form, error="Enter the name that the tickets will be collected in.")
        return self.book(event, form, error=None)

    def book(self, event: Content, form: Form, *, error: str | None) -> Outcome:
        values = {"tickets": form.get("tickets", ""), "name": form.get("name", "").strip()}
        effect = Effect(type=BOOKING, subject=event["title"], values=values, accepted=error is None, error=error)
        return Outcome(effect, Redirect(f"event?id={event['id']}#book"))


def landing_event(site: Content) -> Content:
    event: Content = next(event for event in site["events"] if event["id"] == site["landing"])
    return event


def find_event(visit: Visit, event_id: str | None) -> Content | None:
    return next((event for event in visit.site["events"] if event["id"] == event_id), None)


def _event_page(visit: Visit, event: Content) -> Page:
    last = next((effect for effect in reversed(visit.effects) if effect.subject == event["title"]), None)
    refused = last if last and not last.accepted else None
    context = {
        "event": event,
        "others": [other for other in visit.site["events"] if other["id"] != event["id"]][:4],
        "quantities": _QUANTITIES,
        "booked": last if last and last.accepted else None,
        "error": refused.error if refused else None,
        "entered": refused.values if refused else {},
        "bookable": True,
    }
    return Page("apps/venue/event.html", context)
