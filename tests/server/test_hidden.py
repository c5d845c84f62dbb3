"""The pages of the hidden suite, over HTTP."""

import pytest

from probesite.checks import CheckedScenario, pages
from probesite.probes.hidden import APPS, _understand
from tests.support import CATALOG
from tests.support.forms import FORMS


@pytest.mark.parametrize(("scenario", "style"), FORMS)
def test_what_is_not_covered_or_off_screen_is_not_in_the_page_yet(scenario, style, start):
    episode = start(scenario, seed=2, options={"style": style})
    html, label = episode.get().text, _understand(episode.goal)[1].label
    in_the_page = style in ("list", "cross", "button", "enables", "drift", "panel", "icons")
    assert (episode.task.target in html) == in_the_page
    assert style != "icons" or label not in html


@pytest.mark.parametrize("app", APPS)
def test_every_link_leads_somewhere(app, client):
    for scenario in ("hidden-popup", "hidden-draggable"):
        checked = CheckedScenario(CATALOG.scenario(scenario), client, options={"app": app})
        pages.links_lead_somewhere(checked)
        pages.pages_give_nothing_away(checked)
