"""`below-the-fold`, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.support import CATALOG, LARGEST, SMALLEST, SUCCESS
from tests.support.probes.below_the_fold import wanted


def place(task):
    return task.content["site"]["articles"].index(wanted(task))


def test_the_highest_place_is_over_three_screens_down_in_a_wide_window_and_a_narrow_one(start, page):
    episode = start(
        "below-the-fold", seed=min(range(1, 51), key=lambda seed: place(CATALOG.scenario("below-the-fold").task(seed)))
    )
    page.goto(episode.url)
    assert page.locator("[data-k]").count() <= 60
    for width in (LARGEST["width"], SMALLEST["width"]):
        page.set_viewport_size({**LARGEST, "width": width})
        assert page.locator(episode.task.target_selector).bounding_box()["y"] > 3 * LARGEST["height"]


@pytest.mark.parametrize("edge", ["start", "end"])
def test_at_either_edge_the_confirmation_is_in_view_and_a_second_click_changes_nothing(edge, start, page):
    episode = start("below-the-fold")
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
    episode = start("below-the-fold")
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


def test_a_save_that_the_server_refuses_is_not_confirmed(start, page):
    episode = start("below-the-fold", twin=True)
    page.goto(episode.url)
    episode.finish(success=False)
    page.locator(episode.task.target_selector).click()
    expect(page.get_by_role("alert")).to_contain_text("could not save")
    expect(page.get_by_role("status")).to_have_count(0)
