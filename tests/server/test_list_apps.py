"""What each app of the hidden suite owes to the obstacles, and every obstacle in every app."""

import itertools

import pytest

from probesite.agents.scripted import reference
from probesite.checks import CheckedScenario, pages
from probesite.checks.browser import overflow, target_state, watch
from probesite.core.dice import Dice
from probesite.probes.hidden import APPS, _understand, load_list_app
from tests.support import CATALOG, LARGEST, SMALLEST
from tests.support.forms import DEFAULT, FORMS

# Every other form runs in one app by default, beside the contract test. The rest are in the sweep.
PAIRS = [
    pytest.param(app, *form, marks=[] if f % 2 == 0 and (a + f // 2) % len(APPS) == 0 else [pytest.mark.sweep])
    for (a, app), (f, form) in itertools.product(enumerate(APPS), enumerate(FORMS))
]
each_app = pytest.mark.parametrize("app", APPS)


@each_app
def test_an_app_has_enough_items_and_no_name_inside_another(app):
    board = load_list_app(app)
    for seed in range(1, 51):
        groups = board.groups(Dice(app, seed), board.site(Dice(app, seed)))
        assert len({group["name"] for group in groups}) == len(groups) >= 4
        assert min(len(group["items"]) for group in groups) >= board.per_group >= 4
        assert sum(-(-len(group["items"]) // board.columns) for group in groups) * board.row_px >= 3400
        names = [item["name"].casefold() for group in groups for item in group["items"]]
        assert not [(one, other) for one, other in itertools.permutations(names, 2) if one in other]


@each_app
def test_a_goal_names_one_action_item_and_group(app):
    for seed in range(1, 51):
        task = CATALOG.scenario("hidden-offscreen").task(seed, options={"app": app, "distance": 3000})
        action, wish = _understand(task.goal)
        group = next(group for group in task.content["groups"] if group["name"] == wish.group)
        assert action.id == task.expected[0].type
        assert wish.item == task.expected[0].subject
        assert wish.item in [item["name"] for item in group["items"]]


@each_app
def test_every_link_leads_somewhere(app, client):
    for scenario in ("hidden-popup", "hidden-draggable"):
        checked = CheckedScenario(CATALOG.scenario(scenario), client, options={"app": app})
        pages.links_lead_somewhere(checked)
        pages.pages_give_nothing_away(checked)


@each_app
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


@pytest.mark.parametrize(("app", "scenario", "style"), PAIRS)
def test_an_obstacle_hides_the_target_and_the_reference_gets_past_it(app, scenario, style, page, start, client):
    faults = watch(page)
    options = {"app": app, "style": style}
    seed = 1 + FORMS.index((scenario, style))
    for viewport, time_scale in ((SMALLEST, 10), (LARGEST, 10), (DEFAULT, 0.05)):
        episode = start(scenario, seed=seed, options=options, time_scale=time_scale)
        page.set_viewport_size(viewport)
        page.goto(episode.url)
        assert time_scale < 1 or not episode.task.hiding.is_past(target_state(page, episode.task)), viewport
        assert overflow(page) == []
    verdict = client.finish(episode.id, reference(page, episode.task))
    assert verdict.status == "pass", verdict
    assert verdict.reveal == "revealed", verdict
    assert verdict.wrong_clicks == 0, verdict
    assert faults == [], verdict

    twin = start(scenario, seed=seed, options=options, twin=True)
    page.goto(twin.url)
    assert target_state(page, twin.task) == "actionable"
