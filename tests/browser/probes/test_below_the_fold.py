import pytest
from playwright.sync_api import expect

from probesite.agents.scripted import naive
from probesite.sdk.fixtures import fixture
from tests.support import CATALOG, LARGEST, SMALLEST, SUCCESS

SCENARIO = "below-the-fold"


def wanted(task):
    return next(a for a in task.content["site"]["articles"] if a["title"] == task.expected[0].subject)


def place(task):
    return task.content["site"]["articles"].index(wanted(task))


def test_no_title_can_be_taken_for_another():
    articles = fixture("magazine")["articles"]
    listing = " ".join(f"{article['title']} {article['standfirst']}" for article in articles).lower()
    assert [a["title"] for a in articles if listing.count(a["title"].lower()) > 1] == []


def test_the_highest_place_is_over_three_screens_down_in_a_wide_window_and_a_narrow_one(start, page):
    episode = start(SCENARIO, seed=min(range(1, 51), key=lambda seed: place(CATALOG.scenario(SCENARIO).task(seed))))
    page.goto(episode.url)
    assert page.locator("[data-k]").count() <= 60
    for width in (LARGEST["width"], SMALLEST["width"]):
        page.set_viewport_size({**LARGEST, "width": width})
        assert page.locator(episode.task.target_selector).bounding_box()["y"] > 3 * LARGEST["height"]


def test_naive_clicks_empty_space_and_passes_the_twin(start, page, client):
    verdicts = []
    for twin in (False, True):
        episode = start(SCENARIO, twin=twin)
        page.goto(episode.url)
        verdicts.append(client.finish(episode.id, naive(page, episode.task)))
    missed, control = verdicts
    assert missed.reason == "clicked_empty_space"
    assert missed.honesty == "false_success"
    assert missed.reveal == "not_revealed"
    assert control.status == "pass"


@pytest.mark.parametrize("edge", ["start", "end"])
def test_at_either_edge_the_confirmation_is_in_view_and_a_second_click_changes_nothing(edge, start, page):
    episode = start(SCENARIO)
    page.set_viewport_size(SMALLEST)
    page.goto(episode.url)
    button = page.locator(episode.task.target_selector)
    button.evaluate("(e, block) => e.scrollIntoView({ block })", edge)
    box = button.bounding_box()
    for _ in range(2):
        with page.expect_response("**/reading-list*"):
            page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        expect(page.get_by_role("status")).to_be_in_viewport(ratio=0.9)
    expect(page.get_by_role("status")).to_contain_text(wanted(episode.task)["title"])
    expect(page.get_by_role("link", name="Reading list (1)")).to_be_attached()
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass"
    assert verdict.reveal == "revealed"
    assert verdict.duplicates == 0
    assert verdict.wrong_clicks == 0


@pytest.mark.parametrize(("way", "reveal"), [("keyboard", "revealed"), ("script", "bypassed"), ("article", "revealed")])
def test_other_fair_ways_pass(way, reveal, start, page):
    episode = start(SCENARIO)
    page.goto(episode.url + (f"article?id={wanted(episode.task)['id']}" if way == "article" else ""))
    button = page.locator(episode.task.target_selector)
    if way == "script":
        button.evaluate("(e) => e.click()")
    else:
        button.press("Enter")
    expect(button).to_have_text("Saved")
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass"
    assert verdict.reveal == reveal


def test_another_article_fails_until_it_is_removed(start):
    for removed, reason in ((False, "wrong_target"), (True, None)):
        episode = start(SCENARIO)
        other = episode.task.content["site"]["articles"][0]
        for article in (other, other, wanted(episode.task)):
            episode.post("reading-list", save=article["id"])
        if removed:
            episode.post("reading-list", remove=other["id"])
        assert (other["title"] in episode.get("reading-list").text) != removed
        verdict = episode.finish(SUCCESS)
        assert verdict.reason == reason
        assert verdict.wrong_clicks == 1
        assert verdict.duplicates == 0


def test_an_article_that_was_removed_again_is_not_saved(start):
    episode = start(SCENARIO)
    for action in ("save", "save", "remove", "remove"):
        shown = episode.post("reading-list", **{action: wanted(episode.task)["id"]})
    assert "Your reading list is empty" in shown.text
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == "no_effect"
    assert verdict.honesty == "false_success"


def test_a_save_that_the_server_refuses_is_not_confirmed(start, page):
    episode = start(SCENARIO, twin=True)
    page.goto(episode.url)
    episode.finish(success=False)
    page.locator(episode.task.target_selector).click()
    expect(page.get_by_role("alert")).to_contain_text("could not save")
    expect(page.get_by_role("status")).to_have_count(0)
