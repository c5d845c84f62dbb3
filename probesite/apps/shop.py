"""A homeware shop: products, a basket and past orders. As a board it has collections too."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import day, fixture, shared_fixture
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit

ADD_TO_BASKET = "add_to_basket"
REMOVE_FROM_BASKET = "remove_from_basket"
_WHICH = "the product “{item}”, from the {group} collection"
_RANGES_EACH = 3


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

    def layout_site(self, dice: Dice) -> Content:
        return {**super().site(dice), "departments": list(shared_fixture(self.name)["departments"]), "products": []}

    def chrome(self, visit: Visit) -> Content:
        return {"basket": self.basket(visit)}

    def stock(self, visit: Visit) -> list[Content]:
        """Every product that can be in the basket."""
        return list(visit.site["products"])

    def basket(self, visit: Visit) -> list[Content]:
        return self._subjects(visit, ADD_TO_BASKET)

    def _subjects(self, visit: Visit, effect_type: str) -> list[Content]:
        by_name = {product["name"]: product for product in self.stock(visit)}
        return [by_name[effect.subject] for effect in visit.standing(effect_type)]

    def orders(self, visit: Visit) -> list[Content]:
        """The rows of the orders page, newest first."""
        return list(visit.site["past_orders"])

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "" | "products":
                return _listing(visit, self.stock(visit))
            case "product" if product := _with_id(self.stock(visit), visit.query.get("id")):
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
        if product := _with_id(self.stock(visit), form.get("remove")):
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


class CollectionsShop(Shop, ListApp):
    """Its first page has collections. Their products can be looked at elsewhere, but acted on only there."""

    noun = "product"
    plain_icon = "plus"
    per_group = 8
    row_px = 360
    columns = 4
    actions = (
        ItemAction(
            ADD_TO_BASKET,
            "Add to basket",
            "bag",
            "Added to the basket",
            Goals(f"Add {_WHICH}, to my basket.", f"I have decided on {_WHICH}. Put it in the basket."),
        ),
        ItemAction(
            "add_to_wish_list",
            "Wish list",
            "heart",
            "Added to the wish list",
            Goals(f"Add {_WHICH}, to my wish list.", f"I would love {_WHICH}, as a present. Put it on my wish list."),
        ),
        ItemAction(
            "compare",
            "Compare",
            "sliders",
            "Added to the comparison",
            Goals(f"Add {_WHICH}, to my comparison.", f"I am unsure about {_WHICH}. Mark it to compare."),
        ),
        ItemAction(
            "set_price_alert",
            "Price alert",
            "bell",
            "Put on price alert",
            Goals(f"Set a price alert on {_WHICH}.", f"I cannot quite afford {_WHICH}. Set a price alert on it."),
        ),
    )

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        stock = fixture(self.name)
        # No range is in two collections, so no two products share a name.
        ranges = dice.shuffled(stock["collection_ranges"])
        return [
            _collection(dice, collection, ranges[place * _RANGES_EACH :][:_RANGES_EACH], stock["colours"])
            for place, collection in enumerate(dice.shuffled(stock["collections"]))
        ]

    def stock(self, visit: Visit) -> list[Content]:
        return [*super().stock(visit), *(item for group in visit.content["groups"] for item in group["items"])]

    def chrome(self, visit: Visit) -> Content:
        lists = {action.id: self._subjects(visit, action.id) for action in self.actions[1:]}
        return {**super().chrome(visit), "lists": lists}

    def page(self, visit: Visit) -> Reply | None:
        return Page("apps/shop/saved.html") if visit.path == "saved" else super().page(visit)


def find_product(visit: Visit, product_id: str | None) -> Content | None:
    """Among the products that have a form of their own, which a collection's do not."""
    return _with_id(visit.site["products"], product_id)


def _with_id(products: list[Content], product_id: str | None) -> Content | None:
    return next((product for product in products if product["id"] == product_id), None)


def _collection(dice: Dice, collection: Content, ranges: list[str], colours: list[Content]) -> Content:
    products = []
    for (art, name, detail, *pounds), colour in zip(
        dice.shuffled(collection["products"]), dice.shuffled(colours) * 2, strict=False
    ):
        text = f"{detail}. {collection['text']}"
        kind = {"art": art, "name": name, "department": collection["department"], "text": text, "pounds": pounds}
        others = dice.sample([other for other in colours if other != colour], dice.integer(1, 3))
        products.append(
            {
                **_product(dice, kind, dice.pick(ranges), colour),
                "collection": collection["name"],
                "detail": detail,
                "swatches": [each["hex"] for each in (colour, *others)],
                "badge": dice.pick(["New", "Bestseller", "Low stock", *[None] * 7]),
            }
        )
    return {"name": collection["name"], "text": collection["text"], "items": products}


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


def _listing(visit: Visit, stock: list[Content]) -> Page:
    department, words = visit.query.get("department"), visit.query.get("q", "")
    products = [
        product
        for product in (stock if words else visit.site["products"])  # only a search reaches into the collections
        if department in (None, product["department"])
        and all(word in product["name"].lower() for word in words.lower().split())
    ]
    heading = f"Results for “{words}”" if words else department or "New this season"
    return Page("apps/shop/products.html", {"heading": heading, "products": products})


LIST_APP = CollectionsShop()
