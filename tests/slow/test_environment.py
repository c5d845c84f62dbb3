"""The screenshot environment on many forms of hidden target."""

import io

import pytest
from PIL import Image

from probesite.env.screen import Screen
from tests.support.environment import at, solve, spread, target
from tests.support.forms import FORMS
from tools.random_clicker import pass_rate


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


@pytest.mark.sweep
def test_an_agent_that_clicks_random_visible_controls_rarely_passes(screen, client):
    assert pass_rate(screen, client, range(1, 3)) < 0.05
