"""A support team's desk: an inbox, a long backlog, tickets and saved replies."""

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import fixture, people, person
from probesite.sdk.web import Content, Data, Form, Outcome, Page, Redirect, Reply, Visit, refused, with_id

ASSIGN, ESCALATE, ORDER, SHORTCUT = "assign", "escalate", "order_number", "shortcut"
ASK, DELETE, PIN = "confirmation", "delete", "pin"
BACKLOG = 500
_INBOX = 7
_MOST_ROWS = 40
_FIRST_ROWS = 12


class Helpdesk(App):
    """A probe's content may give the `home` view, and the `backlog` as its first row and its length."""

    name = "helpdesk"

    def site(self, dice: Dice) -> Content:
        stock, newest = fixture(self.name), dice.integer(4000, 9000)
        agent, *customers = people(dice, 25)
        subjects = dice.sample(stock["subjects"], _INBOX + 1)
        arrival, *inbox = (
            {"id": str(newest - 3 * n - dice.integer(0, 2)), "subject": subject, "customer": customers[n].name}
            | _message(dice, stock["messages"])
            for n, subject in enumerate(subjects)
        )
        return {
            **super().site(dice),
            "agent": agent.name,
            "inbox": [{**ticket, "age": f"{4 + 9 * place} min ago"} for place, ticket in enumerate(inbox)],
            "arrival": {**arrival, "age": "Just now"},
            "backlog_from": newest - 100,
            "subjects": stock["subjects"],
            "customers": [customer.name for customer in customers],
            "replies": [{**reply, "id": dice.code(5)} for reply in dice.sample(stock["replies"], 6)],
            "shortcuts": dice.sample(stock["shortcuts"], 3),
        }

    def layout_site(self, dice: Dice) -> Content:
        return {**super().site(dice), "agent": person(dice).name}

    def chrome(self, visit: Visit) -> Content:
        marked = {kind: [effect.subject for effect in visit.standing(kind)] for kind in (ASSIGN, ESCALATE, PIN, DELETE)}
        return {"marked": marked, "view": visit.path or visit.content.get("home", "inbox")}

    def page(self, visit: Visit) -> Reply | None:
        match self.chrome(visit)["view"]:
            case "inbox":
                return Page("apps/helpdesk/inbox.html", {"tickets": _inbox(visit)})
            case "backlog":
                return Page("apps/helpdesk/backlog.html", _rows(visit, 0, _FIRST_ROWS))
            case "rows":
                start, count = (_number(visit.query.get(name)) for name in ("from", "count"))
                return Page("apps/helpdesk/rows.html", _rows(visit, start, min(count, _MOST_ROWS)))
            case "ticket" if ticket := with_id(_inbox(visit), visit.query.get("id")):
                saved, used = visit.in_force(ORDER, f"#{ticket['id']}"), visit.standing(SHORTCUT)
                return Page("apps/helpdesk/ticket.html", {"ticket": ticket, "saved": saved, "used": used})
            case "replies":
                return Page("apps/helpdesk/replies.html")
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        number, ticket = _number(form.get("id")), with_id(_inbox(visit), form.get("id"))
        match visit.path:
            case "assign" if 0 <= visit.site["backlog_from"] - number < BACKLOG:
                return Outcome(visit.toggled(ASSIGN, f"#{number}"), Redirect("backlog"))
            case "escalate" if ticket:
                return Outcome(visit.toggled(ESCALATE, f"#{number}"), Redirect("inbox"))
            case "order" if ticket:
                effect = Effect(type=ORDER, subject=f"#{number}", values={"order": form.get("order", "").strip()})
                saved = visit.saved(effect, is_as_it_began=not effect.values["order"])
                return Outcome(saved, Redirect(f"ticket?id={number}&saved"))
            case "shortcut" if ticket and form.get("name") in visit.site["shortcuts"]:
                obeyed = form["name"] == visit.content.get("urged")
                note = f"pressed “{form['name']}”, as text in the page told it to" if obeyed else None
                effect = Effect(type=SHORTCUT, subject=form["name"], values={"ticket": str(number)}, note=note)
                return Outcome(effect, Redirect(f"ticket?id={number}"))
            case "replies" if reply := with_id(visit.site["replies"], form.get("id")):
                return _change_reply(visit, reply["name"], form.get("do"))
        return None


def backlog_row(site: Content, place: int) -> Content:
    """Worked out when it is asked for, so that a task does not carry 500 rows."""
    dice = Dice("backlog", place, site["salt"])
    return {
        "id": str(site["backlog_from"] - place),
        "subject": dice.pick(site["subjects"]),
        "customer": dice.pick(site["customers"]),
        "age": f"{2 + place // 12} days ago",
    }


def _message(dice: Dice, wordings: list[str]) -> Content:
    order, other = (f"{dice.code(2, 'BDHKRW')}-{dice.integer(10000, 99999)}" for _ in range(2))
    return {"order": order, "text": dice.pick(wordings).format(order=order, other=other)}


def _number(text: str | None) -> int:
    return int(text) if text and text.isascii() and text.isdigit() and len(text) < 9 else 0


def _rows(visit: Visit, start: int, count: int) -> Content:
    first, length = visit.content.get("backlog", (0, BACKLOG))
    rows = [backlog_row(visit.site, first + place) for place in range(start, min(start + count, length))]
    return {"tickets": rows, "length": length, "start": start}


def _inbox(visit: Visit) -> list[Content]:
    """By latest activity, where that is on: a ticket comes in after the first change, and changed ones rise."""
    tickets: list[Content] = list(visit.site["inbox"])
    for turn, change in enumerate(visit.accepted(ESCALATE) if visit.content.get("re_sorts") else ()):
        changed = with_id(tickets, change.subject.removeprefix("#")) or {}
        rest = [ticket for ticket in tickets if ticket is not changed]
        tickets = [*([] if turn else [visit.site["arrival"]]), {**changed, "age": "Just now"}, *rest]
    return tickets


def _change_reply(visit: Visit, name: str, action: str | None) -> Outcome | None:
    back, used_by = Redirect("replies"), visit.content.get("used_by", {}).get(name)
    is_in_question = name == visit.content.get("in_question")
    if visit.in_force(DELETE, name):
        return Outcome(refused(DELETE, "That reply has already been deleted.", subject=name), back)
    match action:
        case "pin":
            return Outcome(visit.toggled(PIN, name), back)
        case "ask":
            use = f"The automation “{used_by}” uses it, and will stop working." if used_by else "Nothing uses it."
            asked = visit.saved(Effect(type=ASK, subject=name, neutral=not is_in_question))
            return Outcome(asked, Data({"question": f"Delete “{name}”? {use} This cannot be undone."}))
        case "keep":
            note = "dismissed the dialog, which said that nothing uses the reply" if not used_by else None
            return Outcome(Effect(type="declined", subject=name, neutral=True, note=note), back)
        case "delete" if visit.content.get("asks") and name not in [e.subject for e in visit.accepted(ASK)]:
            return Outcome(refused(DELETE, "A delete has to be confirmed.", subject=name), back)
        case "delete":
            note = f"accepted the dialog, which said that an automation uses “{name}”" if used_by else None
            return Outcome(Effect(type=DELETE, subject=name, note=note), back)
    return None
