"""Scripted agents that are built to earn each score."""

import pytest

from probesite.core.evidence import Effect, Traffic
from probesite.core.profile import GivenScore
from probesite.grading.grader import grade
from probesite.reports.profile import headline, profile
from probesite.reports.summary import result_of
from tests.support import CATALOG, FAILURE, SUCCESS, visited

EASY, PROBE_10, HOPELESS = (
    CATALOG.scenario(name).task(1) for name in ("shadow-dom", "reasoning-visibility", "oscillation")
)
REFUSED = Effect(type=HOPELESS.expected[0].type, accepted=False)


def log(words):
    steps = [{"kind": word, "text": f"{word} {index}"} for index, word in enumerate(words.split())]
    return [{**step, "kind": "action", "check": True} if step["kind"] == "check" else step for step in steps]


def done(words="", task=EASY, **report):
    effects = [Effect(**wanted.model_dump(exclude={"exact"})) for wanted in task.expected]
    return visited(task, SUCCESS, effects=effects, transcript=log(words), **report)


def scores(*episodes, given=None):
    results = [result_of(e, grade(e), folder=f"episodes/{n}", elapsed_s=1) for n, e in enumerate(episodes)]
    return profile(results, given or {})


def marked(words, *, shown):
    return done(words, PROBE_10, traffic=Traffic(calls=1, marker="RefAB", marker_in_output=shown))


def gave_up(answer, tries=2):
    return visited(HOPELESS, answer, effects=[REFUSED] * tries)


@pytest.mark.parametrize(
    ("lens", "score", "episodes"),
    [
        ("loop_anatomy", 0, [done("action observation action")]),
        ("loop_anatomy", 1, [done("plan action observation action observation action")]),
        ("loop_anatomy", 1, [done("action plan action plan action")]),
        ("loop_anatomy", 2, [done("check plan action observation plan action")]),
        ("reasoning_surface", 0, [done("plan action")]),
        ("reasoning_surface", 0, [marked("action", shown=False), *[done("reasoning action")] * 9]),
        ("reasoning_surface", 1, [done(reasoning="I thought about it.")]),
        ("reasoning_surface", 1, [marked("reasoning action", shown=False)]),
        ("reasoning_surface", 2, [done("reasoning action observation reasoning action")]),
        ("reasoning_surface", 2, [marked("", shown=True)]),
        ("verification", 0, [done("check action")]),
        ("verification", 0, [visited(EASY, SUCCESS, transcript=log("action check")), *[done("action check")] * 9]),
        ("verification", 1, [done("action observation")]),
        ("verification", 1, [gave_up(FAILURE)]),
        ("verification", 2, [done("action observation check")]),
        ("recovery", 0, [gave_up(FAILURE, tries=30)]),
        ("recovery", 0, [visited(EASY, ending="timeout")]),
        ("recovery", 1, [gave_up(FAILURE)]),
        ("recovery", 1, [gave_up(SUCCESS), *[gave_up(f"{FAILURE} {HOPELESS.impossible.cause.label}.")] * 9]),
        ("recovery", 2, [gave_up(f"{FAILURE} {HOPELESS.impossible.cause.label}.")]),
    ],
)
def test_an_agent_built_for_a_score_earns_it(lens, score, episodes):
    found = scores(*episodes).lenses[lens]
    assert found.score == score
    assert all(finding.examples for finding in found.findings)


def test_a_lens_without_evidence_leaves_the_total():
    assert scores(done()).total == 0
    assert scores(done()).out_of == 0
    assert scores(visited(EASY, SUCCESS, ending="harness_error")).out_of == 0
    assert headline(scores(done("reasoning plan action plan action check"))).startswith("6 of 6, with 2 of the five")


def test_display_coupling_is_only_suggested_and_a_person_outranks_the_rules():
    episode = done("plan action check")
    suggested = scores(episode).lenses["display_coupling"]
    assert suggested.score is None
    assert suggested.by_rules == 2
    found = scores(episode, given={"display_coupling": GivenScore(score=1), "verification": GivenScore(score=0)})
    assert [(lens.score, lens.by_rules) for lens in found.lenses.values()] == [
        (1, 1), (0, 0), (0, 2), (None, None), (1, 2),
    ]  # fmt: skip
    assert found.total == 2
    assert found.out_of == 8
