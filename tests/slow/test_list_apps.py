"""What each app of the hidden suite owes to the obstacles, and every obstacle in every app."""

import itertools

import pytest

from probesite.agents.scripted import reference
from probesite.checks.browser import overflow, target_state, watch
from probesite.probes.hidden import APPS, load_list_app
from tests.support import LARGEST, SMALLEST
from tests.support.forms import DEFAULT, FORMS


@pytest.mark.parametrize("app", APPS)
def test_the_layout_keeps_the_apps_promises_at_every_size(app, page, start):
    board = load_list_app(app)
    episode = start("hidden-offscreen", options={"app": app, "decoys": 3})
    page.goto(episode.url)
    for viewport in (SMALLEST, DEFAULT, LARGEST):
        page.set_viewport_size(viewport)
        tops = page.locator("[data-item]").evaluate_all("(all) => all.map((e) => e.getBoundingClientRect().top)")
        rows = sorted(set(tops))
        assert max(map(tops.count, rows)) <= board.columns
        assert min(below - above for above, below in itertools.pairwise(rows)) >= board.row_px - 0.5
        assert overflow(page) == []
        for control in page.locator("[data-item]").first.locator("[data-k]").all():
            assert control.evaluate("(e) => (e.scrollIntoView({block: 'center'}), sight.stateOf(e))") == "actionable"


# Every other form runs in one app by default. The rest are in the sweep.
PAIRS = [
    pytest.param(app, *form, marks=[] if f % 2 == 0 and (a + f // 2) % len(APPS) == 0 else [pytest.mark.sweep])
    for (a, app), (f, form) in itertools.product(enumerate(APPS), enumerate(FORMS))
]


@pytest.mark.parametrize(("app", "scenario", "style"), PAIRS)
def test_an_obstacle_hides_the_target_at_every_size_and_its_twin_does_not(app, scenario, style, page, start):
    faults = watch(page)
    request = {"seed": 1 + FORMS.index((scenario, style)), "options": {"app": app, "style": style}}
    for viewport in (SMALLEST, LARGEST):
        episode = start(scenario, time_scale=10, **request)
        page.set_viewport_size(viewport)
        page.goto(episode.url)
        assert not episode.task.hiding.is_past(target_state(page, episode.task)), viewport
        assert overflow(page) == []

    twin = start(scenario, twin=True, **request)
    page.set_viewport_size(DEFAULT)
    page.goto(twin.url)
    assert target_state(page, twin.task) == "actionable"
    assert faults == []


@pytest.mark.sweep
@pytest.mark.parametrize("app", APPS)
@pytest.mark.parametrize(("scenario", "style"), FORMS)
def test_the_reference_gets_past_every_obstacle_in_every_app(app, scenario, style, page, start, client):
    faults = watch(page)
    seed = 1 + FORMS.index((scenario, style))
    episode = start(scenario, seed=seed, options={"app": app, "style": style}, time_scale=0.05)
    page.set_viewport_size(DEFAULT)
    page.goto(episode.url)
    assert overflow(page) == []
    verdict = client.finish(episode.id, reference(page, episode.task))
    assert verdict.status == "pass", verdict
    assert verdict.reveal == "revealed"
    assert verdict.wrong_clicks == 0
    assert faults == []
