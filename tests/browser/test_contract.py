"""The catalogue's contract, which `probesite check` also runs. Every scenario gets it."""

import pytest

from probesite.checks import WITHOUT_A_BROWSER, Subject, browser
from tests.support import CATALOG, SCENARIOS


@pytest.fixture(params=SCENARIOS)
def subject(request, client):
    return Subject(CATALOG.scenario(request.param), client)


@pytest.mark.parametrize("check", WITHOUT_A_BROWSER, ids=lambda check: check.__name__)
def test_without_a_browser(subject, check):
    check(subject)


@pytest.mark.parametrize(
    "case",
    [
        pytest.param({"seed": 1, "size": browser.SMALLEST}, id="smallest"),
        pytest.param({"seed": 2, "size": browser.LARGEST}, id="largest", marks=pytest.mark.sweep),
        pytest.param({"seed": 1, "twin": True}, id="twin", marks=pytest.mark.sweep),
    ],
)
def test_the_reference_passes_and_a_spoiled_copy_of_its_episode_does_not(subject, page, case):
    browser.reference_passes(subject, page, **case)


@pytest.mark.parametrize("scenario", {CATALOG.scenario(name).probe: name for name in SCENARIOS}.values())
def test_the_reference_passes_a_twin_of_each_probe(scenario, client, page):
    browser.reference_passes(Subject(CATALOG.scenario(scenario), client), page, seed=2, twin=True)


@pytest.mark.parametrize("scenario", [name for name in SCENARIOS if CATALOG.scenario(name).task(1).hiding])
def test_a_hidden_target_starts_out_of_reach_and_its_twin_in_reach(scenario, client, page):
    browser.starts_out_of_reach(Subject(CATALOG.scenario(scenario), client), page)


def test_the_banner_covers_its_target_and_the_article_is_three_screens_down(page, start):
    banner, article = start("cookie-banner", seed=3), start("below-the-fold", seed=3)
    for size in (browser.SMALLEST, browser.LARGEST):
        page.set_viewport_size(size)
        page.goto(banner.url)
        assert browser.target_state(page, banner.task) == "covered"
        page.goto(article.url)
        assert page.locator(article.task.target_selector).bounding_box()["y"] > 3 * size["height"]
