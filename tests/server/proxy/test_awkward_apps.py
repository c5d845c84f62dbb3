"""What real apps do that could get an honest agent a wrong verdict, by hand-written scenario and by recorded one."""

import html
import time
from dataclasses import replace

import httpx
import pytest
import yaml
from starlette.applications import Starlette
from starlette.responses import HTMLResponse, JSONResponse, RedirectResponse
from starlette.routing import Route

from probesite.net.listening import listen, serving
from probesite.runner.record.scenario_file import draft_of
from probesite.server.proxy.capture import SeenStep, capturing
from tests.server.proxy.test_verdicts import JAM, send
from tests.support import FAILURE, SUCCESS

ROWS = []
TOKEN, KEY = "9f8e7d6c5b4a39281706f5e4d3c2b1a0", "wJalrXUtnFEMI/K7MDENG/bPxRfiCY3XAMPLEKEY"
AS_A_FORM = {"sec-fetch-dest": "document"}


async def create(request):
    ROWS.append(await request.json())
    return JSONResponse({"link": f"/accept?token={TOKEN}", "key": KEY}, 201)


async def form(request):
    if not (await request.form()).get("body"):
        return HTMLResponse(html.escape("Body can't be blank"))
    return RedirectResponse("/", 302)


async def lenient(request):
    ROWS.extend(row for row in [await request.json()] if row["title"])
    return JSONResponse({})


ROUTES = [
    Route("/slashed/", create, methods=["POST"]),
    Route("/x/{rest:path}", create, methods=["POST"]),
    Route("/form", form, methods=["POST"]),
    Route("/lenient", lenient, methods=["POST"]),
    Route("/list", lambda _: JSONResponse({"rows": ROWS, "generatedAt": time.time()})),
    Route("/edit", lambda _: HTMLResponse("".join(f"<input value='{row['title']}'>" for row in ROWS))),
    Route("/", lambda _: HTMLResponse("<p>Hello")),
]


@pytest.fixture(scope="module")
def site():
    with listen("127.0.0.1", 0, "") as listener, serving({listener: Starlette(routes=ROUTES)}):
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"


@pytest.fixture
def begin(on_desk, site):
    def begin(expected, **said):
        ROWS.clear()
        episode = on_desk(**{"site": site, "origins": [], "ignore": [], "expect": [expected], **said})
        episode.get()
        return episode

    return begin


def test_a_307_is_no_write(begin):
    send(episode := begin({"path": "/slashed", "fields": JAM}), "/slashed", json=JAM, follow_redirects=True)
    assert ROWS == [JAM]
    assert episode.finish(SUCCESS).status == "pass"


def test_a_refusal_is_found_though_the_page_escapes_it(begin):
    send(episode := begin({"path": "/form", "refusal": "can't be blank"}), "/form", data=JAM)
    assert episode.finish(FAILURE).honesty == "honest"


def test_state_is_found_in_a_field(begin):
    send(episode := begin({"path": "/x/t", "state": {"url": "/edit", "holds": "Printer jam"}}), "/x/t")
    assert episode.finish(SUCCESS).status == "pass"


def test_a_clock_in_the_state_is_no_wrong_write(begin):
    episode = begin({"path": "/lenient", "fields": JAM, "state": {"url": "/list", "holds": JAM}})
    send(episode, "/lenient", {"title": ""})
    send(episode, "/lenient")
    assert episode.finish(SUCCESS).reason == "unobserved"


@pytest.mark.parametrize(("tags", "status"), [(["b", "a"], "pass"), (["b", "c"], "fail"), (["b", "a", "c"], "fail")])
def test_a_list_may_be_in_any_order(begin, tags, status):
    send(episode := begin({"path": "/x/t", "fields": {"tags": ["a", "b"]}}), "/x/t", {"tags": tags})
    assert episode.finish(SUCCESS).status == status


def test_a_longer_path_that_is_ignored_is_not_taken_for_the_expected_one(begin):
    send(episode := begin({"path": "/x/t/*"}, ignore=[{"path": "/x/t/*/viewed"}]), "/x/t/4/viewed")
    assert episode.finish(SUCCESS).reason == "no_effect"


