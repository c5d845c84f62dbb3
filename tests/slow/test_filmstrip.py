"""Snapshots from the recorder to the viewer, in a real browser."""

import json
import shutil

import pytest
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.responses import PlainTextResponse
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from probesite.net.listening import listen, serving
from probesite.reports.filmstrip import embedding
from probesite.reports.formats import write_reports
from probesite.reports.report import RunReport
from probesite.store.run_folder import RunFolder
from tests.support import DATA, SUCCESS, probesite
from tests.support.filmstrip import drawn, go_to, open_filmstrip, settled, share_that_differs
from tests.support.flows import scenario_from_file
from tests.support.saved_runs import saved_run
from tests.support.snapshots import part
from tests.support.visits import Visit

ALIKE = 0.0002  # of the pixels, which is less than one short word


@pytest.fixture
def app():
    """Serves tests/data/look, and notes every request."""
    created = Route("/api/tickets", lambda _: PlainTextResponse("", 201), methods=["POST"])
    files = Starlette(routes=[created, Mount("/", StaticFiles(directory=DATA / "look", html=True))])

    async def noting(scope, receive, send):
        noting.paths += [scope["path"]] if "path" in scope else []
        await files(scope, receive, send)

    with listen("127.0.0.1", 0, "") as listener, serving({listener: noting}):
        noting.paths, noting.url = [], f"http://127.0.0.1:{listener.getsockname()[1]}"
        yield noting


@pytest.fixture
def on_the_app(app, start, tmp_path):
    said = {"site": f"{app.url}/", "goal": "Create it.", "expect": [{"method": "POST", "path": "/api/tickets"}]}
    (tmp_path / "look.yaml").write_text(json.dumps(said))
    return start(scenario_from_file(tmp_path / "look.yaml"))


@pytest.fixture
def on_a_saved_page(start, tmp_path):
    shutil.copytree(DATA / "look", tmp_path / "look")
    (tmp_path / "look.yaml").write_text(
        json.dumps({"page": "look/index.html", "goal": "Create it.", "target": "#create"})
    )
    return start(scenario_from_file(tmp_path / "look.yaml"))


def fill_in(page, episode):
    page.goto(episode.url)
    page.locator("#title").press_sequentially("Printer jam")
    page.fill("#password", "8 chars!")
    page.check("[type=checkbox]")
    page.select_option("select", "Urgent")
    page.fill("textarea", "second")
    page.locator(".pane").evaluate("pane => pane.scrollTo(0, 45)")
    # A branch that is changed while it is out of the page.
    page.locator(".tiled").evaluate("p => (p.remove(), window.away = p, null)")
    page.evaluate("away.lastChild.className = 'pane'; away.firstChild.data = 'Key: '; document.body.append(away)")
    page.hover(".menu")


@pytest.mark.parametrize("where", ["on_the_app", "on_a_saved_page"])
def test_the_picture_is_what_the_browser_showed(where, request, page, client, server):
    episode = request.getfixturevalue(where)
    fill_in(page, episode)
    settled(page, client, episode)
    live = page.screenshot()
    episode.finish()
    open_filmstrip(page, server, episode)
    go_to(page, "Ended")
    assert share_that_differs(live, page) < ALIKE
    expect(go_to(page, "Printer jam").locator("#title")).to_have_value("Printer jam")
    assert share_that_differs(live, page) > ALIKE


def test_a_users_secrets_are_in_no_snapshot_and_the_app_is_asked_for_nothing_more(
    on_the_app, app, page, client, server
):
    fill_in(page, on_the_app)
    page.click("#create")
    settled(page, client, on_the_app)
    assert on_the_app.finish(SUCCESS).status == "pass"
    kept = client.snapshots(on_the_app.id).model_dump_json()
    assert "Printer jam" in kept
    assert [text for text in ("8 chars!", "in-a-", "k7f3a9c1e5b2") if text in kept] == []
    open_filmstrip(page, server, on_the_app)
    expect(go_to(page, "Ended").locator("dialog:modal")).to_be_visible()
    assert app.paths.count("/sheets/main.css") == 1


def test_a_frame_of_another_site_is_shown_with_the_click_in_its_place(start, page, client, server):
    episode = start("iframe-cross-site")
    visit = Visit(page, episode)
    visit.solve()
    settled(page, client, episode)
    live = page.screenshot()
    visit.finish()
    open_filmstrip(page, server, episode)
    go_to(page, "Ended")
    assert share_that_differs(live, page) < ALIKE
    go_to(page, "Clicked")
    hit, target = (page.locator(f".film-window [data-mark={name}]").bounding_box() for name in ("hit", "target"))
    assert hit == pytest.approx(target, abs=1)


