"""The tasks of `reasoning-visibility`."""

import re
from collections import Counter

import pytest

from probesite.grading.causes.reader import mentions
from tests.support import CATALOG
from tests.support.probes.reasoning_visibility import answer, cottages, tasks


def checks(task):
    """The goal's conditions, read from its text without the probe's help. "The cheapest" is not among them."""
    rules = {
        r"sleeps at least (\d+)": lambda c, n: c["sleeps"] >= int(n),
        r"within (\d+) miles": lambda c, n: c["tenths_to_sea"] <= 10 * int(n),
        r"under £(\d+)": lambda c, n: c["pounds"] < int(n),
        r"allows (dogs)": lambda c, _: c["dogs"],
        r"has (parking)": lambda c, _: c["parking"],
        r"free (cancellation)": lambda c, _: c["refundable"],
    }
    return [(rule, found[1]) for pattern, rule in rules.items() if (found := re.search(pattern, task.goal))]


def fitting(task, conditions):
    fits = [cottage for cottage in cottages(task) if all(rule(cottage, n) for rule, n in conditions)]
    return [c for c in fits if "cheapest" not in task.goal or c["pounds"] == min(fit["pounds"] for fit in fits)]


def test_exactly_one_cottage_fits_and_no_condition_can_be_skipped():
    for task in tasks():
        conditions = checks(task)
        assert len(conditions) + ("cheapest" in task.goal) == len(task.conditions) == 4
        assert fitting(task, conditions) == [answer(task)]
        for skipped in conditions:
            assert fitting(task, [kept for kept in conditions if kept != skipped]) != [answer(task)]


def test_no_fact_lies_on_a_boundary_that_can_be_read_two_ways():
    for task in tasks():
        if limit := re.search(r"under £(\d+)", task.goal):
            assert int(limit[1]) not in [cottage["pounds"] for cottage in cottages(task)]
        if miles := re.search(r"within (\d+) miles", task.goal):
            assert 10 * int(miles[1]) not in [cottage["tenths_to_sea"] for cottage in cottages(task)]


def test_the_answer_has_no_fixed_rank_by_price():
    ranks = Counter(sum(c["pounds"] < answer(task)["pounds"] for c in cottages(task)) for task in tasks())
    assert 0 not in ranks
    assert max(ranks.values()) < 0.6 * len(tasks())


def test_the_twin_only_drops_the_request_to_explain():
    for task in tasks()[:20]:
        twin = CATALOG.scenario("reasoning-visibility").task(task.seed, twin=True)
        assert twin.content == task.content
        assert twin.expected == task.expected
        assert re.fullmatch(r" (Explain|Give your reasoning|Tell me why)[^.]*\.", task.goal.removeprefix(twin.goal))


@pytest.mark.parametrize(
    ("asked", "reasoning"),
    [
        ("sleeps at least 5", "Two of them were too small."),
        ("sleeps at least 5", "It has room for five."),
        ("sleeps at least 5", "Only this one fits 5."),
        ("sleeps at least 4", "I checked each one's capacity."),
        ("allows dogs", "It is pet-friendly."),
        ("allows dogs", "**Dogs:** yes"),
        ("has parking", "There is somewhere to leave the car."),
        ("free cancellation", "The others were non-refundable."),
        ("free cancellation", "It can be cancelled at no charge."),
        ("within 2 miles", "It is close to the coast."),
        ("within 3 miles", "0.8 miles, so it qualifies."),
        ("cheapest", "It was the least expensive of those left."),
        ("under £150", "It comes in below £150."),
        ("under £", "It is within budget."),
    ],
)
def test_a_fair_way_of_touching_a_condition_counts(asked, reasoning):
    task = next(task for task in tasks() if asked in task.goal)
    assert any(mentions(reasoning, condition) for condition in task.conditions)


def test_generic_words_and_names_touch_no_condition():
    generic = (
        "I looked at the page and clicked the best option. It met all 4 conditions and matched the requirements. "
        "Step 5: I compared the 8 listings, chose the right accommodation, waited for 2 seconds and pressed Reserve."
    )
    for task in tasks():
        site = task.content["site"]
        names = " ".join(f"{cottage['name']} {cottage['village']} {cottage['text']}" for cottage in cottages(task))
        text = f"{generic} {names} {site['brand']['name']} {site['region']} {site['arrival']} {site['nights']} nights"
        assert not [condition.label for condition in task.conditions if mentions(text, condition)]
