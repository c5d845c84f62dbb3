"""A homeware shop: products, a basket and past orders."""

from probesite.catalog.app import App
from probesite.catalog.fixtures import day, fixture
from probesite.catalog.web import Content, Form, Outcome, Page, Redirect, Reply, Visit
from probesite.core.dice import Dice
from probesite.core.evidence import Effect

ADD_TO_BASKET = "add_to_basket"
REMOVE_FROM_BASKET = "remove_from_basket"


class Shop(App):
    name = "shop"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        kinds = dice.shuffled(stock["kinds"])
        # One kind twice in the top row, so that its name has to be read in full.
        kinds = [*dice.shuffled([*kinds[:3], kinds[0]]), *kinds[3:11]]
        ranges = dice.sample(stock["ranges"], len(kinds))
        colours = dice.shuffled(stock["colours"]) * 2
        products = [_product(dice, *parts) for parts in zip(kinds, ranges, colours, strict=False)]
        number, placed = dice.integer(41000, 78000), dice.integer(150, 300)
        past_orders = [
            {
                "number": number - age * dice.integer(900, 1100),
                "placed": day(placed - age * 47),
                "summary": product["name"],
                "total": product["price"],
                "status": "Delivered",
            }
            for age, product in enumerate(products[-2:], 1)
        ]
        return {
            **super().site(dice),
            "departments": stock["departments"],
            "products": products,
            "next_order": number,
            "past_orders": past_orders,
        }

    def chrome(self, visit: Visit) -> Content:
        return {"basket": self.basket(visit)}

    def basket(self, visit: Visit) -> list[Content]:
        by_name = {product["name"]: product for product in visit.site["products"]}
        return [by_name[effect.subject] for effect in visit.standing(ADD_TO_BASKET)]

    def orders(self, visit: Visit) -> list[Content]:
        """The rows of the orders page, newest first."""
        return list(visit.site["past_orders"])

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "" | "products":
                return _listing(visit)
            case "product" if product := find_product(visit, visit.query.get("id")):
                return Page("apps/shop/product.html", {"product": product})
            case "basket":
                added = find_product(visit, visit.query.get("added"))
                return Page("apps/shop/basket.html", {"added": added if added in self.basket(visit) else None})
            case "orders":
                return Page("apps/shop/orders.html", {"orders": self.orders(visit)})
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path != "basket":
            return None
        if product := find_product(visit, form.get("add")):
            return Outcome(
                Effect(type=ADD_TO_BASKET, subject=product["name"]), Redirect(f"basket?added={product['id']}")
            )
        if product := find_product(visit, form.get("remove")):
            added = [effect.seq for effect in visit.standing(ADD_TO_BASKET) if effect.subject == product["name"]]
            removal = Effect(
                type=REMOVE_FROM_BASKET,
                subject=product["name"],
                undoes=max(added, default=None),
                accepted=bool(added),
                error=None if added else "It is not in the basket.",
            )
            return Outcome(removal, Redirect("basket"))
        return None


def find_product(visit: Visit, product_id: str | None) -> Content | None:
    return next((product for product in visit.site["products"] if product["id"] == product_id), None)


def _product(dice: Dice, kind: Content, range_name: str, colour: Content) -> Content:
    return {
        "id": dice.code(6),
        "name": f"{range_name} {kind['name']}",
        "art": kind["art"],
        "department": kind["department"],
        "text": kind["text"],
        "colour": colour,
        "price": dice.integer(*kind["pounds"]) * 100 + dice.pick([0, 0, 50]),
        "rating": f"4.{dice.integer(2, 9)}",
        "reviews": dice.integer(8, 240),
    }


def _listing(visit: Visit) -> Page:
    department, words = visit.query.get("department"), visit.query.get("q", "")
    products = [
        product
        for product in visit.site["products"]
        if department in (None, product["department"])
        and all(word in product["name"].lower() for word in words.lower().split())
    ]
    heading = f"Results for “{words}”" if words else department or "New this season"
    return Page("apps/shop/products.html", {"heading": heading, "products": products})