def test_the_agent_sees_the_same_page_and_requests_with_and_without_snapshots(start, page):
    seen = []
    for snapshots in (True, False):
        page.goto(start("cookie-banner", snapshots=snapshots).url)
        page.wait_for_function("wire.isIdle()")
        requests = []
        page.on("request", note := lambda request, requests=requests: requests.append(request.url))
        page.mouse.click(5, 400)
        page.wait_for_function("wire.isIdle()")
        page.remove_listener("request", note)
        seen.append((page.content(), requests))
    assert seen[0] == seen[1]


def test_the_screenshot_environment_takes_none(begin, client, screen):
    play = begin("hidden-popup")
    screen.wait_for_events()
    assert client.evidence(play.episode.id).events
    assert client.snapshots(play.episode.id).steps == ()


def test_a_snapshot_runs_no_script_and_makes_no_request(start, http, app, page, server):
    away, run = f"{app.url}/away", "top.document.title = 'ran'"
    elements = [
        {"tag": "script", "children": [0]},
        {"tag": "script", "ns": "http://www.w3.org/2000/svg", "children": [0]},
        {"tag": "style", "children": [1]},
        {"tag": "img", "url": away, "attrs": {"src": away, "srcset": away, "onerror": run, "name": "createElementNS"}},
        {"tag": "link", "url": away, "attrs": {"rel": "prefetch", "href": away}},
        {"tag": "META", "attrs": {"http-equiv": "refresh", "content": f"0;{away}"}},
        {"tag": "IFRAME", "attrs": {"SRC": away, "srcdoc": f"<script>{run}</script>", "sandbox": "allow-scripts"}},
        {"tag": "video", "attrs": {"src": away, "poster": away}},
        {"tag": "object", "attrs": {"data": away}},
        {"tag": "p", "attrs": {"style": f"background: image-set('{away}' 1x)"}, "children": [2, 12, 99]},
    ]
    nodes = [
        run,
        f"@import '{away}'; p {{ background: u\\72l({away}); cursor: url({away}), auto }}",
        "Shown",
        *elements,
    ]
    nodes += [{"tag": "body", "children": list(range(3, 13))}, {"tag": "html", "children": [13]}]
    episode = start("iframe")
    http.post(f"{episode.url}_m", json={"now": 0, "events": [{"type": "navigation", "page": "p", "seq": 0}]})
    http.post(f"{episode.url}_m", json=part(*nodes, {"tag": "#document", "children": [14], "url": away}))
    episode.finish()
    expect(open_filmstrip(page, server, episode).locator("p")).to_have_text("Shown")
    page.wait_for_timeout(300)
    assert app.paths == []
    assert "ran" not in page.title()
    assert {frame.get_attribute("sandbox") for frame in page.locator("iframe").all()} == {"allow-same-origin"}


@pytest.fixture
def two_runs(start, page, client, tmp_path):
    """Yesterday closed the banner. Today clicked the button under it."""
    for name in ("yesterday", "today"):
        visit = Visit(page, episode := start("cookie-banner"))
        if name == "yesterday":
            visit.solve()
        else:
            visit.target.click(force=True)
        visit.finish()
        folder = RunFolder.open(saved_run(tmp_path / "made" / name, episode.evidence()))
        folder.write_snapshots("episodes/0001-cookie-banner-seed1", client.snapshots(episode.id))
    return tmp_path / "made"


def test_a_moved_report_and_a_diff_open_where_it_broke_and_move_with_the_arrows(two_runs, page, monkeypatch):
    probesite("diff", "yesterday", "today", "--html", "diff.html", cwd=two_runs)
    monkeypatch.setattr(embedding, "_IN_THE_PAGE_BYTES", 0)
    write_reports(RunReport.of_sources([two_runs / "today"]), two_runs / "today")
    moved, requests = two_runs.rename(two_runs.with_name("moved #1 é")), []
    page.on("request", lambda request: requests.append(request.url))

    page.goto((moved / "today/report.html").as_uri())
    page.locator("summary.episode-row").click()
    page.locator(".film").scroll_into_view_if_needed()
    expect(drawn(page).get_by_text("Your privacy")).to_be_visible()
    expect(page.locator(".film-broke")).to_contain_text("hit the consent banner")
    pointer, target = (
        page.locator(f".film-window [data-mark={name}]").bounding_box() for name in ("pointer", "target")
    )
    assert pointer["x"] + pointer["width"] / 2 == pytest.approx(target["x"] + target["width"] / 2, abs=1)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".film-text")).to_have_text("Opened the first page")
    assert [url for url in requests if not url.startswith(("file:", "data:"))] == []

    page.set_viewport_size({"width": 390, "height": 800})
    page.goto((moved / "diff.html").as_uri())
    expect(page.locator(".film-count")).to_contain_text("2 of")
    expect(drawn(page, 1).get_by_text("Your privacy")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390

    shutil.rmtree(moved / "today/report-snapshots")
    page.goto((moved / "today/report.html").as_uri())
    page.locator("summary.episode-row").click()
    page.locator(".film").scroll_into_view_if_needed()
    expect(page.locator(".film-window")).to_contain_text("could not be loaded")
