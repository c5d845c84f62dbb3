import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from probesite.reports.statistics import clustered, mcnemar, pass_power, wilson

COUNTS = st.integers(1, 3000).flatmap(lambda graded: st.tuples(st.integers(0, graded), st.just(graded)))


@given(COUNTS)
def test_wilson_agrees_with_scipy(counts):
    assert wilson(*counts) == pytest.approx(stats.binomtest(*counts).proportion_ci(method="wilson"), abs=1e-12)


@given(COUNTS)
def test_mcnemar_agrees_with_scipy(counts):
    only_a, differing = counts
    assert mcnemar(only_a, differing - only_a) == pytest.approx(stats.binomtest(only_a, differing).pvalue, abs=1e-12)


@given(st.lists(st.integers(0, 10), min_size=2, max_size=20))
def test_the_clustered_interval_is_wilsons_at_the_size_that_scipys_standard_error_implies(passes):
    rate, error = (
        sum(passes) / 10 / len(passes),
        stats.sem([passed / 10 for passed in passes]) if len(set(passes)) > 1 else 0,
    )
    size = len(passes) if rate in (0, 1) else min(10 * len(passes), rate * (1 - rate) / error**2 if error else 1e9)
    low, high = clustered([(passed, 10) for passed in passes])
    assert (low, high) == pytest.approx(wilson(rate * size, size))
    plain = wilson(sum(passes), 10 * len(passes))
    assert low <= plain[0] + 1e-9
    assert high >= plain[1] - 1e-9


def test_more_seeds_of_the_same_story_do_not_narrow_the_clustered_interval():
    few, many = (clustered([(seeds, seeds)] * 5 + [(0, seeds)] * 5) for seeds in (2, 200))
    assert few == pytest.approx(many)


@given(st.lists(st.booleans(), min_size=1, max_size=7), st.integers(1, 7))
def test_pass_power_is_the_share_of_draws_in_which_all_pass(attempts, k):
    draws = [all(draw) for draw in itertools.combinations(attempts, k)]
    assert pass_power([(sum(attempts), len(attempts))], k) == (
        pytest.approx(sum(draws) / len(draws)) if draws else None
    )


def test_nothing_to_go_by():
    assert (wilson(0, 0), clustered([(3, 5)]), mcnemar(0, 0)) == (None, None, 1)
