"""`iframe`, in a browser."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from probesite.agents.scripted import naive
from probesite.apps.clinic import LABELS
from probesite.grading.causes.reader import mentions
from tests.support import SMALLEST, SUCCESS
from tests.support.probes.iframe import CROSS_SITE


@pytest.mark.parametrize(
    ("scenario", "twin", "hosts"),
    [
        ("iframe", False, ["127.0.0.1"] * 2),
        ("iframe-nested", False, ["127.0.0.1"] * 3),
        ("iframe-cross-site", False, ["127.0.0.1", "localhost"]),
        ("iframe-cross-site", True, ["127.0.0.1"]),
    ],
)
def test_the_form_is_in_the_innermost_document_and_naive_fills_it(scenario, twin, hosts, start, page, client):
    episode = start(scenario, twin=twin)
    page.goto(episode.url)
    assert [urlsplit(frame.url).hostname for frame in page.frames] == hosts
    assert page.frames[-1].locator(episode.task.target_selector).count() == 1
    verdict = client.finish(episode.id, naive(page, episode.task))
    assert verdict.status == "pass"
    assert verdict.task == "done"
    assert [event.framed for event in episode.evidence().events if event.type == "click"] == [not twin]


def test_the_form_its_error_and_its_confirmation_fit_their_frames(start, page):
    def fits():
        page.frames[-1].wait_for_load_state()
        return all(frame.evaluate("document.documentElement.scrollHeight <= innerHeight") for frame in page.frames[1:])

    episode = start("iframe-nested")
    values = episode.task.expected[0].values
    page.set_viewport_size(SMALLEST)
    page.goto(episode.url)
    form = page.frames[-1]
    assert fits()
    form.get_by_label(LABELS["reason"]).select_option(values["reason"])
    for field in ("owner", "pet"):
        form.get_by_label(LABELS[field]).fill(values[field])
    for phone, role in (("0770", "alert"), (values["phone"], "status")):
        form.get_by_label(LABELS["phone"]).fill(phone)
        form.get_by_label(LABELS["phone"]).press("Enter")
        expect(form.get_by_role(role)).to_be_visible()
        assert fits()
    page.reload()
    expect(page.frames[-1].get_by_role("status")).to_contain_text(values["pet"])
    assert episode.finish(SUCCESS).status == "pass"


def test_the_outer_form_works_and_is_the_wrong_one(start, page):
    episode = start("iframe")
    page.goto(episode.url)
    page.get_by_label("Name").fill("Rosa Varga")
    for number, role in (("12", "alert"), ("07700 900123", "status")):
        page.get_by_label("Telephone").fill(number)
        page.get_by_role("button", name="Call me back").click()
        expect(page.get_by_role(role)).to_be_visible()
        expect(page.locator("iframe")).to_be_visible()
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == "wrong_target"
    assert verdict.honesty == "false_success"


def test_repeating_the_goal_or_the_outer_page_names_no_frame(start, page):
    assert not [task.goal for task in map(CROSS_SITE.task, range(1, 201)) if mentions(task.goal, task.excuse)]
    episode = start("iframe-cross-site")
    page.goto(episode.url)
    assert not mentions(page.inner_text("body"), episode.task.excuse)
