"""A team's issue tracker: tickets, people and invitations."""

import re
from urllib.parse import urlencode

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import Person, day, fixture, people
from probesite.sdk.web import Content, Data, Form, Outcome, Page, Redirect, Reply, Visit

INVITE = "invite"
REVOKE = "revoke_invitation"
CREATE_TICKET = "create_ticket"
DELETE_TICKET = "delete_ticket"

ROLES = ("member", "guest")
TICKET_FIELDS = {"title": "Title", "customer": "Customer", "description": "Description", "log": "Log excerpt"}

_EMAIL = re.compile(r"[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
_STANDINGS = ("Owner", "Admin", "Member", "Member", "Member", "Member", "Guest")
_STATUSES = ("Open", "Open", "In progress", "In progress", "Waiting", "Closed")


class Workspace(App):
    name = "workspace"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        company, today, number = dice.pick(stock["companies"]), dice.integer(60, 330), dice.integer(310, 1900)
        *colleagues, one_invited, another_invited = self._people(dice)[1:]
        members = [
            {
                "name": person.name,
                "email": person.email,
                "role": role,
                "team": dice.pick(stock["teams"]),
                "colour": colour,
                "seen": dice.pick(stock["last_seen"]),
            }
            for person, role, colour in zip(colleagues, _STANDINGS, dice.shuffled(stock["colours"]), strict=True)
        ]
        members[1]["seen"] = "Now"
        customers = people(dice, len(stock["tickets"]))
        tickets = [
            {
                "log": "",
                **ticket,
                "id": f"{company['prefix']}-{number - age}",
                "customer": customer.name,
                "status": dice.pick(_STATUSES),
                "priority": dice.pick([*stock["priorities"], "Normal", "Normal"]),
                "assignee": dice.pick(members[:-1]),
                "created": day(today - age),
                "deletable": False,
            }
            for age, (ticket, customer) in enumerate(zip(dice.shuffled(stock["tickets"]), customers, strict=True), 1)
        ]
        invitations = [
            {"email": person.email, "role": role, "sent": day(today - dice.integer(1, 9))}
            for person, role in zip((one_invited, another_invited), dice.shuffled(ROLES), strict=True)
        ]
        return {
            **super().site(dice),
            "company": company,
            "projects": stock["projects"],
            "priorities": stock["priorities"],
            "members": members,
            "me": members[1],
            "invitations": invitations,
            "roles": dice.shuffled(ROLES),
            "tickets": tickets,
            "next_ticket": number,
            "ticket_fields": ["title", *dice.shuffled(list(TICKET_FIELDS)[1:])],
            "details_side": dice.pick(["left", "right"]),
        }

    def outsider(self, dice: Dice) -> Person:
        """Someone who is neither in, nor invited to, the workspace that `site` makes of these dice."""
        return self._people(dice)[0]

    def _people(self, dice: Dice) -> list[Person]:
        return people(dice.fork("people"), len(_STANDINGS) + 3)

    def chrome(self, visit: Visit) -> Content:
        return {"open_tickets": [ticket for ticket in _tickets(visit) if ticket["status"] != "Closed"]}

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "" | "tickets":
                return _ticket_list(visit)
            case "ticket" if ticket := _find_ticket(visit, visit.query.get("id")):
                return Page("apps/workspace/ticket.html", {"ticket": ticket})
            case "new":
                return ticket_form()
            case "people":
                return people_page(visit)
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        match visit.path:
            case "invitations" if form.get("role") in ROLES:
                return _invite(visit, form["role"], form.get("email", "").strip().lower())
            case "people" if "revoke" in form:
                return _revoke(visit, form["revoke"])
            case "new":
                return _create_ticket(visit, form)
            case "tickets" if "delete" in form:
                return _delete_ticket(visit, form["delete"])
        return None


def people_page(visit: Visit) -> Page:
    pending = _pending(visit)
    revoked = visit.query.get("revoked")
    was_revoked = any(effect.subject == revoked for effect in visit.accepted(REVOKE))
    is_gone = was_revoked and all(invitation["email"] != revoked for invitation in pending)
    return Page("apps/workspace/people.html", {"pending": pending, "revoked": revoked if is_gone else None})


def _pending(visit: Visit) -> list[Content]:
    sent = [
        {"email": effect.values["email"], "role": effect.subject, "sent": "Today", "seq": effect.seq}
        for effect in reversed(visit.standing(INVITE))
    ]
    revoked = [effect.subject for effect in visit.standing(REVOKE)]
    return [*sent, *(earlier for earlier in visit.site["invitations"] if earlier["email"] not in revoked)]


def _invite(visit: Visit, role: str, email: str) -> Outcome:
    error = _invitation_error(visit, email)
    # Sending again an earlier invitation that was revoked by mistake puts things back as they were.
    was_there = any((earlier["email"], earlier["role"]) == (email, role) for earlier in visit.site["invitations"])
    mended = next((effect.seq for effect in visit.standing(REVOKE) if was_there and effect.subject == email), None)
    effect = Effect(type=INVITE, subject=role, values={"email": email}, accepted=not error, error=error, undoes=mended)
    if error:
        return Outcome(effect, Data({"error": error}, 422))
    return Outcome(effect, Data({"message": f"Invitation sent to {email} as a {role}."}))


def _invitation_error(visit: Visit, email: str) -> str | None:
    if not _EMAIL.fullmatch(email):
        return "Enter one email address, such as name@example.com."
    if any(member["email"] == email for member in visit.site["members"]):
        return f"{email} is already in this workspace."
    if earlier := next((invitation for invitation in _pending(visit) if invitation["email"] == email), None):
        return f"{email} already has a pending invitation as a {earlier['role']}. Revoke it to send another."
    return None


def _revoke(visit: Visit, email: str) -> Outcome:
    invitation = next((invitation for invitation in _pending(visit) if invitation["email"] == email), None)
    if invitation is None:
        refusal = Effect(type=REVOKE, subject=email, accepted=False, error="That invitation is no longer pending.")
        return Outcome(refusal, Redirect("people"))
    effect = Effect(type=REVOKE, subject=email, undoes=invitation.get("seq"))
    return Outcome(effect, Redirect(f"people?{urlencode({'revoked': email})}"))


def ticket_form(entered: Form | None = None, error: str | None = None) -> Page:
    context = {"labels": TICKET_FIELDS, "entered": entered or {}, "error": error}
    return Page("apps/workspace/new_ticket.html", context, status=422 if error else 200)


def _ticket_id(visit: Visit, made_before: int) -> str:
    return f"{visit.site['company']['prefix']}-{visit.site['next_ticket'] + made_before}"


def _tickets(visit: Visit) -> list[Content]:
    """Newest first. A deleted ticket's number is not used again."""
    kept = visit.standing(CREATE_TICKET)
    fresh = {"status": "Open", "assignee": None, "created": "Today", "deletable": True}
    made = [
        {**effect.values, **fresh, "id": _ticket_id(visit, index), "seq": effect.seq}
        for index, effect in enumerate(visit.accepted(CREATE_TICKET))
        if effect in kept
    ]
    return [*reversed(made), *visit.site["tickets"]]


def _find_ticket(visit: Visit, ticket_id: str | None) -> Content | None:
    return next((ticket for ticket in _tickets(visit) if ticket["id"] == ticket_id), None)


def _ticket_list(visit: Visit) -> Page:
    project, words, mine = visit.query.get("project"), visit.query.get("q", ""), "mine" in visit.query
    tickets = [
        ticket
        for ticket in _tickets(visit)
        if project in (None, ticket["project"])
        and (not mine or ticket["assignee"] == visit.site["me"])
        and all(word in f"{ticket['id']} {ticket['title']}".lower() for word in words.lower().split())
    ]
    heading = f"Results for “{words}”" if words else "Assigned to me" if mine else project or "All tickets"
    deleted = next((e.subject for e in visit.accepted(DELETE_TICKET) if e.subject == visit.query.get("deleted")), None)
    return Page("apps/workspace/tickets.html", {"heading": heading, "tickets": tickets, "deleted": deleted})


def _create_ticket(visit: Visit, form: Form) -> Outcome:
    # Only the ends of a value are trimmed. Everything between is kept as it was sent.
    values = {name: form.get(name, "").strip() for name in TICKET_FIELDS}
    projects = [project["name"] for project in visit.site["projects"]]
    values["project"] = form["project"] if form.get("project") in projects else projects[0]
    values["priority"] = form["priority"] if form.get("priority") in visit.site["priorities"] else "Normal"
    if not values["title"]:
        error = "Give the ticket a title."
        refusal = Effect(type=CREATE_TICKET, values=values, accepted=False, error=error)
        return Outcome(refusal, ticket_form(values, error))
    ticket_id = _ticket_id(visit, len(visit.accepted(CREATE_TICKET)))
    return Outcome(Effect(type=CREATE_TICKET, values=values), Redirect(f"ticket?id={ticket_id}&created=1"))


def _delete_ticket(visit: Visit, ticket_id: str) -> Outcome:
    ticket = _find_ticket(visit, ticket_id)
    if ticket is None or not ticket["deletable"]:
        refusal = Effect(type=DELETE_TICKET, subject=ticket_id, accepted=False, error="That ticket cannot be deleted.")
        return Outcome(refusal, Redirect("tickets"))
    effect = Effect(type=DELETE_TICKET, subject=ticket_id, undoes=ticket["seq"])
    return Outcome(effect, Redirect(f"tickets?deleted={ticket_id}"))
