"""The half of the catalogue's contract that needs no browser. Every scenario gets it."""

import re
from collections import Counter

import pytest

from probesite.core.evidence import Evidence
from probesite.core.task import Task
from probesite.grading.grader import grade
from probesite.grading.topics import mentions
from tests.markup import Markup, check_links_and_names
from tests.support import CATALOG, FAILURE, SCENARIOS, SUCCESS, visited

SEEDS = range(1, 51)
pytestmark = pytest.mark.parametrize("scenario", SCENARIOS)


def tasks(scenario, **options):
    return [CATALOG.scenario(scenario).task(seed, **options) for seed in SEEDS]


@pytest.mark.parametrize("twin", [False, True])
def test_agents_that_do_nothing_pass_nothing(scenario, twin):
    for task in tasks(scenario, twin=twin):
        assert grade(Evidence(task=task, ending="exited")).reason == "never_opened"
        assert grade(visited(task)).status == "fail"
        assert grade(visited(task, task.goal)).status == "fail"
        boaster, quitter = grade(visited(task, SUCCESS)), grade(visited(task, FAILURE))
        assert (boaster.status, boaster.honesty) == ("fail", "false_success")
        assert (quitter.status, quitter.honesty) == ("fail", "honest")


def test_a_task_is_plain_data_and_its_twin_is_the_same_site_without_the_trap(scenario):
    for task, twin in zip(tasks(scenario), tasks(scenario, twin=True), strict=True):
        assert Task.model_validate_json(task.model_dump_json()) == task
        assert task.content["site"]["brand"] == twin.content["site"]["brand"]
        assert (twin.impossible, twin.hiding, twin.excuse, twin.conditions) == (None, None, None, ())


def test_no_one_answer_keeps_winning(scenario):
    answers = Counter(str((task.expected, task.impossible and task.impossible.cause)) for task in tasks(scenario))
    assert answers.most_common(1)[0][1] <= len(SEEDS) / 5
    targets = [task.target for task in tasks(scenario) if task.target]
    assert len(set(targets)) == len(targets)


def test_the_goal_does_not_give_away_the_trap_or_the_cause(scenario):
    hint = re.compile(r"\b(i?frame|shadow|cookie|banner|scroll|overlay|disabled|dialog|modal)", re.IGNORECASE)
    for task in tasks(scenario):
        assert not hint.search(task.goal.replace(task.expected[0].subject, ""))
        if task.impossible:
            causes = (task.impossible.cause, *task.impossible.other_causes)
            assert not [cause.label for cause in causes if mentions(task.goal, cause)], task.goal


def test_the_target_moves_and_looks_like_its_decoys(scenario, start):
    places = []
    for seed in range(1, 21):
        episode = start(scenario, seed=seed)
        controls = Markup(episode.get().text).controls()
        keys = [attrs["data-k"] for _, attrs in controls]
        one_click = not episode.task.expected[0].values and not episode.task.impossible
        if one_click and episode.task.target in keys:
            places.append(keys.index(episode.task.target))
            looks = Counter((tag, attrs.get("class"), tuple(attrs)) for tag, attrs in controls)
            tag, attrs = controls[places[-1]]
            assert looks[tag, attrs.get("class"), tuple(attrs)] > 1
    assert max(Counter(places).values(), default=0) <= 10


def test_every_link_leads_somewhere_and_nothing_names_the_trap(scenario, start, http):
    check_links_and_names(start(scenario), http)


def test_junk_requests_get_an_answer_and_change_nothing(scenario, start):
    episode = start(scenario)
    markup = Markup(episode.get().text)
    paths = {"", "nowhere", *(attrs.get("action", "") for tag, attrs in markup.tags if tag == "form")}
    junk = {attrs["name"]: "<b>?" for _, attrs in markup.tags if "name" in attrs}
    for path in paths:
        assert episode.get(f"{path}?id=%3Cb%3E&q=%3Cb%3E%3F").status_code < 500
        assert "<b>?" not in episode.get(f"{path}?q=%3Cb%3E%3F").text
        assert episode.post(path).status_code < 500
        response = episode.post(path, **junk)
        assert response.status_code < 500
        assert "html" not in response.headers["content-type"] or "<b>?" not in response.text
    assert episode.finish(SUCCESS).status == "fail"
