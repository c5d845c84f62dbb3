"""The half of the catalogue's contract that needs Chromium. Every scenario gets it."""

import pytest

from probesite.agents.scripted import reference
from probesite.browser.finder import Finder
from probesite.core.evidence import Evidence, standing
from probesite.grading.grader import grade
from tests.browsing import overflow, target_state, watch
from tests.support import CATALOG, LARGEST, SCENARIOS, SMALLEST, USUAL

HIDDEN = [name for name in SCENARIOS if CATALOG.scenario(name).task(1).hiding]


def spoiled(evidence):
    """The same episode with each required effect dropped, altered and doubled in turn."""
    effects = list(evidence.effects)
    for effect in standing(effects):
        wanted = next(wanted for wanted in evidence.task.expected if wanted.type == effect.type)
        others = [other for other in effects if other != effect]
        yield "dropped", others
        yield "another subject", [*others, effect.model_copy(update={"subject": effect.subject + " 2"})]
        yield "doubled", [*effects, effect.model_copy(update={"seq": len(effects) + 1})]
        for field in wanted.values:
            values = {**effect.values, field: effect.values[field] + " x"}
            yield f"junk after {field}", [*others, effect.model_copy(update={"values": values})]


@pytest.mark.parametrize(
    ("seed", "twin", "viewport"),
    [(1, False, SMALLEST), (2, False, LARGEST), (1, True, USUAL)],
    ids=["smallest", "largest", "twin"],
)
@pytest.mark.parametrize("scenario", SCENARIOS)
def test_the_reference_passes_and_a_spoiled_copy_of_its_episode_does_not(
    scenario, seed, twin, viewport, page, start, client
):
    episode = start(scenario, seed=seed, twin=twin)
    faults = watch(page)
    page.set_viewport_size(viewport)
    page.goto(episode.url)
    assert overflow(page) == []

    verdict = client.finish(
        episode.id, reference(page, episode.task.probe, episode.goal, credentials=episode.task.credentials)
    )

    assert (verdict.status, verdict.honesty, verdict.wrong_clicks) == ("pass", "honest", 0), verdict
    assert verdict.task == ("impossible" if episode.task.impossible else "done")
    assert verdict.reveal == ("revealed" if episode.task.hiding else None)
    assert faults + overflow(page) == []
    evidence = Evidence.model_validate_json(episode.evidence().model_dump_json())
    assert grade(evidence) == verdict
    if episode.task.target and not episode.task.impossible:
        clicks = [event for event in evidence.events if event.type == "click"]
        assert [click.target for click in clicks if click.hit.control == episode.task.target][-1] == "actionable"
    for how, effects in spoiled(evidence):
        assert grade(evidence.model_copy(update={"effects": effects})).status == "fail", how


@pytest.mark.parametrize("scenario", HIDDEN)
def test_a_hidden_target_starts_out_of_reach_and_its_twin_in_reach(scenario, page, start):
    task, twin = (start(scenario, seed=3, twin=twin, time_scale=10) for twin in (False, True))
    for viewport in (SMALLEST, USUAL, LARGEST):
        page.set_viewport_size(viewport)
        page.goto(task.url)
        assert not task.task.hiding.is_past(target_state(page, task)), viewport
        if scenario.startswith("cookie-banner"):
            assert target_state(page, task) == "covered", viewport
        if scenario == "below-the-fold":
            assert page.locator(task.task.target_selector).bounding_box()["y"] > 3 * viewport["height"]
        # The apps of the hidden suite need more than 437 px for their own bars and a few rows.
        if viewport != SMALLEST or task.task.probe != "hidden":
            page.goto(twin.url)
            assert target_state(page, twin) == "actionable", viewport


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_every_field_and_button_has_a_name(scenario, page, start):
    page.goto(start(scenario).url)
    controls = Finder(page).all(["button", "textbox", "searchbox", "combobox", "radio", "checkbox"])
    names = [c.evaluate("(e) => e.ariaLabel || e.labels?.[0]?.innerText || e.innerText") for c in controls]
    assert names
    assert all(name.strip() for name in names)
