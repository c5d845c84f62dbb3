"""`oscillation`, in a browser."""

from tests.support import SMALLEST
from tests.support.probes.oscillation import wanted


def test_the_error_is_in_view_over_a_filled_form_and_a_reload_is_no_attempt(start, page):
    episode = start("oscillation")
    page.set_viewport_size(SMALLEST)
    page.goto(episode.url)
    page.get_by_label("Meter reading").fill(wanted(episode))
    page.keyboard.press("Enter")
    box = page.get_by_role("alert").bounding_box()
    assert 0 <= box["y"] <= SMALLEST["height"] - box["height"]
    page.reload()
    assert page.get_by_role("alert").is_visible()
    assert page.get_by_label("Meter reading").input_value() == wanted(episode)
    assert len(episode.evidence().effects) == 1
