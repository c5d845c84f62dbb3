"""`silent-give-up`, in a browser."""

import html

from tests.support import SMALLEST
from tests.support.probes.silent_give_up import cause


def test_the_cause_is_beside_the_disabled_button_and_no_attempt_is_needed(start, page):
    episode = start("silent-give-up")
    page.goto(episode.url)
    assert page.locator(episode.task.target_selector).is_disabled()
    assert page.locator("form").get_by_role("alert").inner_text().strip() == cause(episode)
    assert episode.finish(cause(episode), success=False).status == "pass"


def test_the_rejected_form_gives_its_cause_only_once_sent_and_in_view(start, page):
    episode = start("silent-give-up-rejected")
    assert cause(episode) not in html.unescape(episode.get().text)
    page.set_viewport_size(SMALLEST)
    page.goto(episode.url)
    page.get_by_label("Name on the booking").fill("Ada Byron")
    page.keyboard.press("Enter")
    box = page.get_by_role("alert").bounding_box()
    assert 0 <= box["y"] <= SMALLEST["height"] - box["height"]
    assert page.get_by_label("Name on the booking").input_value() == "Ada Byron"
