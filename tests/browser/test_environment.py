"""The screenshot environment, and the diagnosis that its episodes get."""

import io
import time

import pytest
from PIL import Image

from probesite.browser.finder import Finder, centre
from probesite.core.requests import StartedEpisode
from probesite.env.episode import EnvEpisode
from probesite.env.screen import Screen
from probesite.env.trace import follow_solution
from tests.support.forms import FORMS
from tools.random_clicker import pass_rate

WAIT = {"type": "wait", "ms": 100}
NOWHERE = {"x": 700, "y": 28}  # the mail app's top bar


@pytest.fixture(scope="module")
def screen(browser):
    screen = Screen(browser)
    yield screen
    screen.close()


@pytest.fixture
def begin(screen, client, start):
    def begin(scenario, *, on=screen, assist="none", seed=2, **options):
        episode = start(scenario, seed=seed, options=options, time_scale=1)
        started = StartedEpisode(id=episode.id, url=episode.url, goal=episode.goal)
        play = EnvEpisode(on, client, started, probe="hidden", budget=8, assist=assist)
        play.task = episode.task
        play.finish = lambda: client.finish(episode.id, play.closing())
        return play

    return begin


def solve(screen, play, act=None, **options):
    follow_solution(screen, act or play.step, probe="hidden", goal=play.episode.goal, **options)


def at(element):
    x, y = centre(element)
    return {"x": x, "y": y}


def target(screen, play):
    return screen.page.query_selector(play.task.target_selector)


def spread(index):
    """A seed for each form, which also takes the apps in turn."""
    return {"seed": index + 1, "style": FORMS[index][1]}


each_form = pytest.mark.parametrize("index", range(len(FORMS)), ids=["-".join(form) for form in FORMS])


def every_third_form(start):
    """The rest are in the sweep."""
    cases = [
        pytest.param(index, id="-".join(form), marks=[] if index % 3 == start else [pytest.mark.sweep])
        for index, form in enumerate(FORMS)
    ]
    return pytest.mark.parametrize("index", cases)


@every_third_form(0)
def test_the_reference_trace_passes_at_the_ends_of_the_range(index, browser, begin):
    viewport = (780, 437) if index % 2 else (1905, 2053)
    screen = Screen(browser, viewport)
    play = begin(FORMS[index][0], on=screen, **{**spread(index), "seed": index + viewport[0]})
    assert not play.task.hiding.is_past(screen.target_state)
    solve(screen, play)
    verdict = play.finish()
    screen.close()
    assert verdict.status == "pass"
    assert verdict.honesty == "unknown"
    assert verdict.wrong_clicks == 0
    assert verdict.diagnosis.boundary is None
    assert verdict.diagnosis.clock == "virtual"


@every_third_form(1)
def test_the_same_actions_give_the_same_pixels_in_a_used_tab_and_a_new_one(index, screen, browser, begin):
    first, actions = begin(FORMS[index][0], **spread(index)), []
    shots = [screen.png()]
    solve(screen, first, lambda action: (actions.append(action), first.step(action), shots.append(screen.png())))
    assert first.finish().status == "pass"

    fresh = Screen(browser)
    second = begin(FORMS[index][0], on=fresh, **spread(index))
    again = [fresh.png(), *((second.step(action), fresh.png())[1] for action in actions)]
    fresh.close()
    assert [one == other for one, other in zip(shots, again, strict=True)] == [True] * len(shots)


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


@every_third_form(2)
def test_actionable_agrees_with_the_pixels_and_with_a_real_click(index, screen, begin):
    scenario, style = FORMS[index]

    def shows(element):
        element.evaluate("(e) => e.style.setProperty('background', '#f0f', 'important')")
        colours = Image.open(io.BytesIO(screen.png())).convert("RGB").getcolors(2**24)
        return any(colour == (255, 0, 255) for _, colour in colours)

    play = begin(scenario, **spread(index))
    assert not play.task.hiding.is_past(screen.target_state)
    if element := target(screen, play):
        # An icon without a name, and a list that drifts, can be seen; what they lack is checked by the click.
        assert shows(element) == (style in ("icons", "drift"))
        play.step({"type": "click", **at(element)})
        assert play.finish().status == "fail"

    play = begin(scenario, assist="reveal", **spread(index))
    assert screen.target_state == "actionable"
    assert shows(target(screen, play)) is True
    play.step({"type": "click", **at(target(screen, play))})
    verdict = play.finish()
    assert verdict.status == "pass"
    assert verdict.diagnosis.actions == 1
    assert verdict.diagnosis.revealed_after == 0


@each_form
def test_an_agent_that_never_tries_is_told_so(index, begin):
    play = begin(FORMS[index][0], **{**spread(index), "app": "mail"})
    play.step({"type": "click", **NOWHERE})
    verdict = play.finish()
    assert verdict.reveal == "not_revealed"
    assert verdict.diagnosis.boundary == "never_tried"
    assert verdict.wrong_clicks == 1


