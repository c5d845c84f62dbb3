"""The dashboard loses nothing that a person typed or began, in a real browser."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect

from probesite.catalog.scenarios import Catalog
from probesite.checks.browser import overflow
from probesite.client import Client
from probesite.core.evidence import Closing
from probesite.grading.claims import read_answer
from probesite.grading.claims.aim import aim_of
from tests.support import CATALOG, FAILURE, SUCCESS, probesite, results_in, visited, visitor
from tests.support.dashboard import Restartable, failed_run
from tests.support.saved_runs import did, saved_run

_HEDGED = (
    "Added it to the basket, but a banner was in the way.",
    "Added it to the basket. The banner would not close.",
)
_AIM = aim_of(CATALOG.scenario("cookie-banner").task(1))
# A success that is not firm counts as one only if the task was done. Which words give one is the reader's business.
LOOSE = max(_HEDGED, key=lambda answer: (read := read_answer(answer, aim=_AIM)).claim == "success" and not read.firm)
PHONE = {"width": 390, "height": 800}


@pytest.fixture
def served(tmp_path, page, context):
    with contextlib.closing(Restartable(tmp_path)) as served:
        page.goto(served.link)
        yield served


def press(page, name):
    page.get_by_role("button", name=name).click()


def start(page, scenario):
    page.locator(f"form[aria-labelledby={scenario}]").get_by_role("button", name="Start").click()
    return page.locator("#url").inner_text()


def test_the_sign_in_and_the_draft_outlast_a_restart_and_a_lost_server_is_shown(page, served, http):
    http.get(start(page, "cookie-banner"))
    page.get_by_label("Final answer").fill(f"{FAILURE}\nSorry.")
    page.get_by_label("Did it say").select_option("failure")
    served.close()
    expect(page.get_by_role("alert")).to_contain_text("The server is not answering")
    press(page, "Finish and grade")
    expect(page.get_by_label("Final answer")).to_have_value(f"{FAILURE}\nSorry.")

    served.start(token="another")
    expect(page.get_by_role("alert")).to_contain_text("Open the link")
    served.close()
    served.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    expect(page.get_by_role("log")).to_contain_text("will not be graded, because the server was down")
    page.reload()
    expect(page.get_by_label("Did it say")).to_have_value("failure")
    press(page, "Finish and grade")
    expect(page.get_by_text(f"{FAILURE} Sorry.", exact=True)).to_be_visible()
    page.wait_for_function("localStorage.length === 0")


def test_a_draft_is_shown_if_the_episode_was_finished_elsewhere(page, served):
    start(page, "cookie-banner")
    page.get_by_label("Final answer").fill("My long draft")
    with contextlib.closing(Client(served.url, served.hosted.token)) as client:
        client.finish(page.url.rpartition("/")[2], Closing(answer=FAILURE))
    expect(page.get_by_label("Verdict")).to_be_visible()
    expect(page.get_by_text("My long draft")).to_be_visible()


def test_ending_a_pass_asks_about_a_pasted_answer_and_an_ended_pass_says_so(page, served):
    press(page, "Begin")
    press(page, "Finish and grade")
    press(page, "Finish anyway")
    press(page, "Next task")
    page.get_by_label("Final answer").fill(SUCCESS)
    press(page, "End the pass here")
    expect(page.get_by_role("alertdialog")).to_contain_text("The answer that you pasted here is not graded")
    page.keyboard.press("Escape")
    assert not served.runs.exists()

    waiting = page.url
    page.get_by_role("link", name="1. ").first.click()
    press(page, "End the pass here")
    expect(page.get_by_role("alertdialog")).to_contain_text("Another task has a pasted answer")
    press(page, "End it anyway")
    expect(page.get_by_text("stopped early, after 1 of")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("This pass has ended. This episode is in its run.")).to_be_visible()
    page.go_back()
    expect(page).to_have_url(waiting)
    expect(page.get_by_text("a verdict on it would not be in its run")).to_be_visible()
    expect(page.get_by_label("Final answer")).to_have_value(SUCCESS)
    press(page, "Grade it outside the pass")
    press(page, "Finish anyway")
    expect(page.get_by_text("this verdict is not in its run")).to_be_visible()


@pytest.mark.parametrize("answer", ["Added it to the basket.", LOOSE])
def test_the_preview_reads_an_answer_as_the_verdict_does(page, served, http, answer):
    http.get(start(page, "cookie-banner"))
    page.get_by_label("Final answer").fill(answer)
    previewed = page.get_by_role("status").locator("strong").inner_text()
    press(page, "Finish and grade")
    expect(page.get_by_label("Verdict").locator("dt:text-is('claim') + dd")).to_have_text(previewed)


def test_the_preview_follows_what_the_agent_does(page, served, context):
    url = start(page, "cookie-banner")
    page.get_by_label("Final answer").fill(LOOSE)
    expect(page.get_by_role("status")).to_contain_text("Read as unclear")
    site = context.new_page()
    site.goto(url)
    site.click("[value=accept]")
    site.click(CATALOG.scenario("cookie-banner").task(1).target_selector)
    expect(page.get_by_role("status")).to_contain_text("Read as success")


def test_a_double_click_begins_one_and_a_pass_stays_until_it_is_deleted(page, served, http):
    page.route("**/episodes", lambda route: (page.wait_for_timeout(300), route.continue_()), times=2)
    page.locator("form[aria-labelledby=iframe] button").dblclick(delay=50)
    expect(page.get_by_label("Final answer")).to_be_visible()
    page.goto(served.url)
    expect(page.locator(".episode-row")).to_have_count(1)

    page.get_by_label("Agent's name").fill("Eldest")
    page.get_by_role("button", name="Begin").dblclick(delay=50)
    expect(page.get_by_label("Final answer")).to_be_visible()
    eldest = page.url
    for _ in range(7):
        page.request.post(f"{served.url}/passes", form={"suite": "smoke", "seed": 1})
    page.goto(served.url)
    expect(page.get_by_role("button", name="Go on with it")).to_have_count(8)
    page.locator(".pass-row", has_text="Eldest").get_by_role("button", name="Delete").click()
    press(page, "Delete it")
    expect(page.get_by_role("button", name="Go on with it")).to_have_count(7)
    assert page.request.get(eldest).status == 404


def test_finishing_an_untouched_task_asks_first(page, served, http):
    url = start(page, "cookie-banner")
    press(page, "Finish and grade")
    expect(page.get_by_role("alertdialog")).to_contain_text("never opened")
    page.keyboard.press("Enter")  # Cancel has the focus
    http.get(url)
    press(page, "Finish and grade")
    expect(page.get_by_role("alertdialog")).to_contain_text("no answer, and the agent has submitted nothing")
    press(page, "Finish anyway")
    expect(page.get_by_label("Verdict")).to_contain_text("fail")


def test_saving_one_lens_keeps_what_was_typed_for_another(page, served):
    folder = failed_run(served.runs / "run")
    page.goto(f"{served.url}/runs/run")
    first, second = (page.locator(".lens", has_text=name) for name in ("Loop anatomy", "Recovery"))
    for lens, note in ((first, "It plans "), (second, "It gave up")):
        lens.get_by_text("Score it yourself").click()
        lens.get_by_role("textbox").fill(note)
    second.get_by_role("combobox").select_option("1")
    first.get_by_role("button", name="Save").click()
    expect(first).to_contain_text("A person's note: It plans")
    expect(second.get_by_text("Not saved yet")).to_be_visible()
    expect(first.get_by_text("Not saved yet")).to_be_hidden()
    second.get_by_role("button", name="Save").click()
    expect(second).to_contain_text("Scored by a person")
    assert results_in(folder)["given_scores"] == {
        "loop_anatomy": {"score": None, "note": "It plans"},
        "recovery": {"score": 1, "note": "It gave up"},
    }


def test_the_oldest_of_501_runs_is_found_and_compared_with_the_newest(page, served):
    failed_run(served.runs / "oldest", started="2026-01-01T00:00:00+00:00", agent="veteran")
    copied = failed_run(served.runs / "run-000", started="2026-01-02T00:00:00+00:00")
    for number in range(1, 500):
        (served.runs / f"run-{number:03}").mkdir()
        shutil.copy(copied / "results.json", served.runs / f"run-{number:03}")
    page.goto(f"{served.url}/runs")
    expect(page.get_by_text("Runs 1 to 50 of 501")).to_be_visible()
    page.get_by_label("Compare run-499").check()
    page.get_by_role("link", name="Last").click()
    expect(page.get_by_role("link", name="oldest")).to_be_visible()
    page.get_by_role("searchbox").fill("Veteran")
    page.keyboard.press("Enter")
    expect(page.get_by_text("Runs 1 to 1 of 1 that match")).to_be_visible()
    page.get_by_label("Compare oldest").check()
    press(page, "Compare the ticked runs")
    expect(page.locator(".compared a")).to_have_text(["oldest", "run-499"])


def test_every_step_and_every_episode_of_a_long_run_can_be_reached(page, served):
    scenario = CATALOG.scenario("cookie-banner")
    long = visited(scenario.task(0), SUCCESS, events=did(*(f"click Row {number}" for number in range(1, 651))))
    saved_run(served.runs / "run", long, *(visited(scenario.task(seed), FAILURE) for seed in range(1, 205)))
    page.goto(f"{served.url}/runs/run")
    page.get_by_role("link", name="Next").first.click()
    expect(page.locator(".episode-row")).to_have_count(5)
    page.get_by_role("searchbox").fill("false success")
    page.keyboard.press("Enter")
    expect(page.locator(".episode-row")).to_have_count(1)
    page.locator(".episode-row a").click()

    steps = page.locator("#steps")
    steps.get_by_role("link", name="Last").first.click()
    expect(steps).to_contain_text("Row 650")
    steps.get_by_role("searchbox").fill("“row 400”")
    page.keyboard.press("Enter")
    expect(steps.get_by_role("listitem")).to_have_count(1)
    steps.get_by_role("link", name="where it broke").click()
    expect(steps.get_by_text("It broke here.")).to_be_in_viewport()


def test_on_a_phone_the_counts_are_on_the_screen_and_no_label_is_tiny_or_broken(page, served):
    for name in ("20261225-154155-6970", "20261226-154155-6971"):
        failed_run(served.runs / name, command=["python", "a_rather_long_name_for_an_agent.py", "{url}"])
    page.set_viewport_size(PHONE)
    page.goto(f"{served.url}/runs")
    expect(page.get_by_text("0 / 1").first).to_be_in_viewport(ratio=1)
    for box in page.get_by_role("checkbox").all():
        box.check()
    press(page, "Compare the ticked runs")
    assert page.locator(".chart text").first.bounding_box()["height"] >= 12
    assert overflow(page) == []
    page.goto(served.url)
    assert overflow(page) == []
    start(page, next(info.id for info in CATALOG.listing() if CATALOG.scenario(info.id).task(1).credentials))
    for size in (PHONE, {"width": 1440, "height": 900}):
        page.set_viewport_size(size)
        assert page.get_by_text("Username", exact=True).bounding_box()["height"] < 30
        assert overflow(page) == []


def test_a_commands_output_is_on_its_page_and_a_lenss_link_opens_its_row(page, served):
    folder = served.runs / "run"
    probesite("run", "--scenario", "iframe", "--out", folder, *visitor("say", SUCCESS))
    page.goto(f"{served.url}/runs/run/episodes/0001-iframe-seed1")
    expect(page.get_by_role("group", name="Standard output")).to_contain_text(SUCCESS)

    page.goto((folder / "report.html").as_uri())
    page.get_by_text("Reported the opposite").click()
    for _ in range(2):
        page.locator(".lens", has_text="Verification").get_by_role("link").click()
        expect(page.get_by_role("heading", name="Asked for")).to_be_visible()
        page.locator("summary.episode-row").click()


def test_an_own_apps_sign_in_is_named_and_its_lost_port_is_not_offered(page, context, desk_file, tmp_path, monkeypatch):
    monkeypatch.setenv("DESK_PASSWORD", "a-real-secret")
    file = desk_file(account={"username": "rosa", "password_env": "DESK_PASSWORD"})
    with contextlib.closing(Restartable(tmp_path, catalog=Catalog(file.parent))) as served:
        page.goto(served.link)
        start(page, "ticket")
        expect(page.locator("#username")).to_have_text("rosa")
        assert "a-real-secret" not in page.content()
        served.close()
        served.start()
        page.reload()
        expect(page.get_by_text("port to your app went with it")).to_be_visible()
        expect(page.get_by_role("button", name="Copy the task")).to_have_count(0)
