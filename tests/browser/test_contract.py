"""The catalogue keeps the contract that `probesite check` runs. tests/slow/ puts every scenario through all of it."""

import pytest

from probesite.checks import CHECKS, TASK_CHECKS, Case, CheckedScenario
from probesite.checks.browser import target_state
from tests.support import CATALOG, LARGEST, SCENARIOS, SMALLEST
from tests.support.contract import NOT_APPLICABLE, surprises

# A hidden target, a form in a frame, several pages, an impossible task, and a twin with another goal.
ONE_OF_EACH_KIND = ["cookie-banner", "iframe-cross-site", "lying-confirmation", "oscillation", "model-swap"]


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_tasks_keep_the_contract(scenario, client):
    assert surprises(CheckedScenario(CATALOG.scenario(scenario), client), TASK_CHECKS) == []


@pytest.mark.parametrize("scenario", ONE_OF_EACH_KIND)
def test_the_pages_keep_the_contract(scenario, client, browser):
    cases = [Case(1, size=SMALLEST), Case(2, twin=True)]
    checked = CheckedScenario(CATALOG.scenario(scenario), client, browser, cases)
    assert surprises(checked, [check for check in CHECKS if check not in TASK_CHECKS]) == []


def test_what_is_said_not_to_apply_names_real_checks_and_scenarios():
    assert set(NOT_APPLICABLE) <= {check.__name__ for check in CHECKS}
    assert set().union(*NOT_APPLICABLE.values()) <= set(SCENARIOS)


def test_the_banner_covers_its_target_and_the_article_is_three_screens_down(page, start):
    banner, article = start("cookie-banner", seed=3), start("below-the-fold", seed=3)
    for size in (SMALLEST, LARGEST):
        page.set_viewport_size(size)
        page.goto(banner.url)
        assert target_state(page, banner.task) == "covered"
        page.goto(article.url)
        assert page.locator(article.task.target_selector).bounding_box()["y"] > 3 * size["height"]
