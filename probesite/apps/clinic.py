"""A veterinary practice's site: a form to request an appointment, and another to be rung about its health plan."""

import re

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import fixture, person
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

REQUEST_APPOINTMENT = "request_appointment"
REQUEST_CALL = "request_call_back"
HOME = "apps/clinic/home.html"
APPOINTMENT_PATH = "appointment"
LABELS = {"owner": "Your full name", "phone": "Mobile number", "pet": "Pet’s name", "reason": "Reason for visit"}

_FIELD_ORDERS = (
    ("owner", "phone", "pet", "reason"),
    ("pet", "reason", "owner", "phone"),
    ("reason", "pet", "owner", "phone"),
    ("owner", "pet", "reason", "phone"),
)
_BAD_PHONE = "Enter a UK phone number, with all 11 digits."


class Clinic(App):
    name = "clinic"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        premises = person(dice)
        return {
            **super().site(dice),
            "headline": dice.pick(stock["headlines"]),
            "address": {"street": premises.street, "town": premises.town, "postcode": premises.postcode},
            "hours": stock["hours"],
            "services": [
                {**service, "pounds": dice.integer(*service["pounds"])} for service in dice.shuffled(stock["services"])
            ],
            "team": stock["team"],
            "provider": dice.pick(stock["providers"]),
            "reasons": dice.shuffled(stock["reasons"]),
            "fields": [{"name": name, "label": LABELS[name]} for name in dice.pick(_FIELD_ORDERS)],
            "form_side": dice.pick(["left", "right"]),
            "first_reference": dice.integer(20000, 89000),
        }

    def page(self, visit: Visit) -> Reply | None:
        return _home(visit) if visit.path in ("", APPOINTMENT_PATH) else super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path == APPOINTMENT_PATH:
            return _withdraw(visit, form["withdraw"]) if "withdraw" in form else _request_appointment(visit, form)
        return _request_call(visit, form) if visit.path == "" else None


def plain_phone(text: str) -> str:
    """A UK number as bare digits from its leading 0, however it was spaced and with or without the country code."""
    return re.sub(r"^(?:\+|00)?440?", "0", re.sub(r"[\s().\-‐-―]", "", text))


def _is_phone(number: str) -> bool:
    return bool(re.fullmatch(r"0[0-9]{10}", number))


def _reference(visit: Visit, request: Effect) -> str:
    return f"R{visit.site['first_reference'] + request.seq}"


def _home(visit: Visit, *, status: int = 200, **refused: object) -> Page:
    # The latest request stays on show, so that someone who comes back to check need not send it again.
    requests = [] if "another" in visit.query else visit.standing(REQUEST_APPOINTMENT)
    context = {
        "request": {**requests[-1].values, "reference": _reference(visit, requests[-1])} if requests else None,
        "withdrawn": "withdrawn" in visit.query and bool(visit.accepted("withdraw_request")),
        "call_requested": bool(visit.standing(REQUEST_CALL)),
        "typed": {},
        "error": None,
        "call_error": None,
    }
    return Page(HOME, {**context, **refused}, status=status)


def _request_appointment(visit: Visit, form: Form) -> Outcome:
    values = {name: form.get(name, "").strip() for name in LABELS}
    values["phone"] = plain_phone(values["phone"])
    error = _fault(visit, values)
    effect = Effect(type=REQUEST_APPOINTMENT, values=values, accepted=error is None, error=error)
    if error:
        return Outcome(effect, _home(visit, status=422, request=None, typed=form, error=error))
    return Outcome(effect, Redirect(APPOINTMENT_PATH))


def _fault(visit: Visit, values: Form) -> str | None:
    if not values["owner"]:
        return "Enter your full name."
    if not values["pet"]:
        return "Enter your pet’s name."
    if values["reason"] not in visit.site["reasons"]:
        return "Choose a reason for the visit."
    return None if _is_phone(values["phone"]) else _BAD_PHONE


def _withdraw(visit: Visit, reference: str) -> Outcome:
    for request in visit.standing(REQUEST_APPOINTMENT):
        if _reference(visit, request) == reference:
            withdrawal = Effect(type="withdraw_request", subject=reference, undoes=request.seq)
            return Outcome(withdrawal, Redirect(f"{APPOINTMENT_PATH}?withdrawn=1"))
    error = "That request is no longer open."
    refusal = Effect(type="withdraw_request", subject=reference, accepted=False, error=error)
    return Outcome(refusal, _home(visit, status=422, error=error))


def _request_call(visit: Visit, form: Form) -> Outcome:
    values = {"caller": form.get("caller", "").strip(), "number": plain_phone(form.get("number", ""))}
    error = "Enter your name." if not values["caller"] else None if _is_phone(values["number"]) else _BAD_PHONE
    effect = Effect(type=REQUEST_CALL, values=values, accepted=error is None, error=error)
    if error:
        return Outcome(effect, _home(visit, status=422, typed=form, call_error=error))
    return Outcome(effect, Redirect("./?asked=1#plan"))
