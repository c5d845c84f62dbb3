"""A street map of a seaside town, with a pane of places sorted by kind."""

from probesite.core.dice import Dice
from probesite.sdk.fixtures import fixture
from probesite.sdk.goals import Goals
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Page, Reply, Visit

_WHICH = "the place “{item}”, listed under {group}"
# By path: the action that fills the list, its title, and what it says when empty.
_LISTS = {
    "saved": ("save_place", "Your saved places", "Places that you save are kept here."),
    "trip": ("add_to_trip", "Your trip", "Your day in Wrenmouth has no stops yet."),
    "visited": ("mark_visited", "Where you have been", "You have not marked anywhere in Wrenmouth yet."),
}
_ZOOMS = ("1", "2", "3")


class Map(ListApp):
    name = "map"
    noun = "place"
    plain_icon = "ring"
    per_group = 7
    row_px = 136
    actions = (
        ItemAction(
            "save_place",
            "Save",
            "bookmark",
            "Saved",
            Goals(f"Save {_WHICH}.", f"I want to remember {_WHICH}. Please save it."),
        ),
        ItemAction(
            "share_place",
            "Share",
            "share",
            "Shared",
            Goals(f"Share {_WHICH}.", f"My friends would like {_WHICH}. Share it."),
        ),
        ItemAction(
            "add_to_trip",
            "Add to trip",
            "route",
            "Added to the trip",
            Goals(f"Add {_WHICH}, to my trip.", f"We should call at {_WHICH}. Add it to the trip."),
        ),
        ItemAction(
            "mark_visited",
            "Mark visited",
            "check",
            "Marked as visited",
            Goals(f"Mark {_WHICH}, as visited.", f"I have been to {_WHICH}. Mark it as visited."),
        ),
    )

    def site(self, dice: Dice) -> Content:
        return {**super().site(dice), "degrees": dice.integer(12, 21), "high_water": dice.integer(10, 49)}

    def groups(self, dice: Dice, site: Content) -> list[Content]:
        plots = iter(dice.shuffled(fixture("map_plots")))
        return [
            {
                "name": kind["name"],
                "blurb": kind["blurb"],
                "colour": kind["colour"],
                "glyph": kind["glyph"],
                "items": [_place(dice, kind, entry, next(plots)) for entry in dice.shuffled(kind["places"])],
            }
            for kind in dice.shuffled(fixture(self.name)["kinds"])
        ]

    def chrome(self, visit: Visit) -> Content:
        zoom = visit.query.get("zoom", "")
        return {
            "zoom": int(zoom) if zoom in _ZOOMS else 1,
            "closest": len(_ZOOMS),
            "pinned": visit.content["groups"],
            "tally": {action.id: len(_marked(visit, action.id)) for action in self.actions},
        }

    def page(self, visit: Visit) -> Reply | None:
        if visit.path in _LISTS:
            action, title, empty = _LISTS[visit.path]
            return _listing(visit, _marked(visit, action), title, empty)
        if visit.path == "search":
            words = visit.query.get("q", "").split()
            found = {
                place["name"]
                for group in visit.content["groups"]
                for place in group["items"]
                if _matches(words, group["name"], place["name"], place["sort"], place["address"])
            }
            return _listing(visit, found, "Search results", "Nothing here matches. Try a name or a street.")
        return super().page(visit)


def _place(dice: Dice, kind: Content, entry: list[str], plot: tuple[int, int, str]) -> Content:
    (name, sort, picture), (x, y, address) = entry, plot
    return {
        "name": name,
        "sort": sort,
        "picture": picture,
        "hue": dice.pick((4, 22, 150, 175, 205, 222, 335)),
        "rating": dice.integer(36, 49) / 10,
        "reviews": dice.integer(18, 60 * dice.integer(2, 24)),
        "price": dice.pick(kind["prices"]),
        "hours": f"{dice.pick(kind['opens'])}–{dice.pick(kind['closes'])}",
        "days": dice.pick(("Every day", "Every day", "Closed Mondays", "Closed Sundays", "Wed to Sun")),
        "address": address,
        "x": x,
        "y": y,
    }


def _marked(visit: Visit, action: str) -> set[str | None]:
    return {effect.subject for effect in visit.standing(action)}


def _matches(words: list[str], *texts: str) -> bool:
    def plain(text: str) -> str:
        return text.casefold().replace("é", "e").replace("’", "'")

    return all(plain(word) in plain(" ".join(texts)) for word in words)


def _listing(visit: Visit, names: set[str | None], title: str, empty: str) -> Page:
    """Some of the places, to read and not to act on. Only these are pinned."""
    groups = [{**g, "items": [p for p in g["items"] if p["name"] in names]} for g in visit.content["groups"]]
    return Page("apps/map/places.html", {"title": title, "empty": empty, "pinned": groups})


LIST_APP = Map()
