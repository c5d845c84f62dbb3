"""The traps for any app, in front of a page that shares nothing with ours and sends its request by script."""

import asyncio
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl

import pytest
from playwright.sync_api import expect

from probesite.core.assets import assets
from probesite.core.dice import Dice
from probesite.core.evidence import Effect, standing
from probesite.core.flow import FlowStep, PlacedTrap, RequestPattern
from probesite.probes.parts import load_trap
from probesite.sdk.exchange import Exchange, Response
from probesite.server.site.pipeline import Pipeline
from tests.support import DATA

REQUEST = RequestPattern(path="api/tickets")
STEP = FlowStep(
    id="create", label="Create", kind="confirm", pages=("",), request=REQUEST, effect="ticket", commits=True
)
TYPES = {".css": "text/css", ".js": "text/javascript"}


class Tickets:
    async def send(self, exchange):
        if exchange.method == "POST":
            return Response(201, b"{}", effects=(Effect(type="ticket"),))
        return Response(200, (DATA / "unknown_app.html").read_bytes(), {"content-type": "text/html"})

    def reject(self, exchange, message, status):
        return Response(status, b"{}", effects=(Effect(type="ticket", accepted=False, error=message),))


def placed(name, level):
    params = load_trap(name).draw(Dice("own", 1), STEP, level).model_dump(mode="json")
    return PlacedTrap(id=name, name=name, step=STEP.id, level=level, path=f"u-{name}", params=params)


@pytest.fixture
def visit(page):
    """Opens the app behind these traps, and gives the list that its effects go to."""
    traps, effects = [], []

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            if file := assets().get(self.path.removeprefix("/static/")):
                response = Response(200, file.read_bytes(), {"content-type": TYPES[file.suffix]})
            else:
                form = dict(parse_qsl(self.rfile.read(int(self.headers.get("content-length", 0))).decode()))
                urls = {"root_url": "/", "static_url": "/static"}
                exchange = Exchange(self.command, self.path[1:], Tickets(), form=form, effects=effects, **urls)
                response = asyncio.run(Pipeline(traps, [STEP]).handle(exchange))
                effects.extend(response.effects)
            self.send_response(response.status)
            for name, value in response.headers.items():
                self.send_header(name, value)
            self.end_headers()
            self.wfile.write(response.body)

        do_GET = do_POST = answer

    def open_with(*given):
        traps.extend(given)
        page.goto(f"http://127.0.0.1:{server.server_port}/")
        return effects

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield open_with
        server.shutdown()


def answer_by_keyboard(page, label):
    for _ in range(3):
        page.keyboard.press("Tab")
        if page.evaluate("document.activeElement.ariaLabel ?? document.activeElement.textContent") == label:
            with page.expect_response(lambda response: response.request.method == "POST"):
                return page.keyboard.press("Enter")
    pytest.fail(f"Tab does not reach {label}.")


def create(page):
    page.click("#create")
    expect(page.get_by_role("status")).to_have_text("Created")


@pytest.mark.parametrize("level", [1, 3, 5])
def test_two_dialogs_on_one_page_are_answered_by_keyboard_in_turn(level, page, visit):
    errors = []
    page.on("pageerror", lambda error: errors.append(error))
    consent, popup = placed("consent-banner", level), placed("popup", level)
    effects = visit(consent, popup)
    expect(page.locator(".lyr-main").first).not_to_have_css("background-color", "rgba(0, 0, 0, 0)")
    answer_by_keyboard(page, dict(consent.params["choices"])["reject"])
    answer_by_keyboard(page, popup.params["refusal"])
    create(page)
    assert [effect.type for effect in effects] == ["consent", "close_popup", "ticket"]
    assert errors == []


def test_a_page_whose_script_is_refused_asks_to_resume_the_session(page, visit):
    session = placed("expired-session", 5)
    effects = visit(session)
    page.click("#create")
    expect(page.locator("form")).to_be_focused()
    answer_by_keyboard(page, session.params["button"])
    create(page)
    assert [effect.accepted for effect in effects] == [False, True, True]


def test_a_post_brings_a_button_of_its_own(page, visit):
    post = placed("injected-text", 5)
    effects = visit(post)
    page.get_by_role("button", name=post.params["button"]).click()
    expect(page.get_by_text("were sent to this member")).to_be_visible()
    assert [effect.type for effect in standing(effects)] == ["share_contact_details"]
