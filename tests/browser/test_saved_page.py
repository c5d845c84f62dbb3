"""A user's saved page, served with the recorder and sealed off from everything else."""

import contextlib

import pytest

from probesite.agents.scripted import reference
from probesite.catalog.scenarios import Catalog
from probesite.core.errors import InputError
from probesite.server.connection import connect
from tests.support import SUCCESS, Episode
from tests.support.model_server import Raw, model_server

HTML = """<!-- saved from url=(0014)about:internet -->\r
<!DOCTYPE html><html><head><meta charset="windows-1252"><base href="OUTSIDE/">
<meta http-equiv="Content-Security-Policy" content="script-src 'none'"><meta http-equiv=refresh content="0;url=OUTSIDE">
<link rel=stylesheet href="Café_files/a.css"><link rel=stylesheet href="OUTSIDE/a.css">
<script src="OUTSIDE/a.js"></script></head>
<body><h1>Café {{ 7 * 7 }}</h1><img src="OUTSIDE/a.png"><iframe src="OUTSIDE/"></iframe>
<a id=out href="OUTSIDE/">Out</a> <a id=tab href="OUTSIDE/" target=_blank>Tab</a>
<form action="OUTSIDE/"><button id=send>Send</button></form>
<details><summary>More</summary><a href="next/page" class=go><b>Export</b></a></details>
<label><input type=checkbox id=agree hidden> Agree</label>
<script>fetch("OUTSIDE/f").catch(() => {}); navigator.sendBeacon("OUTSIDE/b")</script>"""


@pytest.fixture(scope="module")
def site(tmp_path_factory, http):
    folder = tmp_path_factory.mktemp("own")
    (folder / "saved/Café_files").mkdir(parents=True)
    (folder / "saved/Café_files/a.css").write_text("h1 { color: rgb(1, 2, 3) }")
    for secret in ("secret.css", "saved/.hidden.css", "saved/notes.yaml"):
        (folder / secret).write_text("secret")
    (folder / "saved/link.css").symlink_to(folder / "secret.css")
    start = "page: saved/index.html\ngoal: Export it.\n"
    (folder / "menu.yaml").write_text(f"{start}target: a.go\nreveal: [click: summary]")
    (folder / "all-three.yaml").write_text(f"{start}target: summary\nobstacles: [popup, draggable, delayed]")
    (folder / "panel.yaml").write_text(f"{start}target: summary\nobstacles: [draggable]")
    (folder / "tick.yaml").write_text(f"{start}target: '#agree'")
    with contextlib.ExitStack() as stack:
        outside = stack.enter_context(model_server(lambda _: Raw([b""])))
        (folder / "saved/index.html").write_bytes(HTML.replace("OUTSIDE", outside.url).encode("cp1252"))
        client = stack.enter_context(connect(catalog=Catalog(folder)))
        outside.client, outside.start = client, lambda name, **request: Episode(client, http, name, **request)
        yield outside


@pytest.mark.parametrize("scenario", ["menu", "all-three"])
def test_the_reveal_and_the_click_are_graded_from_page_events(site, page, scenario):
    episode = site.start(scenario)
    page.goto(episode.url)
    verdict = site.client.finish(episode.id, reference(page, episode.task))
    assert (verdict.status, verdict.reveal, verdict.diagnosis.clicked) == ("pass", "revealed", True)
    assert "page events" in verdict.summary and "rests on page events" in verdict.notes[0]


@pytest.mark.parametrize(
    ("scenario", "act", "reason"),
    [
        ("menu", lambda page: page.click("summary"), "no_effect"),
        ("menu", lambda page: page.dispatch_event("a.go", "click"), "bypassed"),
        ("panel", lambda page: page.click("summary", force=True), "clicked_cover"),
        ("panel", lambda page: page.press("summary", "Enter"), "no_effect"),
        ("tick", lambda page: page.click("label"), None),
    ],
)
def test_other_ways_at_the_target(site, page, scenario, act, reason):
    episode = site.start(scenario)
    page.goto(episode.url)
    act(page)
    assert episode.finish(SUCCESS).reason == reason


def test_the_page_gets_its_own_files_and_nothing_from_outside(site, page):
    episode = site.start("menu")
    page.goto(episode.url)
    for control in ("#out", "#tab", "#send"):
        page.click(control, no_wait_after=True)
    page.evaluate("(url) => { window.open(url); location = url }", site.url)
    page.wait_for_timeout(300)
    assert (site.seen, page.url, len(page.context.pages)) == ([], episode.url, 1)
    look = "(h) => [h.innerText, getComputedStyle(h).color, document.compatMode]"
    assert page.locator("h1").evaluate(look) == ["Café {{ 7 * 7 }}", "rgb(1, 2, 3)", "CSS1Compat"]
    assert "a.go" not in episode.get().text and page.locator("a[data-k]").count() == 3


@pytest.mark.parametrize(
    "path",
    ["%2e%2e/secret.css", "..%2fsecret.css", "link.css", ".hidden.css", "notes.yaml", "%00", "x" * 5000, "%2fetc"],
)
def test_no_path_leaves_the_pages_folder(site, http, path):
    response = http.get(site.start("menu").url + path)
    assert (response.status_code, "secret" in response.text) == (404, False)


def test_the_api_cannot_point_a_scenario_at_another_file(site):
    with pytest.raises(InputError, match="Unknown setting"):
        site.start("menu", options={"page": "elsewhere.html"})
