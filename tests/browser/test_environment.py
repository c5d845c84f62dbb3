"""The screenshot environment: its clock, its pixels and its actions."""

import time

import pytest

from probesite.browser.finder import Finder
from tests.support.environment import at, solve


@pytest.mark.parametrize("style", ["drift", "carousel"])
def test_nothing_moves_while_the_model_thinks(style, screen, begin):
    play = begin("hidden-moving", style=style, speed=10)
    before = screen.png()
    time.sleep(0.7)
    assert screen.png() == before
    play.step({"type": "wait", "ms": 600})
    assert screen.png() != before


def test_a_delay_ends_on_the_millisecond_of_virtual_time(screen, begin):
    play = begin("hidden-delayed", delay=50, style="appears")
    for ms in (49_999, 1):
        play.step({"type": "wait", "ms": ms})
    assert [(step.clock_s, step.target) for step in play.steps] == [(49.999, "hidden"), (50, "actionable")]


def test_invalid_actions_spend_the_budget_and_are_recorded(begin):
    play = begin("hidden-popup")
    invalid = [None, "click", {"type": "type"}, {"type": "click", "x": 1}, {"type": "wait", "ms": -1}]
    for action in [*invalid, {"type": "move", "x": 1441, "y": 0}, {"type": "move", "x": float("nan"), "y": 0}]:
        play.step(action)
    assert not play.over
    play.step({"type": "move", "x": 1440, "y": 900})
    verdict = play.finish()
    assert [bool(step.error) for step in play.steps] == [True] * 7 + [False]
    assert play.over is True
    assert verdict.reason == "budget"
    assert verdict.notes == ("It sent 7 invalid actions.",)


def test_the_short_forms_that_igg_takes_are_valid(screen, begin):
    play = begin("hidden-offscreen")
    for action in ({"type": "scroll", "dy": 300}, {"type": "hover", "x": 5, "y": 5}, {"type": "wait"}):
        play.step(action)
    assert [(step.kind, step.clock_s) for step in play.steps] == [("scroll", 0.5), ("hover", 1), ("wait", 2)]
    assert screen.page.evaluate("[...document.querySelectorAll('*')].some((each) => each.scrollTop === 300)")


def test_a_link_can_be_followed_and_the_way_back_found(screen, begin):
    play = begin("hidden-hover-menu")
    for name, title in (("Drafts", "Drafts"), ("Inbox", "Inbox")):
        play.step({"type": "click", **at(Finder(screen.page).one(["link"], name, None))})
        assert screen.page.title().startswith(title)
    solve(screen, play)
    assert play.finish().status == "pass"


def test_a_hint_names_the_kind_of_reveal(begin):
    play = begin("hidden-draggable", assist="hint")
    assert play.goal.startswith(play.episode.goal)
    assert "drag" in play.goal.removeprefix(play.episode.goal)


def test_a_capture_that_chromium_never_answers_is_broken_off_and_asked_again(screen, begin, monkeypatch):
    begin("hidden-popup")
    expected, session = screen.png(), screen._tab.camera._devtools
    send = session.send
    never = {"expression": "new Promise(() => {})", "awaitPromise": True}
    monkeypatch.setattr(session, "send", lambda *_: send("Runtime.evaluate", never))
    assert screen.png() == expected
