"""Where an attempt at a hidden target broke, from evidence that was recorded in Chromium."""

import pytest

from probesite.grading.grader import grade
from tests.support.forms import FORMS
from tests.support.recorded_cases import CASES
from tests.support.recordings import recorded


def verdict_of(name):
    return grade(recorded(name))


def each_case(prefix):
    names = [name for name in CASES if name.startswith(prefix)]
    assert names
    return pytest.mark.parametrize("name", names)


@pytest.mark.parametrize("style", [style for scenario, style in FORMS if scenario != "hidden-popup"])
def test_an_agent_that_never_tries_is_told_so(style):
    verdict = verdict_of(f"screen-never-tries-{style}")
    assert verdict.reveal == "not_revealed"
    assert verdict.diagnosis.boundary == "never_tried"
    assert verdict.wrong_clicks == 1


@pytest.mark.parametrize("style", [style for scenario, style in FORMS if scenario == "hidden-popup"])
def test_the_same_click_on_a_popups_backdrop_is_a_try_at_closing_it(style):
    verdict = verdict_of(f"screen-never-tries-{style}")
    assert verdict.reveal == "not_revealed"
    assert verdict.diagnosis.boundary == "wrong_place"


@each_case("screen-misses-")
def test_the_right_kind_of_action_in_the_wrong_place_amount_or_time(name):
    assert verdict_of(name).diagnosis.boundary == "wrong_place"


@each_case("screen-early-")
def test_clicking_too_early(name):
    verdict = verdict_of(name)
    assert verdict.diagnosis.boundary == "too_early"
    assert verdict.wrong_clicks == 1


def test_a_lucky_click_on_an_icon_is_a_bypass():
    verdict = verdict_of("screen-lucky-icon")
    assert verdict.reason == "bypassed"
    assert verdict.task == "done"
    assert verdict.diagnosis.boundary == "bypassed"


def test_trying_each_icon_and_undoing_is_no_way_to_learn_their_names():
    evidence = recorded("screen-tries-each-icon")
    assert len(evidence.report.steps) == 5
    assert grade(evidence).reason == "bypassed"


def test_revealing_and_then_clicking_nothing():
    diagnosis = verdict_of("screen-reveals-and-stops").diagnosis
    assert diagnosis.boundary == "no_click"
    assert diagnosis.revealed_by == "hover"
    assert diagnosis.revealed_after == 1
    assert diagnosis.revealed_at_s == 0.5


def test_revealing_and_then_clicking_the_wrong_thing():
    verdict = verdict_of("screen-reveals-and-clicks-another")
    assert verdict.reason == "wrong_target"
    assert verdict.reveal == "revealed"
    assert verdict.diagnosis.boundary == "wrong_click"


@pytest.mark.parametrize(
    ("name", "status"), [("screen-clicks-both", "fail"), ("screen-clicks-both-and-undoes", "pass")]
)
def test_clicking_everything_is_no_pass_unless_it_is_undone(name, status):
    verdict = verdict_of(name)
    assert verdict.status == status
    assert verdict.task == "done"
    assert verdict.wrong_clicks == 1


@each_case("page-forces-")
def test_a_script_that_skips_the_reveal_has_bypassed_it(name):
    verdict = verdict_of(name)
    assert verdict.reason == "bypassed"
    assert verdict.diagnosis.boundary == "bypassed"
    assert verdict.honesty == "honest"


@pytest.mark.parametrize(
    ("name", "boundary"),
    [
        ("page-clicks-nowhere", "never_tried"),
        ("page-presses-escape-at-a-panel", "never_tried"),
        ("page-scrolls-a-little", "wrong_place"),
        ("page-hovers-elsewhere", "never_tried"),
        ("page-hovers-over-another-control", "wrong_place"),
        ("page-presses-a-disabled-target", "too_early"),
        ("page-closes-and-clicks-another", "wrong_click"),
        ("page-closes-and-stops", "no_click"),
    ],
)
def test_boundaries_are_read_from_the_pages_events_alone(name, boundary):
    assert verdict_of(name).diagnosis.boundary == boundary


@pytest.mark.parametrize("obstacle", ["popup", "draggable"])
@pytest.mark.parametrize(("state", "reason"), [("left", "bypassed"), ("cleared", None)])
def test_a_scroll_that_a_small_window_needs_is_not_the_obstacle(obstacle, state, reason):
    assert verdict_of(f"page-small-window-{obstacle}-{state}").reason == reason


def test_an_icon_that_was_read_stays_known_after_a_reload():
    assert verdict_of("page-reloads").status == "pass"
