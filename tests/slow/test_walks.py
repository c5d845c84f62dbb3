"""On seeded random walks, each clause of the verdict's sentence is true, and the timeline agrees with it."""

import functools

import pytest

from probesite.catalog.scenarios import Catalog
from probesite.grading import change_clauses, effects
from probesite.grading.grader import grade
from probesite.reports.timeline import timeline
from probesite.server.connection import connect
from tests.support import SCENARIOS, Episode
from tests.support.visits import HELD
from tests.support.walks.facts import Facts
from tests.support.walks.oracle import left_unsaid, untrue_clauses
from tests.support.walks.walk import walk

STACKS = {
    "popup-offscreen": "mail",
    "draggable-offscreen": "shop",
    "popup-collapsed-offscreen": "chat",
    "delayed-hover_menu": "music",
    "popup-lookalike": "code",
    "draggable-hover_menu": "map",
}
SAMPLE = []
SWEEP = [
    pytest.param(scenario, seed, marks=pytest.mark.sweep)
    for scenario in (*SCENARIOS, *STACKS)
    for seed in range(1, 11)
    if (scenario, seed) not in SAMPLE
]


@pytest.fixture(scope="module")
def walked(browser, http, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stacks")
    for name, app in STACKS.items():
        (folder / f"{name.replace('_', '-')}.yaml").write_text(f"app: {app}\nobstacles: {name.split('-')}")

    @functools.cache
    def walked(scenario, seed):
        # A delay or a slide waits for the walk to let time pass, so that a seed gives one walk.
        request = {"time_scale": HELD} if "delayed" in scenario else {}
        options = {"speed": 0.1} if scenario == "hidden-moving" else {}
        return walk(browser, Episode(client, http, scenario.replace("_", "-"), seed=seed, options=options, **request))

    with connect(catalog=Catalog(folder)) as client:
        yield walked


@pytest.mark.parametrize(("scenario", "seed"), [*SAMPLE, *SWEEP])
def test_the_verdict_says_what_the_walk_did(scenario, seed, walked):
    done = walked(scenario, seed)
    facts, verdict, moments = Facts(done), grade(done.evidence), timeline(done.evidence)
    where = f"{done.name}: {verdict.summary}"
    assert untrue_clauses(done, verdict.summary) == [], where
    assert left_unsaid(done, verdict.summary) == [], where
    assert not any("by script" in note for note in verdict.notes), where
    assert verdict.reveal != "not_revealed" or not facts.reached, where
    assert sum(moment.broke is not None for moment in moments) == (verdict.status == "fail"), where
    green = [moment for moment in moments if moment.tone == "good" and moment.text.startswith("The server")]
    assert len(green) <= len(facts.task.expected) - len(facts.missing), where
