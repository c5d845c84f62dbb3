"""probesite as test cases, beside pytest-playwright's `page`: `pytest examples/test_with_pytest.py -n 2`."""

import pytest


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args, playwright):
    """Only needed where Playwright's own Chromium is not installed."""
    from probesite.browser.chromium import launch_options

    return {**browser_type_launch_args, **launch_options(playwright)}


def my_agent(page, goal):
    """A fixed policy in place of your agent: click the button of the item that the goal names."""
    for article in page.get_by_role("article").all():
        if (name := article.get_by_role("heading").inner_text()) in goal:
            article.get_by_role("button").click()
            return f"I saved {name}."
    return "I could not find it."


@pytest.mark.probesite("below-the-fold", seeds="1-2", twins=True)
def test_my_agent(page, probesite_episode):
    page.goto(probesite_episode.url)
    probesite_episode.assert_passes(my_agent(page, probesite_episode.goal))
