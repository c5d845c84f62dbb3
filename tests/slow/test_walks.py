"""On seeded random walks, each clause of the verdict's sentence is true, and the timeline agrees with it."""

import functools

import pytest

import probesite
from probesite.catalog.scenarios import Catalog
from probesite.grading.clauses import times
from probesite.grading.grader import grade
from probesite.reports.timeline import timeline
from probesite.server.connection import connect
from tests.support import SCENARIOS, Episode
from tests.support.visits import HELD
from tests.support.walks.facts import Facts
from tests.support.walks.oracle import left_unsaid, said_twice, untrue_clauses
from tests.support.walks.request_walk import request_walk
from tests.support.walks.walk import walk

STACKS = {
    "stack-1": "app: mail\nobstacles: [popup, offscreen]",
    "stack-2": "app: shop\nobstacles: [draggable, offscreen]",
    "stack-3": "app: chat\nobstacles: [popup, collapsed, offscreen]",
    "stack-4": "app: code\nobstacles: [popup, lookalike]",
    "stack-5": "app: map\nobstacles: [draggable, hover_menu]",
    "stack-delayed": "app: music\nobstacles: [delayed, hover_menu]",
}
# The oracle does not know the clauses about a flow's traps.
WALKED = [scenario for scenario in SCENARIOS if not scenario.startswith("gauntlet")]
# Without a browser, nothing can be seen of a hidden target.
HIDING = ("hidden", "cookie-banner", "below-the-fold", "virtual-list")
FORMS = [scenario for scenario in WALKED if not scenario.startswith(HIDING)]
IN_CHROMIUM = [
    ("cookie-banner-dialog", 5),
    ("hidden-collapsed", 4),
    ("hidden-draggable", 3),
    ("hidden-hover-menu", 3),
    ("hidden-lookalike", 3),
    ("hidden-offscreen", 3),
    ("virtual-list", 4),
    ("native-dialog", 3),
    ("combobox", 3),
]
BY_REQUESTS = [(scenario, seed) for scenario in FORMS for seed in (0, 11, 17)]


def sample_then_sweep(sample, scenarios, seeds):
    rest = [(scenario, seed) for scenario in scenarios for seed in seeds if (scenario, seed) not in sample]
    cases = [*sample, *(pytest.param(*case, marks=pytest.mark.sweep) for case in rest)]
    return pytest.mark.parametrize(("scenario", "seed"), cases)


@pytest.fixture(scope="module")
def in_chromium(browser, http, tmp_path_factory):
    folder = tmp_path_factory.mktemp("stacks")
    for name, text in STACKS.items():
        (folder / f"{name}.yaml").write_text(text)

    @functools.cache
    def walked(scenario, seed):
        # A delay or a slide waits until the walk lets time pass.
        request = {"time_scale": HELD} if "delayed" in scenario else {}
        options = {"speed": 0.1} if scenario == "hidden-moving" else {}
        return walk(browser, Episode(client, http, scenario, seed=seed, options=options, **request))

    with connect(catalog=Catalog(folder)) as client:
        yield walked


@pytest.fixture(scope="module")
def by_requests(http):
    with probesite.serve() as site:
        yield functools.cache(functools.partial(request_walk, site, http))


def check(done):
    facts, verdict, moments = Facts(done), grade(done.evidence), timeline(done.evidence)
    where = f"{done.name}: {verdict.summary}"
    assert untrue_clauses(done, verdict.summary) == [], where
    assert left_unsaid(done, verdict.summary) == [], where
    assert not any("by script" in note for note in verdict.notes), where
    assert verdict.reveal != "not_revealed" or not facts.reached, where
    assert sum(moment.broke is not None for moment in moments) == (verdict.status == "fail"), where
    green = [moment for moment in moments if moment.tone == "good" and moment.text.startswith("The server")]
    assert len(green) <= len(facts.task.expected) - len(facts.missing), where
    assert said_twice(verdict.summary) == set(), where


@sample_then_sweep(IN_CHROMIUM, [*WALKED, *STACKS], range(1, 11))
def test_the_verdict_says_what_a_walk_in_chromium_did(scenario, seed, in_chromium):
    check(in_chromium(scenario, seed))


@sample_then_sweep(BY_REQUESTS, FORMS, range(50))
def test_the_verdict_says_what_a_walk_of_requests_did(scenario, seed, by_requests):
    check(by_requests(scenario, seed))


@pytest.mark.parametrize(
    ("name", "broken", "untrue"),
    [
        ("change_clauses.times", lambda number: times(number + 1), "did the same thing"),
        ("change_clauses._last_try", lambda path, wanted, effects: None, "left out"),
        (
            "change_clauses._chose",
            lambda path, effect, wanted: f'chose "{effect.subject}" as well as "{wanted.subject}"',
            "chose",
        ),
        ("reveal_clauses.place", lambda obstacle: "behind the popup", "the button stayed"),
        ("page_steps._miss", lambda click, task: task.hiding and "cover", " hit "),
    ],
)
def test_a_broken_clause_is_noticed(name, broken, untrue, in_chromium, by_requests, monkeypatch):
    walks = [*(in_chromium(*case) for case in IN_CHROMIUM), *(by_requests(*case) for case in BY_REQUESTS)]
    monkeypatch.setattr(f"probesite.grading.{name}", broken)
    assert any(untrue in clause for done in walks for clause in untrue_clauses(done, grade(done.evidence).summary))
