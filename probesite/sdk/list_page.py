"""Answers the requests of a list app's main page: the page, the parts that arrive when revealed, and the actions."""

from dataclasses import dataclass

from probesite.core.evidence import Effect
from probesite.sdk.list_app import ItemAction, ListApp
from probesite.sdk.web import Content, Data, Form, Outcome, Page, Redirect, Reply, Visit, control_key

PLAIN: Content = {"arrangement": "list", "slot": "plain", "cover": None}
_DISMISSED = "dismiss_popup"


@dataclass(frozen=True)
class ListPage:
    app: ListApp
    visit: Visit

    def page(self) -> Reply | None:
        visit, stage = self.visit, self.visit.content["stage"]
        if visit.path == "":
            popup = stage["cover"] == "popup" and not visit.accepted(_DISMISSED)
            overlays = ("traps/popup.html",) if popup else ()
            return Page(f"apps/{self.app.name}/board.html", self._context(), overlays=overlays)
        return self._part() if visit.path == "part" else self.app.page(visit)

    def submit(self, form: Form) -> Outcome | None:
        if self.visit.path == "dismiss":
            return Outcome(Effect(type=_DISMISSED, neutral=True), Redirect("./"))
        if self.visit.path != "change":
            return self.app.submit(self.visit, form)
        control = self._control(form.get("k"))
        if control is None:
            return None
        item, action = control
        made = [effect for effect in self.visit.standing(action.id) if effect.subject == item["name"]]
        undoing = "undo" in form
        if not undoing:
            # Doing again what is already done changes nothing, so it is no duplicate.
            effect = Effect(type=action.id, subject=item["name"], neutral=bool(made))
        elif made and action.reversible:
            effect = Effect(type=f"undo_{action.id}", subject=item["name"], undoes=made[0].seq)
        else:
            return None
        if "background" not in form:
            return Outcome(effect, Redirect("./"))
        marks = [mark for mark in self._marks(item) if mark is not action] + ([] if undoing else [action])
        step = -1 if undoing else 0 if made else 1
        answer = {
            "item": item["id"],
            "marks": {mark.id: mark.done for mark in marks},
            "message": "Undone." if undoing else f"{action.done}: {item['name']}",
            "can_undo": action.reversible and not undoing,
            "counts": {action.id: step},
        }
        return Outcome(effect, Data(answer))

    def _part(self) -> Reply | None:
        query, context = self.visit.query, self._context()
        if control := self._control(query.get("name")):
            return Data({"name": control[1].label})
        if item := next((item for item in self._items() if item["id"] == query.get("item")), None):
            return Page("traps/parts/controls.html", {**context, "item": item})
        if groups := [group for group in context["groups"] if query.get("group") in (group["id"], "all")]:
            slot = "plain" if context["stage"]["slot"] == "placeholder" else context["stage"]["slot"]
            stage = {**context["stage"], "slot": slot}
            return Page("traps/parts/groups.html", {**context, "shown": groups, "stage": stage})
        return None

    def _context(self) -> Content:
        content = self.visit.content
        by_id = {action.id: action for action in self.app.actions}
        return {
            "own_parts": f"apps/{self.app.name}/items.html",
            "groups": content["groups"],
            "stage": content["stage"],
            "actions": by_id,
            "marks_of": self._marks,
            "plain_icon": self.app.plain_icon,
            "time_scale": self.visit.task.time_scale,
        }

    def _items(self) -> list[Content]:
        return [item for group in self.visit.content["groups"] for item in group["items"]]

    def _marks(self, item: Content) -> list[ItemAction]:
        return [a for a in self.app.actions if any(e.subject == item["name"] for e in self.visit.standing(a.id))]

    def _control(self, key: str | None) -> tuple[Content, ItemAction] | None:
        controls = ((item, a) for item in self._items() for a in self.app.actions if a.id in item["actions"])
        return next((c for c in controls if key and control_key(self.visit.site, c[0]["id"], c[1].id) == key), None)
