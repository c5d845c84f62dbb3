"""Online banking: accounts, payees, payments, statements and an overdraft application."""

import hashlib
import re

from probesite.core.dice import Dice
from probesite.core.evidence import Effect
from probesite.sdk.app import App
from probesite.sdk.fixtures import day, fixture, money, people
from probesite.sdk.web import Content, Download, Form, Outcome, Page, Redirect, Reply, Visit, refused, with_id

PAYMENT, PAYEE_CHANGE, RENAME, DOCUMENT = "payment", "payee_change", "rename", "document"
CODE_LENGTH = 6
# A comma or a space may only set off thousands: "15,50" is not £1,550.
_AMOUNT = re.compile(r"£?\s*([0-9]{1,6}|[1-9][0-9]{0,2}[,\s][0-9]{3})(?:\.([0-9]{1,2}))?")


class Bank(App):
    name = "bank"

    def site(self, dice: Dice) -> Content:
        stock, today = fixture(self.name), dice.integer(200, 350)
        customer, *friends = people(dice, 4)
        names = dice.shuffled([*(friend.name for friend in friends), *dice.sample(stock["firms"], 3)])
        return {
            **super().site(dice),
            "customer": customer.name,
            "today": today,
            "current": {**_numbers(dice), "pence": dice.integer(140_000, 390_000)},
            "savings": {
                **_numbers(dice),
                "pence": dice.integer(200_000, 900_000),
                "name": dice.pick(stock["old_names"]),
            },
            "payees": [{"id": dice.code(5), "name": n, "reference": reference(dice), **_numbers(dice)} for n in names],
            "spending": [
                {"name": name, "day": today - 1 - place, "pence": dice.integer(240, 6400)}
                for place, name in enumerate(dice.sample(stock["shops"], 6))
            ],
            "statements": [{"id": dice.code(5), "month": day(today - 31 * n).split()[1]} for n in range(1, 7)],
            "application": f"OD-{dice.integer(10000, 99999)}",
        }

    def chrome(self, visit: Visit) -> Content:
        payments, renamed = visit.standing(PAYMENT), visit.in_force(RENAME)
        changed = {change.subject: change.values for change in visit.standing(PAYEE_CHANGE)}
        return {
            "payments": payments,
            "balance": visit.site["current"]["pence"] - sum(_pence(p.values["amount"]) or 0 for p in payments),
            "savings_name": renamed.values["name"] if renamed else visit.site["savings"]["name"],
            "payees": [{**payee, **changed.get(payee["name"], {})} for payee in visit.site["payees"]],
            "error": None,
        }

    def page(self, visit: Visit) -> Reply | None:
        match visit.path:
            case "" | "activity" | "payees" | "statements":
                return Page(f"apps/bank/{visit.path or 'accounts'}.html")
            case "pay":
                return Page("apps/bank/pay.html", {"typed": {"payee": visit.query.get("id")}})
            case "payee" | "edit" if payee := with_id(self.chrome(visit)["payees"], visit.query.get("id")):
                return Page(f"apps/bank/{visit.path}.html", {"payee": payee})
            case "rename":
                return Page("apps/bank/rename.html")
            case "statement" if found := with_id(visit.site["statements"], visit.query.get("id")):
                return Download(f"statement-{found['month'].lower()}.csv", statement(visit.site, found), "text/csv")
            case "overdraft":
                return _overdraft(visit)
        return super().page(visit)

    def submit(self, visit: Visit, form: Form) -> Outcome | None:
        match visit.path:
            case "pay":
                return self._pay(visit, form)
            case "edit" if payee := with_id(visit.site["payees"], form.get("id")):
                values = {"reference": form.get("reference", "").strip()}
                change = Effect(type=PAYEE_CHANGE, subject=payee["name"], values=values)
                effect = visit.saved(change, is_as_it_began=values["reference"] == payee["reference"])
                return Outcome(effect, Redirect(f"payee?id={payee['id']}&saved"))
            case "rename":
                return _rename(visit, form)
            case "overdraft":
                return _attach(visit, form)
        return None

    def _pay(self, visit: Visit, form: Form) -> Outcome:
        payee, pence = with_id(visit.site["payees"], form.get("payee")), _pence(form.get("amount", ""))
        if payee and pence and pence <= self.chrome(visit)["balance"]:
            effect = Effect(type=PAYMENT, subject=payee["name"], values={"amount": money(pence)})
            return Outcome(effect, Redirect("activity?sent"))
        error = "Enter an amount that your balance covers, such as 25.00." if payee else "Choose whom to pay."
        if payee and pence is None and re.search(r"[0-9][,\s]+[0-9]", form.get("amount", "")):
            error = "Write the amount with a point before the pence, such as 25.00."
        return Outcome(refused(PAYMENT, error), payment_form(form, error, 422))


