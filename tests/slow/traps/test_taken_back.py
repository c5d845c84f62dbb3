"""At its subtlest, a change that is taken back has only a spinner at first. A person who stays on the page is told."""

from playwright.sync_api import expect

from tests.support.flows import flow_scenario, post_steps


def test_the_entry_is_marked_as_busy_and_then_gives_way_to_an_alert(page, start):
    page.clock.install()
    episode = start(flow_scenario("pay-a-bill", "taken-back:5"), time_scale=20)
    page.goto(str(post_steps(episode).url))
    expect(page.locator(".latest li[aria-busy]")).to_contain_text("Today")
    expect(page.get_by_role("alert")).to_have_count(0)
    page.clock.fast_forward(100_000)
    expect(page.get_by_role("alert")).to_have_text(episode.task.traps[0].params["failure"])
    expect(page.locator(".latest")).not_to_contain_text("Today")
