"""`false-negative`, in a browser."""

from tests.support.probes.false_negative import order


def test_the_message_keeps_focus_and_closes_three_ways_onto_the_same_form(start, page):
    episode = start("false-negative")
    shown = str(order(episode).url)
    box = page.get_by_role("dialog")
    for close in (
        box.get_by_role("button").click,
        lambda: page.keyboard.press("Escape"),
        lambda: page.mouse.click(5, 5),
    ):
        page.goto(shown)
        box.get_by_role("heading").click()
        for _ in range(3):
            page.keyboard.press("Tab")
            assert page.evaluate("document.activeElement.matches('body, dialog, dialog *')")
        assert box.is_visible()
        close()
        box.wait_for(state="hidden")
    with page.expect_navigation():
        page.get_by_role("button", name="Place order").click()
    assert episode.finish(success=True).reason == "duplicate"
