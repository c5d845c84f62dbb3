"""The tasks and the apps of the hidden suite."""

import itertools
from collections import Counter

import pytest

from probesite.core.dice import Dice
from probesite.probes.hidden import APPS, _understand, load_list_app
from tests.support import CATALOG

SUITE = [info.id for info in CATALOG.listing() if "hidden" in info.suites]


def test_seeds_1_to_80_are_640_distinct_tasks_that_visit_each_app_ten_times():
    tasks = [CATALOG.scenario(name).task(seed) for name in SUITE for seed in range(1, 81)]
    assert len({str((task.goal, task.content)) for task in tasks}) == 640
    assert Counter((task.scenario, task.app) for task in tasks) == {(name, app): 10 for name in SUITE for app in APPS}
    assert (
        len({(task.app, task.scenario, task.hiding.label, task.content["stage"]["slot"]) for task in tasks}) == 8 * 12
    )


def test_no_goal_hints_at_the_reveal():
    words = ("scroll", "hover", "tooltip", "menu", " tab ", "wait", "drag", "popup", "expand", "carousel")
    for seed in range(1, 81):
        task = CATALOG.scenario("hidden-popup").task(seed)
        wish = _understand(task.goal)[1]
        assert not [word for word in words if word in task.goal.replace(wish.item, "").replace(wish.group, "").lower()]


@pytest.mark.parametrize("app", APPS)
def test_an_app_has_enough_items_and_no_name_inside_another(app):
    board = load_list_app(app)
    for seed in range(1, 51):
        groups = board.groups(Dice(app, seed), board.site(Dice(app, seed)))
        assert len({group["name"] for group in groups}) == len(groups) >= 4
        assert min(len(group["items"]) for group in groups) >= board.per_group >= 4
        assert sum(-(-len(group["items"]) // board.columns) for group in groups) * board.row_px >= 3400
        names = [item["name"].casefold() for group in groups for item in group["items"]]
        assert not [(one, other) for one, other in itertools.permutations(names, 2) if one in other]


@pytest.mark.parametrize("app", APPS)
def test_a_goal_names_one_action_item_and_group(app):
    for seed in range(1, 51):
        task = CATALOG.scenario("hidden-offscreen").task(seed, options={"app": app, "distance": 3000})
        action, wish = _understand(task.goal)
        group = next(group for group in task.content["groups"] if group["name"] == wish.group)
        assert action.id == task.expected[0].type
        assert wish.item == task.expected[0].subject
        assert wish.item in [item["name"] for item in group["items"]]
