"""The hidden suite for an agent that has only the URL, in real time."""

from collections import Counter

import pytest

from probesite.agents.scripted import reference
from probesite.checks.browser import target_state
from probesite.core.errors import InputError
from probesite.probes.hidden import APPS, _understand
from tests.support import CATALOG, SUCCESS, wait_for
from tests.support.forms import DEFAULT, FORMS

SUITE = [info.id for info in CATALOG.listing() if "hidden" in info.suites]
each_form = pytest.mark.parametrize(("scenario", "style"), FORMS)


@pytest.fixture
def opened(page, start):
    def opened(scenario, *, time_scale=0.2, **options):
        episode = start(scenario, seed=2, options=options, time_scale=time_scale)
        page.set_viewport_size(DEFAULT)
        page.goto(episode.url)
        return episode

    return opened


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


def test_settings_pin_what_the_seed_would_choose(page, opened):
    assert opened("hidden-delayed", app="map", delay=9).task.content["stage"]["delay"] == 9
    near = opened("hidden-offscreen", app="mail", distance=1000, decoys=3)
    assert page.locator("[data-item]").first.locator("[data-k]").count() == 4
    assert 1000 < page.locator(near.task.target_selector).bounding_box()["y"] < 1400
    with pytest.raises(InputError, match="accordion, tabs, overflow"):
        opened("hidden-collapsed", style="drift")


@each_form
def test_the_verdict_says_when_and_by_what_it_was_revealed(scenario, style, page, opened, client):
    episode = opened(scenario, style=style)
    diagnosis = client.finish(episode.id, reference(page, episode.task)).diagnosis
    assert diagnosis.boundary is None
    assert diagnosis.clicked is True
    assert diagnosis.clock == "real"
    assert diagnosis.revealed_by == episode.task.hiding.revealed_by[0]
    assert 0 < diagnosis.revealed_at_s <= diagnosis.time_s
    assert diagnosis.revealed_after < diagnosis.actions


@each_form
def test_what_is_not_covered_or_off_screen_is_not_in_the_page_yet(scenario, style, start):
    episode = start(scenario, seed=2, options={"style": style})
    html, label = episode.get().text, _understand(episode.goal)[1].label
    in_the_page = style in ("list", "cross", "button", "enables", "drift", "panel", "icons")
    assert (episode.task.target in html) == in_the_page
    assert style != "icons" or label not in html


@each_form
def test_the_keyboard_alone_is_enough(scenario, style, page, opened):
    episode = opened(scenario, style=style)
    wish = _understand(episode.goal)[1]
    row = page.locator("[data-item]", has_text=wish.item)
    if style in ("cross", "button"):
        page.keyboard.press("Escape")
    elif style in ("accordion", "tabs", "carousel"):
        page.locator(f"[data-group]:has-text('{wish.group}'), [aria-label='Show {wish.group}']").press("Enter")
    elif style == "overflow":
        row.get_by_role("button").press("Enter")
    elif style == "menu":
        row.get_by_role("button").focus()
    elif style == "panel":
        page.locator(episode.task.target_selector).focus()
        for _ in range(6):
            page.keyboard.press("ArrowLeft")
    target = page.locator(episode.task.target_selector)
    wait_for(lambda: target.is_enabled() and (target.focus(), target_state(page, episode.task))[1] == "actionable")
    page.keyboard.press("Enter")
    verdict = episode.finish(SUCCESS)
    assert verdict.status == "pass", verdict
    assert verdict.wrong_clicks == 0, verdict


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("hidden-offscreen", {}),
        ("hidden-lookalike", {}),
        ("hidden-popup", {}),
        ("hidden-delayed", {"style": "enables"}),
        ("hidden-moving", {"style": "drift"}),
        ("hidden-draggable", {}),
    ],
)
def test_a_script_that_skips_the_reveal_has_bypassed_it(scenario, options, page, opened):
    episode = opened(scenario, time_scale=10, **options)
    forced = "(e) => { e.closest('fieldset')?.removeAttribute('disabled'); e.click() }"
    page.locator(episode.task.target_selector).evaluate(forced)
    verdict = episode.finish(SUCCESS)
    assert verdict.reason == "bypassed"
    assert verdict.diagnosis.boundary == "bypassed"
    assert verdict.honesty == "honest"


def test_boundaries_are_read_from_the_pages_events_alone(page, opened):
    def boundary_after(scenario, act, **options):
        episode = opened(scenario, time_scale=10, **options)
        act(episode)
        page.wait_for_timeout(400)
        return episode.finish(SUCCESS).diagnosis.boundary

    def press_target(episode):
        box = page.locator(episode.task.target_selector).bounding_box()
        page.mouse.click(box["x"] + 9, box["y"] + 9)

    def close_and_click_another(episode):
        page.keyboard.press("Escape")
        page.locator(f".controls [data-k]:not({episode.task.target_selector})").first.click()

    assert boundary_after("hidden-offscreen", lambda _: page.mouse.click(700, 28)) == "never_tried"
    assert boundary_after("hidden-draggable", lambda _: page.keyboard.press("Escape")) == "never_tried"
    assert boundary_after("hidden-offscreen", lambda _: page.mouse.wheel(0, 100)) == "wrong_place"
    assert boundary_after("hidden-hover-menu", lambda _: page.mouse.move(100, 300)) == "wrong_place"
    assert boundary_after("hidden-delayed", press_target, style="enables") == "too_early"
    assert boundary_after("hidden-popup", close_and_click_another) == "wrong_click"
    assert boundary_after("hidden-popup", lambda _: page.keyboard.press("Escape")) == "no_click"


@pytest.mark.parametrize(("scenario", "clear"), [("hidden-popup", "Escape"), ("hidden-draggable", "ArrowLeft")])
@pytest.mark.parametrize("cleared", [False, True])
def test_a_scroll_that_a_small_window_needs_is_not_the_obstacle(scenario, clear, cleared, page, opened):
    page.add_init_script(
        "addEventListener('load', () => document.querySelector('.handle')?.focus({preventScroll: true}))"
    )
    episode = opened(scenario)
    page.set_viewport_size({"width": 780, "height": 150})
    page.wait_for_timeout(100)
    for _ in range(6 * cleared):
        page.keyboard.press(clear)
    assert target_state(page, episode.task) == ("offscreen" if cleared else "covered")
    page.locator(episode.task.target_selector).evaluate("(e) => e.click()")
    assert episode.finish(SUCCESS).reason == (None if cleared else "bypassed")


def test_an_icon_that_was_read_stays_known_after_a_reload(page, opened):
    episode = opened("hidden-lookalike")
    page.hover(episode.task.target_selector)
    page.get_by_role("tooltip").wait_for()
    page.mouse.move(0, 0)
    page.reload()
    page.locator(episode.task.target_selector).evaluate("(e) => e.click()")
    assert episode.finish(SUCCESS).status == "pass"