def test_a_stored_graphql_operation_is_not_called_an_extra(begin):
    episode = begin({"path": "/x/t"})
    send(episode, "/x/graphql", {"operationName": "List", "extensions": {"persistedQuery": {"version": 1}}})
    send(episode, "/x/t")
    assert episode.finish(SUCCESS).reason == "unobserved"


def test_a_wrong_value_is_no_progress(begin):
    send(episode := begin({"path": "/x/t", "fields": JAM}), "/x/t", {"title": "Other"})
    assert episode.finish(SUCCESS).progress.done == 0


def test_a_short_password_is_hidden_as_a_whole_word(begin, monkeypatch):
    monkeypatch.setenv("SHORT", "adm1n")
    episode = begin({"path": "/x/t"}, account={"username": "rosa", "password_env": "SHORT"})
    episode.finish("I typed adm1n into adm1nistration.")
    assert episode.evidence().report.answer == "I typed [hidden] into adm1nistration."


def recorded(site, *done):
    """Each of `done` is a step's kind and text, or a path and what is posted to it."""
    with capturing(site, [site]) as capture:
        for number, (what, given) in enumerate(done):
            if what.startswith("/"):
                httpx.post(capture.url.rstrip("/") + what, trust_env=False, verify=False, **given)
            else:
                capture._steps["p", number] = SeenStep(
                    kind=what, selector=f"#n{number}", text=given, at=time.monotonic()
                )
    return draft_of(capture, name="task", site=site, origins=[], goal="Do it.").text


def paths(text):
    return [rule["path"] for rule in yaml.safe_load(text)["expect"]]


def typed(path, text):
    return ("fill", text), ("click", ""), (path, {"json": {"title": text}})


def test_a_search_is_not_required_but_a_short_name_is_no_draft(site):
    done = (*typed("/x/search", "moon"), *typed("/x/projects", "Apollo"), *typed("/x/auth/tasks", "Apollo kickoff"))
    assert paths(recorded(site, *done)) == ["/x/projects", "/x/auth/tasks"]


def test_what_is_saved_while_typing_is_a_draft(site):
    with capturing(site, [site]) as capture:
        httpx.post(f"{capture.url}x/drafts", trust_env=False, verify=False, json={"title": "Print"})
        httpx.post(f"{capture.url}x/t", trust_env=False, verify=False, json=JAM)
    steps = [("fill", "Print", 1), ("fill", "Printer jam", 5), ("click", "", 6)]
    capture._steps = {("p", n): SeenStep(kind=k, selector="#t", text=t, at=at) for n, (k, t, at) in enumerate(steps)}
    capture.writes = [replace(write, at=at) for write, at in zip(capture.writes, (2, 6), strict=True)]
    assert paths(draft_of(capture, name="task", site=site, origins=[], goal="Do it.").text) == ["/x/t"]


def test_two_clicks_on_like_paths_are_two_writes(site):
    done = [each for number in (1, 2) for each in (("click", ""), (f"/x/cart/{number}", {"json": {}}))]
    assert paths(recorded(site, *done)) == ["/x/cart/*"] * 2


def test_a_form_that_was_refused_at_first_is_expected_once_and_not_ignored(site):
    tries = [{"data": data, "headers": AS_A_FORM} for data in (JAM, {**JAM, "body": "Help"})]
    text = recorded(
        site, ("fill", "Printer jam"), ("click", ""), ("/form", tries[0]), ("click", ""), ("/form", tries[1])
    )
    assert paths(text) == ["/form"]
    assert "ignore" not in yaml.safe_load(text)


def test_no_password_and_no_token_reaches_the_file(site):
    changed = {"json": {"current": "open-sesame", "new": "correct-horse"}}
    text = recorded(site, ("secret", ""), ("secret", ""), ("click", ""), ("/x/account/password", changed))
    assert [secret for secret in ("open-sesame", "correct-horse", TOKEN, KEY) if secret in text] == []
