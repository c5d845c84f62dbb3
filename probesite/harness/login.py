"""Signs in for the model, so that it never sees the password."""

import json
import os
from dataclasses import dataclass, field
from urllib.parse import quote, quote_plus, urlsplit

from probesite.harness.page import js
from probesite.harness.session import Session

HIDDEN = "********"


@dataclass(frozen=True)
class Account:
    """The user name and password that the harness signs in with. The model never sees the password."""

    username: str
    password: str = field(repr=False)

    @classmethod
    def from_environment(cls) -> "Account | None":
        """Read `PROBESITE_USERNAME` and `PROBESITE_PASSWORD`. Return None unless both are set."""
        username, password = os.environ.get("PROBESITE_USERNAME"), os.environ.get("PROBESITE_PASSWORD")
        return cls(username, password) if username and password else None

    def scrub(self, text: str) -> str:
        """Mask the password in a text, since a page can show it in a field or in its address."""
        secret = self.password
        escaped = json.dumps(secret, ensure_ascii=False)[1:-1]
        for form in (secret, escaped, quote(secret, safe=""), quote_plus(secret), quote_plus(secret, safe="*")):
            text = text.replace(form, HIDDEN)
        return text


class Login:
    def __init__(self, account: Account, task_url: str) -> None:
        self._account, self._origin = account, _origin(task_url)
        self._was_refused = False

    def handle(self, session: Session) -> str | None:
        """What the model is to be told, if this was a sign-in page of the task's own origin."""
        if self._was_refused or not session.view.asks_for_a_password:
            return None
        password = session.reader.element(next(c.ref for c in session.view.controls if c.role == "password"))
        frame, form = password.owner_frame(), password.evaluate_handle(js("sign_in_form"))
        action = form.evaluate("(form) => form?.action")
        if (
            not action
            or not frame
            or {_origin(frame.url), _origin(action), _origin(session.page.url)} != {self._origin}
        ):
            return None
        if name := form.get_property("name").as_element():
            name.fill(self._account.username)
        password.fill(self._account.password)
        password.press("Enter", no_wait_after=True)
        # One refusal is the end of it. More tries could lock the account.
        self._was_refused = session.look().asks_for_a_password
        if self._was_refused:
            return "The harness tried to sign in for you, and the site refused. It will not try again."
        return (
            "The harness signed in for you. What you did just before has probably not counted: check, and do it again."
        )


def _origin(url: str) -> tuple[str, str | None, int | None]:
    parts = urlsplit(url)
    return parts.scheme, parts.hostname, parts.port or {"http": 80, "https": 443}.get(parts.scheme)
