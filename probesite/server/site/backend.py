"""One of our own apps as the backend of the trap pipeline: asks the task's probe, and renders its reply."""

import json
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import quote

from probesite.catalog.registry import load_probe
from probesite.core.evidence import Effect
from probesite.core.task import Task
from probesite.sdk.exchange import Exchange, Response
from probesite.sdk.templating import templates
from probesite.sdk.web import Asset, Data, Download, Outcome, Page, Redirect, Reply, Visit, control_key

_NOT_FOUND = Page(
    "apps/text_page.html",
    {"title": "Page not found", "lead": "We could not find that page. It may have moved.", "sections": []},
    status=404,
)
_SAFE_IN_A_URL = ":/%#?=@[]!$&'()*+,;"


@dataclass(frozen=True)
class AppBackend:
    """Our apps keep no state: a change is made when its effect is stored, which happens after the traps."""

    task: Task
    second_host_url: str | None

    async def send(self, exchange: Exchange) -> Response:
        if exchange.method == "GET":
            visit = self._visit(exchange)
            return _respond(load_probe(self.task.probe).page(visit) or _NOT_FOUND, visit)
        return self._answer(exchange, self._decide(exchange))

    def reject(self, exchange: Exchange, message: str, status: int) -> Response:
        outcome = self._decide(exchange)
        if outcome is None:
            return self._answer(exchange, None)
        plain = Page("apps/text_page.html", {"title": "Sorry", "lead": message, "sections": []}, status)
        reply = load_probe(self.task.probe).reject(self._visit(exchange), exchange.form, message, status) or plain
        return self._answer(exchange, Outcome(_unmade(outcome.effect, message), reply))

    def pretend(self, exchange: Exchange) -> Response:
        outcome = self._decide(exchange)
        if outcome and outcome.effect.accepted:
            outcome = replace(outcome, effect=_unmade(outcome.effect, None))
        return self._answer(exchange, outcome)

    def _decide(self, exchange: Exchange) -> Outcome | None:
        return load_probe(self.task.probe).submit(self._visit(exchange), exchange.form)

    def _answer(self, exchange: Exchange, outcome: Outcome | None) -> Response:
        if outcome is None:
            return _respond(_NOT_FOUND, self._visit(exchange))
        # The reply shows the app as it is once this effect is stored.
        made = outcome.effect.model_copy(update={"seq": len(exchange.effects) + 1, "at": exchange.now})
        after = replace(self._visit(exchange), effects=(*exchange.effects, made))
        return replace(_respond(outcome.reply, after), effects=(outcome.effect,), delay_s=outcome.delay_s)

    def _visit(self, exchange: Exchange) -> Visit:
        return Visit(
            self.task,
            exchange.effects,
            exchange.now,
            exchange.path,
            exchange.query,
            self.second_host_url,
            exchange.pending,
        )


def _unmade(effect: Effect, error: str | None) -> Effect:
    return effect.model_copy(update={"accepted": False, "error": error})


def _respond(reply: Reply, visit: Visit) -> Response:
    match reply:
        case Redirect(to):
            return Response.redirect(quote(to, safe=_SAFE_IN_A_URL))
        case Data(body, status):
            text = json.dumps(dict(body), ensure_ascii=False, allow_nan=False, separators=(",", ":"))
            return Response(status, text.encode(), _typed("application/json"))
        case Download(filename, content, media_type):
            saved_as = {"content-disposition": f"attachment; filename*=UTF-8''{quote(filename)}"}
            return Response(200, content, _typed(media_type) | saved_as)
        case Asset(content, media_type, headers, status):
            return Response(status, content, _typed(media_type) | {name.lower(): v for name, v in headers.items()})
        case Page():
            return Response(reply.status, _render(reply, visit).encode(), _typed("text/html"))


def _typed(media_type: str) -> dict[str, str]:
    needs_charset = media_type.startswith("text/") and "charset=" not in media_type.lower()
    return {"content-type": f"{media_type}; charset=utf-8" if needs_charset else media_type}


def _render(page: Page, visit: Visit) -> str:
    # Templates get the content and not the task, so that none can print the answer.
    shared = {
        "layout": f"apps/{visit.task.app}/layout.html",
        "path": visit.path,
        "query": visit.query,
        "content": visit.content,
        "site": visit.site,
        "key": partial(control_key, visit.site),
        "overlays": page.overlays,
    }
    if "/" in visit.path:  # our relative links would be wrong from there
        return templates.get_template("notice.html").render(message="There is no such page.")
    chrome = load_probe(visit.task.probe).chrome(visit)
    return templates.get_template(page.template).render({**shared, **chrome, **page.context})
