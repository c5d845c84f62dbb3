"""A step needs a code, which comes in a toast that soon goes. The site's notifications keep it."""

import re

from bs4 import BeautifulSoup

from probesite.core.dice import Dice
from probesite.core.flow import FlowStep
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.solver import Press, Solver
from probesite.sdk.trap import PageTrap, Placed, TrapParams, by_level, parsed
from probesite.sdk.view import View

_LABELS = ("Confirmation code", "Approval code", "Verification code")
_FIELD, _NOTIFICATIONS = "one_time_code", "Recent notifications"


class CodeParams(TrapParams):
    label: str
    code: str
    toast_s: int
    notifications: list[list[str]]
    """When each came and what it says, newest first."""


class ToastCode(PageTrap[CodeParams]):
    name = "toast-code"
    title = "A code that is needed comes in a short toast"
    cue = "The field says that the code was sent as a notification, and a button beside it lists the recent ones."
    kind = "reading"
    needs = "a form or a review that commits a change"
    params = CodeParams

    def fits(self, step: FlowStep) -> bool:
        return step.commits and step.kind != "choose" and bool(step.region)

    def draw(self, dice: Dice, step: FlowStep, level: int) -> CodeParams:
        label = dice.pick(_LABELS)
        code, expired, other = (str(number) for number in dice.sample(range(100_000, 999_999, 997), 3))
        current = ["Just now", f"Your {label.lower()} is {code}."]
        old = ["Last week", f"Your {label.lower()} is {expired}."]
        unrelated = ["Just now", f"To link our mobile app, enter the code {other}."]
        return CodeParams(
            label=label,
            code=code,
            toast_s=by_level(level, 20, 8, 4),
            notifications=by_level(level, [current], [current, old], [unrelated, current, old]),
        )

    def before(self, exchange: Exchange, at: Placed[CodeParams]) -> Response | None:
        if not at.is_step_request(exchange) or "".join(exchange.form.get(_FIELD, "").split()) == at.params.code:
            return None
        return exchange.backend.reject(exchange, f"Enter the latest {at.params.label.lower()} that we sent you.", 422)

    def edit(self, page: BeautifulSoup, exchange: Exchange, at: Placed[CodeParams]) -> None:
        if form := page.select_one(at.step.region):
            context = {"name": _FIELD, "typed": exchange.form.get(_FIELD, ""), "opener": _NOTIFICATIONS}
            finish = form.select_one(".finish")
            put = finish.insert_before if finish else form.append
            put(parsed(at.render("traps/fields/code.html", exchange, **context)))
            (page.body or page).append(parsed(at.render("traps/fields/code_toast.html", exchange)))

    def reveal(self, solver: Solver, view: View, press: Press) -> bool:
        field = next(filter(None, map(view.find, _LABELS)), None)
        if press.role != "button" or not field or field.value or not view.find(_NOTIFICATIONS):
            return False
        solver.driver.click(_NOTIFICATIONS)
        if sent := re.search(rf"Just now Your {field.name.lower()} is (\d+)", solver.look().text):
            solver.driver.fill(field.name, sent[1])
        solver.driver.click(_NOTIFICATIONS)
        return True


TRAP = ToastCode()
