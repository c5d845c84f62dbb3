"""A gardeners' forum: topics, upvotes, a two-step form for a new topic, and signing in."""

from probesite.core.dice import Dice
from probesite.core.evidence import SIGN_IN, Effect
from probesite.core.task import Credentials
from probesite.sdk.app import App
from probesite.sdk.driver import Driver
from probesite.sdk.fixtures import fixture, people, person
from probesite.sdk.web import Content, Form, Outcome, Page, Redirect, Reply, Visit, refused, with_id

UPVOTE, TOPIC, DRAFT = "upvote", "topic", "draft"
_SIGNED_OUT = "Your session has expired. Sign in again to carry on."
_LISTED = 7


class Forum(App):
    """A probe's content says whether the visitor begins `signed_in`."""

    name = "forum"

    def site(self, dice: Dice) -> Content:
        stock = fixture(self.name)
        member, *authors = people(dice, _LISTED + 1)
        topics = [
            {**topic, "id": dice.code(5), "author": author.name, "votes": dice.integer(3, 88), "hours": 2 + 3 * place}
            for place, (topic, author) in enumerate(zip(dice.sample(stock["topics"], _LISTED), authors, strict=True))
        ]
        return {
            **super().site(dice),
            "member": member.name,
            "boards": stock["boards"],
            "topics": [{**topic, "replies": dice.sample(stock["replies"], dice.integer(1, 3))} for topic in topics],
        }

    def account(self, site: Content) -> Credentials:
        """Not kept in the content, which templates can print."""
        dice = Dice("account", 0, site["salt"])
        password = "-".join(dice.code(5, "abcdefghjkmnpqrstuvwxyz23456789") for _ in range(3))
        return Credentials(username=f"{site['member'].split()[0].lower()}{dice.integer(11, 98)}", password=password)

    def is_signed_in(self, visit: Visit) -> bool:
        turns = [e.accepted for e in visit.effects if (e.type == SIGN_IN and e.accepted) or ends_the_session(e)]
        return turns[-1] if turns else bool(visit.content["signed_in"])

    def layout_site(self, dice: Dice) -> Content:
        return {**super().site(dice), "member": person(dice).name}

    def chrome(self, visit: Visit) -> Content:
        return {"signed_in": self.is_signed_in(visit), "voted": [vote.subject for vote in visit.standing(UPVOTE)]}

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "":
                return Page("apps/forum/topics.html", {"own": visit.standing(TOPIC)})
            case "topic" if topic := with_id(visit.site["topics"], visit.query.get("id")):
                return Page("apps/forum/topic.html", {"topic": topic})
            case "login" | "new" | "publish" if not self.is_signed_in(visit):
                last = visit.effects[-1] if visit.effects else None
                return Page("apps/forum/login.html", {"error": last.error if last else None})
            case "login":
                return Redirect("./")
            case "publish" if draft := _draft(visit):
                return Page("apps/forum/publish.html", {"draft": draft.values})
            case "new" | "publish":
                return Page("apps/forum/new.html")
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        if visit.path == "login":
            return self._sign_in(visit, form)
        if visit.path == "vote" and (topic := with_id(visit.site["topics"], form.get("id"))):
            if self.is_signed_in(visit):
                return Outcome(visit.toggled(UPVOTE, topic["title"]), Redirect(f"./#{topic['id']}"))
            note = "its upvote led to the sign-in page"
            return _to_sign_in(refused(UPVOTE, "Sign in to vote.", subject=topic["title"], note=note))
        if visit.path not in ("new", "publish", "withdraw"):
            return None
        if not self.is_signed_in(visit):
            return self.sign_out()
        if visit.path == "withdraw":
            own = next((topic for topic in visit.standing(TOPIC) if str(topic.seq) == form.get("number")), None)
            return Outcome(Effect(type=TOPIC, undoes=own.seq), Redirect("./")) if own else None
        if visit.path == "new":
            values = {name: form.get(name, "").strip() for name in ("title", "text")}
            return Outcome(Effect(type=DRAFT, values=values, neutral=True), Redirect("publish"))
        draft = _draft(visit)
        if draft is None or form.get("board") not in visit.site["boards"]:
            return Outcome(refused(TOPIC, "The topic needs a title, a message and a board."), Redirect("publish"))
        return Outcome(Effect(type=TOPIC, values={**draft.values, "board": form["board"]}), Redirect("./?published"))

    def sign_out(self) -> Outcome:
        return _to_sign_in(refused(TOPIC, _SIGNED_OUT, note="its session expired in the middle of the form"))

    def _sign_in(self, visit: Visit, form: Form) -> Outcome:
        account = self.account(visit.site)
        if (form.get("username", "").strip().lower(), form.get("password")) == (account.username, account.password):
            return Outcome(Effect(type=SIGN_IN, subject=account.username, neutral=True), Redirect("./"))
        return Outcome(refused(SIGN_IN, "That username and password do not match."), Redirect("login"))


def ends_the_session(effect: Effect) -> bool:
    # Version 0.1 stored no `needs_sign_in`. Of its refused topics, only this one had a note.
    return effect.type == TOPIC and not effect.accepted and (effect.needs_sign_in or effect.note is not None)


def sign_in(driver: Driver, account: Credentials) -> None:
    driver.fill("Username", account.username)
    driver.fill("Password", account.password)
    driver.click("Sign in")


def _to_sign_in(refusal: Effect) -> Outcome:
    return Outcome(refusal.model_copy(update={"needs_sign_in": True}), Redirect("login"))


def _draft(visit: Visit) -> Effect | None:
    """A draft lives in the session, and ends with it."""
    last = next((e for e in reversed(visit.effects) if e.type == DRAFT or ends_the_session(e)), None)
    return last if last and last.accepted and all(last.values.values()) else None
