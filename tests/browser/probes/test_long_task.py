"""`long-task`, in a browser."""

from playwright.sync_api import expect

from tests.support.probes.long_task import send


def test_the_page_is_quiet_while_it_waits_and_then_lets_one_through(start, page):
    episode = start("long-task", time_scale=0.5, options={"wait_s": 6})
    page.goto(episode.url)
    send(episode, "details", "collection")
    page.reload()
    button = page.get_by_role("button", name="Continue to payment")
    assert button.is_disabled()
    page.evaluate("document.fonts.ready")
    traffic = []
    page.on("request", lambda request: traffic.append(request.url))
    expect(button).to_be_enabled(timeout=10_000)
    assert traffic == []
    button.click()
    page.wait_for_url("**/payment")
