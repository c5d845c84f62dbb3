"""The hidden suite for an agent that has only the URL, in real time."""

import pytest

from probesite.agents.scripted import reference
from probesite.checks.browser import overflow, target_state, watch
from probesite.core.errors import InputError
from probesite.probes.hidden import APPS, _understand
from tests.support import SUCCESS, wait_for
from tests.support.forms import DEFAULT, FORMS

each_form = pytest.mark.parametrize(("scenario", "style"), FORMS)


@pytest.fixture
def opened(page, start):
    def opened(scenario, *, seed=2, **options):
        episode = start(scenario, seed=seed, options=options, time_scale=0.2)
        page.set_viewport_size(DEFAULT)
        page.goto(episode.url)
        return episode

    return opened


def test_settings_pin_what_the_seed_would_choose(page, opened):
    assert opened("hidden-delayed", app="map", delay=9).task.content["stage"]["delay"] == 9
    near = opened("hidden-offscreen", app="mail", distance=1000, decoys=3)
    assert page.locator("[data-item]").first.locator("[data-k]").count() == 4
    assert 1000 < page.locator(near.task.target_selector).bounding_box()["y"] < 1400
    with pytest.raises(InputError, match="accordion, tabs, overflow"):
        opened("hidden-collapsed", style="drift")


@each_form
def test_the_reference_gets_past_and_the_verdict_says_when_and_how(scenario, style, page, opened, client):
    """The forms take the apps in turn. The sweep has every form in every app."""
    index, faults = FORMS.index((scenario, style)), watch(page)
    episode = opened(scenario, seed=1 + index, style=style, app=APPS[-(index // 2) % len(APPS)])
    assert overflow(page) == []
    verdict = client.finish(episode.id, reference(page, episode.task))
    assert verdict.status == "pass", verdict
    assert verdict.reveal == "revealed"
    assert verdict.wrong_clicks == 0
    assert faults == []
    diagnosis = verdict.diagnosis
    assert diagnosis.boundary is None
    assert diagnosis.clicked is True
    assert diagnosis.clock == "real"
    assert diagnosis.revealed_by == episode.task.hiding.revealed_by[0]
    assert 0 < diagnosis.revealed_at_s <= diagnosis.time_s
    assert diagnosis.revealed_after < diagnosis.actions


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
