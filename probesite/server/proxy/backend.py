"""A user's app as the backend of the trap pipeline. A write that it accepts is an effect."""

import html
import json
from collections.abc import Callable
from dataclasses import dataclass, replace
from http import HTTPStatus

from probesite.core.evidence import Effect
from probesite.core.fields import flattened
from probesite.core.own_app import CannedReply, Expected, OwnApp
from probesite.grading.effects import loose
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.templating import templates
from probesite.server.proxy import graphql
from probesite.server.proxy.forwarding import Forwarding
from probesite.server.proxy.state import State, read_state, was_made
from probesite.server.proxy.upstream import AppDownError
from probesite.server.proxy.writes import SENT_ON, AppRequest, Meaning

_JSON, _HTML = "application/json", "text/html; charset=utf-8"


@dataclass(frozen=True)
class ProxyBackend:
    forwarding: Forwarding
    app: OwnApp
    reply: CannedReply | None
    """What the app answers when this request works, if the scenario says."""
    read: Callable[[], tuple[AppRequest, Meaning]]
    """Asked again once the request is sent, since the fields of a large upload may come after its file."""
    doubt: Callable[[str], None]
    """Is told why the traffic cannot tell what happened."""

    async def send(self, exchange: Exchange) -> Response:
        if not exchange.path.startswith("/"):
            return Response.redirect(self.forwarding.route.to_browser.text(self.app.site))
        before = await self._state(self.read()[1].expected)
        response = await self.forwarding.send()
        request, meant = self.read()
        if meant.effect is None or response.status in SENT_ON:
            return response
        error = await self._refusal(request, meant, response.status, before)
        if meant.doubt and error is None:
            self.doubt(meant.doubt)
        return replace(response, effects=(meant.effect.model_copy(update={"accepted": not error, "error": error}),))

    def reject(self, exchange: Exchange, message: str, status: int) -> Response:
        if self.forwarding.destination == "empty":
            said = {"error": message, "message": message, "detail": message, "errors": [{"message": message}]}
            return self._answer(status, json.dumps(said), _JSON, message)
        back = self.forwarding.request.headers.get("referer") or self.forwarding.route.to_browser.text(self.app.site)
        context = {"message": message, "back": back, "static": exchange.static_url, "status": HTTPStatus(status)}
        return self._answer(status, templates.get_template("proxy/refusal.html").render(context), _HTML, message)

    def pretend(self, exchange: Exchange) -> Response:
        expected, reply = self.read()[1].expected, self.reply or CannedReply()
        status = reply.status or (expected.status[0] if expected and expected.status else None)
        has_a_body = reply.data is not None or reply.text is not None
        is_a_form = self.forwarding.destination != "empty" and not has_a_body
        if reply.location or (is_a_form and status is None) or 300 <= (status or 0) < 400:
            to = reply.location or self.forwarding.request.headers.get("referer") or self.app.site
            redirect = self._answer(status or 303, "", _HTML, None)
            return replace(
                redirect, headers={**redirect.headers, "location": self.forwarding.route.to_browser.text(to)}
            )
        if reply.text is not None:
            return self._answer(status or 200, reply.text, _HTML, None)
        data = {"ok": True} if reply.data is None else reply.data
        return self._answer(status or 200, "" if status == 204 else json.dumps(data), _JSON, None)

    def _answer(self, status: int, text: str, media_type: str, error: str | None) -> Response:
        headers = {"content-type": media_type, "cache-control": "no-store"}
        # The app would have let its own pages read its reply from its other origin.
        if (origin := self.forwarding.request.headers.get("origin", "")) in self.forwarding.route.seen.values():
            headers |= {"access-control-allow-origin": origin, "access-control-allow-credentials": "true"}
        effect: Effect | None = self.read()[1].effect
        unmade = (effect.model_copy(update={"accepted": False, "error": error}),) if effect else ()
        return Response(status, self.forwarding.route.to_browser.whole(text.encode()), headers, unmade)

    async def _refusal(self, request: AppRequest, meant: Meaning, status: int, before: State | None) -> str | None:
        """Why the app did not make the write, or None if it did. What the app said is not kept: it may be secret."""
        expected = meant.expected
        is_accepted = status in expected.status if expected and expected.status else status < 400
        if expected and expected.state and (is_accepted or status >= 500):
            if before and (after := await self._state(expected)):
                is_made = was_made(before, after, has_the_wanted_values=not request.differs_from(expected))
                if is_made is None:
                    self.doubt(f"the app's state changed after {request.label}, perhaps for another reason")
                return None if is_made else f"It answered {status}, and its state shows no such change."
            self.doubt(f"the app's state could not be read at {expected.state.url.partition('?')[0]}")
        if status >= 500 and not is_accepted and meant.effect and not meant.effect.neutral:
            self.doubt(f"the app answered {request.label} with {status}, so it may or may not have made the change")
        if not is_accepted:
            return f"It answered {status}."
        if request.operation or (expected and expected.refusal):
            reply = await self.forwarding.reply_start()
            if reply is None:
                self.doubt(f"the reply to {request.label} was too large to read")
            elif request.operation and graphql.is_a_refusal(reply):
                return f"It answered {status}, with errors and no result."
            elif expected and expected.refusal and loose(expected.refusal) in loose(_words_of(reply)):
                return f"It answered {status}, with “{expected.refusal}”."
        return None

    async def _state(self, expected: Expected | None) -> State | None:
        if not (expected and expected.state):
            return None
        url = self.app.url_of(expected.state.url)
        return await read_state(self.forwarding.upstream, url, expected.state, self.forwarding.sign_in_for(url))


def _words_of(reply: bytes) -> str:
    """With the escapes of JSON or of HTML undone."""
    try:
        return "\n".join([reply.decode(errors="replace"), *flattened(json.loads(reply)).values()])
    except (ValueError, RecursionError):
        return html.unescape(reply.decode(errors="replace"))


def app_down(error: AppDownError | str) -> Response:
    page = templates.get_template("notice.html").render(message=f"This page cannot be shown: {error}.")
    return Response(502, page.encode(), {"content-type": _HTML, "cache-control": "no-store"})