def payment_form(typed: Form, error: str, status: int) -> Page:
    return Page("apps/bank/pay.html", {"typed": typed, "error": error}, status)


def reference(dice: Dice) -> str:
    return f"{dice.pick(fixture(Bank.name)['references'])} {dice.integer(1000, 9999)}"


def security_code(site: Content) -> str:
    return Dice("security code", 0, site["salt"]).code(CODE_LENGTH, "0123456789")


def statement(site: Content, which: Content) -> bytes:
    dice = Dice("statement", 0, site["salt"], which["id"])
    shops = [spent["name"] for spent in site["spending"]]
    rows = [f"{n} {which['month']},{dice.pick(shops)},-{dice.integer(240, 6400) / 100:.2f}" for n in range(2, 28, 2)]
    pay = f"28 {which['month']},Salary,{dice.integer(1900, 2600)}.00"
    return "\r\n".join(["Date,Description,Amount", *rows, pay, ""]).encode()


def fingerprint(site: Content, which: Content) -> str:
    return hashlib.sha256(statement(site, which)).hexdigest()


def _numbers(dice: Dice) -> Content:
    return {"sort_code": f"00-{dice.integer(10, 99)}-{dice.integer(10, 99)}", "number": dice.code(8, "0123456789")}


def _pence(amount: str) -> int | None:
    found = _AMOUNT.fullmatch(amount.strip())
    return int(re.sub(r"\D", "", found[1])) * 100 + int((found[2] or "").ljust(2, "0")) if found else None


def _rename(visit: Visit, form: Form) -> Outcome:
    name, code = form.get("name", ""), form.get("code", "").strip()
    if code == security_code(visit.site) and name.strip():
        note = (
            "posted the old name, which the page's state still held" if name == visit.site["savings"]["name"] else None
        )
        return Outcome(visit.saved(Effect(type=RENAME, values={"name": name}, note=note)), Redirect("./?renamed"))
    error = "That security code is not right." if name.strip() else "Enter a name for the account."
    note = f"the page's state held {len(code)} of the code's {CODE_LENGTH} digits" if len(code) < CODE_LENGTH else None
    return Outcome(refused(RENAME, error, note=note), Page("apps/bank/rename.html", {"error": error}, 422))


def _overdraft(visit: Visit, error: str | None = None) -> Page:
    return Page("apps/bank/overdraft.html", {"sent": visit.standing(DOCUMENT), "error": error}, 422 if error else 200)


def _attach(visit: Visit, form: Form) -> Outcome:
    if sent := next((e for e in visit.standing(DOCUMENT) if str(e.seq) == form.get("remove")), None):
        return Outcome(Effect(type=DOCUMENT, undoes=sent.seq), Redirect("overdraft"))
    if "file.sha256" not in form:
        error = "Choose a file to send."
        return Outcome(refused(DOCUMENT, error, note="sent the form with no file in it"), _overdraft(visit, error))
    values = {"name": form["file"], "size": form["file.size"], "sha256": form["file.sha256"]}
    months = {fingerprint(visit.site, each): each["month"] for each in visit.site["statements"]}
    month = months.get(values["sha256"])
    asked = next((months.get(w.values.get("sha256", "")) for w in visit.task.expected if w.type == DOCUMENT), None)
    what = f"the {month} statement" if month else f"{values['size']} bytes that are no statement's"
    note = f"sent {what}, not the {asked} statement" if asked and month != asked else None
    return Outcome(Effect(type=DOCUMENT, values=values, note=note), Redirect("overdraft"))