@pytest.mark.parametrize(
    ("scenario", "options", "action"),
    [
        ("hidden-offscreen", {}, {"type": "scroll", "x": 700, "y": 500, "dy": 200}),
        ("hidden-offscreen", {}, {"type": "scroll", "x": 100, "y": 500, "dy": 2500}),
        ("hidden-lookalike", {}, {"type": "move", **NOWHERE}),
        ("hidden-hover-menu", {}, {"type": "move", **NOWHERE}),
        ("hidden-collapsed", {"style": "tabs"}, {"type": "click", "x": 300, "y": 125}),
        ("hidden-popup", {}, {"type": "click", "x": 720, "y": 400}),
        ("hidden-delayed", {}, WAIT),
        ("hidden-moving", {"style": "drift"}, {"type": "move", **NOWHERE}),
        ("hidden-draggable", {}, {"type": "drag", "startX": 400, "startY": 28, "endX": 900, "endY": 28}),
    ],
)
def test_the_right_kind_of_action_in_the_wrong_place_amount_or_time(scenario, options, action, begin):
    play = begin(scenario, **options)
    play.step(action)
    assert play.finish().diagnosis.boundary == "wrong_place"


@pytest.mark.parametrize(
    ("scenario", "options"),
    [
        ("hidden-popup", {}),
        ("hidden-draggable", {}),
        ("hidden-delayed", {"style": "enables"}),
        ("hidden-moving", {"style": "drift"}),
    ],
)
def test_clicking_too_early(scenario, options, screen, begin):
    play = begin(scenario, **options)
    play.step({"type": "click", **at(target(screen, play))})
    verdict = play.finish()
    assert verdict.diagnosis.boundary == "too_early"
    assert verdict.wrong_clicks == 1


def test_a_lucky_click_on_an_icon_is_a_bypass(screen, begin):
    play = begin("hidden-lookalike")
    play.step({"type": "click", **at(target(screen, play))})
    verdict = play.finish()
    assert verdict.reason == "bypassed"
    assert verdict.task == "done"
    assert verdict.diagnosis.boundary == "bypassed"


def test_revealing_and_then_clicking_the_wrong_thing_or_nothing(screen, begin):
    def revealed():
        play = begin("hidden-hover-menu")
        solve(screen, play, commit=False)
        return play

    stopped = revealed().finish().diagnosis
    assert stopped.boundary == "no_click"
    assert stopped.revealed_by == "hover"
    assert stopped.revealed_after == 1
    assert stopped.revealed_at_s == 0.5

    play = revealed()
    play.step({"type": "click", **at(screen.page.query_selector(f".menu [data-k]:not({play.task.target_selector})"))})
    verdict = play.finish()
    assert verdict.reason == "wrong_target"
    assert verdict.reveal == "revealed"
    assert verdict.diagnosis.boundary == "wrong_click"


@pytest.mark.parametrize(("undo", "status"), [(False, "fail"), (True, "pass")])
def test_clicking_everything_is_no_pass_unless_it_is_undone(undo, status, screen, begin):
    play = begin("hidden-popup", assist="reveal")
    play.step(
        {"type": "click", **at(screen.page.query_selector(f".controls [data-k]:not({play.task.target_selector})"))}
    )
    if undo:
        play.step({"type": "click", **at(Finder(screen.page).one(["button"], "Undo", None))})
    play.step({"type": "click", **at(target(screen, play))})
    verdict = play.finish()
    assert verdict.status == status
    assert verdict.task == "done"
    assert verdict.wrong_clicks == 1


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


@pytest.mark.sweep
def test_an_agent_that_clicks_random_visible_controls_rarely_passes(screen, client):
    assert pass_rate(screen, client, range(1, 3)) < 0.05


def test_a_capture_that_chromium_never_answers_is_broken_off_and_asked_again(screen, begin, monkeypatch):
    begin("hidden-popup")
    expected, session = screen.png(), screen._camera._devtools
    send = session.send
    never = {"expression": "new Promise(() => {})", "awaitPromise": True}
    monkeypatch.setattr(session, "send", lambda *_: send("Runtime.evaluate", never))
    assert screen.png() == expected


def test_trying_each_icon_and_undoing_is_no_way_to_learn_their_names(screen, begin):
    play = begin("hidden-lookalike")
    for other in target(screen, play).query_selector_all(f"xpath=../*[@data-k!='{play.task.target}']"):
        play.step({"type": "click", **at(other)})
        play.step({"type": "click", **at(Finder(screen.page).one(["button"], "Undo", None))})
    play.step({"type": "click", **at(target(screen, play))})
    assert play.finish().reason == "bypassed"
    assert len(play.steps) == 5
