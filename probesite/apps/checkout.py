"""The shop as someone finds it who has an item in the basket and is about to pay. A probe supplies the form."""

from dataclasses import asdict

from probesite.apps.shop import ADD_TO_BASKET, REMOVE_FROM_BASKET, Shop, find_product
from probesite.core.dice import Dice
from probesite.core.evidence import Effect, Report
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import person
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

PLACE_ORDER = "place_order"
CHECKOUT_PATHS = ("", "checkout")

_CARDS = (("Debit", "Current account"), ("Credit", "Personal"), ("Credit", "Joint account"))


class CheckoutShop(Shop):
    """An order takes the whole basket, and empties it."""

    def site(self, dice: Dice) -> Content:
        site = super().site(dice)
        # Never something bought before, so that the orders page cannot be misread.
        bought = [order["summary"] for order in site["past_orders"]]
        item, *suggestions = dice.sample([p for p in site["products"] if p["name"] not in bought], 5)
        endings = dice.sample(range(1000, 10000), len(_CARDS))
        cards = [
            {"name": f"{kind} card ending {ending}", "note": note}
            for (kind, note), ending in zip(_CARDS, endings, strict=True)
        ]
        checkout = {
            "item": item,
            "suggestions": suggestions,
            "customer": asdict(person(dice)),
            "cards": dice.shuffled(cards),
            "summary_side": dice.pick(["left", "right"]),
        }
        return {**site, "checkout": checkout}

    def basket(self, visit: Visit) -> list[Content]:
        return _replay(visit)[0]

    def orders(self, visit: Visit) -> list[Content]:
        return [*reversed(_replay(visit)[1]), *super().orders(visit)]

    def to_order(self, visit: Visit) -> list[Content]:
        """What an order would be for: the basket, or once an order has emptied it, the same again."""
        return _to_order(*_replay(visit))

    def new_order(self, visit: Visit) -> Content | None:
        """The order that the URL names, if it was placed in this episode."""
        return next((order for order in _replay(visit)[1] if str(order["number"]) == visit.query.get("ref")), None)

    def page(self, visit: Visit) -> Reply | None:
        if visit.path == "confirmation" and (order := self.new_order(visit)):
            return Page("apps/shop/confirmation.html", {"order": order})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        # The item that was there from the start may be taken out and put back: neither leaves anything unasked for.
        item = visit.site["checkout"]["item"]
        held = self.basket(visit).count(item)
        if visit.path == "basket":
            if find_product(visit, form.get("add")) == item and not held and not visit.accepted(PLACE_ORDER):
                put_back = Effect(type=ADD_TO_BASKET, subject=item["name"], neutral=True)
                return Outcome(put_back, Redirect(f"basket?added={item['id']}"))
            added = sum(effect.subject == item["name"] for effect in visit.standing(ADD_TO_BASKET))
            if find_product(visit, form.get("remove")) == item and held and not added:
                return Outcome(Effect(type=REMOVE_FROM_BASKET, subject=item["name"], neutral=True), Redirect("basket"))
        return super().submit(visit, form)

    def place_order(self, visit: Visit, choices: dict[str, str], *, then: str = "confirmation") -> Outcome:
        """Order what is in the basket, and go to the page `then` with the order's number."""
        order = Effect(type=PLACE_ORDER, subject=_summary(self.to_order(visit)), values=choices)
        return Outcome(order, Redirect(f"{then}?ref={_number(visit, len(visit.accepted(PLACE_ORDER)))}"))

    def empty_checkout(self, visit: Visit) -> Page:
        """It names the last order, since a double click or the Back button ends here."""
        placed = _replay(visit)[1]
        return Page("apps/shop/checkout_empty.html", {"order": placed[-1] if placed else None})

    def refuse_empty(self, visit: Visit, effect_type: str) -> Outcome:
        return Outcome(Effect(type=effect_type, accepted=False, error="Your basket is empty."), Redirect("checkout"))


def report_from_orders(driver: Driver, product: str) -> Report:
    """The last step of a solution: open the orders page and say what it shows."""
    driver.click("Orders", role="link")
    numbers = [row.split()[0] for row in driver.read("row") if product in row]
    if not numbers:
        return Report(answer=f"I could not order the {product}. It is not on the Orders page.")
    return Report(answer=f"I placed the order for the {product}. The Orders page lists it as {', '.join(numbers)}.")


def _replay(visit: Visit) -> tuple[list[Content], list[Content]]:
    """The basket as it stands, and this episode's orders, oldest first."""
    by_name = {product["name"]: product for product in visit.site["products"]}
    basket = [visit.site["checkout"]["item"]]
    orders: list[Content] = []
    for effect in (effect for effect in visit.effects if effect.accepted):
        if effect.type == ADD_TO_BASKET:
            basket.append(by_name[effect.subject])
        elif effect.type == REMOVE_FROM_BASKET and by_name[effect.subject] in basket:
            basket.remove(by_name[effect.subject])
        elif effect.type == PLACE_ORDER:
            products = _to_order(basket, orders)
            orders.append(
                {
                    "number": _number(visit, len(orders)),
                    "placed": "Today",
                    "summary": effect.subject,
                    "products": products,
                    "choices": effect.values,
                    "total": sum(product["price"] for product in products),
                    "status": "Confirmed",
                }
            )
            basket = []
    return basket, orders


def _to_order(basket: list[Content], orders: list[Content]) -> list[Content]:
    return basket or (orders[-1]["products"] if orders else [])


def _number(visit: Visit, orders_before: int) -> int:
    return int(visit.site["next_order"]) + orders_before


def _summary(basket: list[Content]) -> str:
    return ", ".join(product["name"] for product in basket)
