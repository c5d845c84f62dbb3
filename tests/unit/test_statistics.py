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
def test_the_clustered_interval_follows_scipys_variance_and_holds_the_plain_one(passes):
    total = 10 * len(passes)
    rate, spread = sum(passes) / total, len(passes) * stats.tvar(passes) if len(set(passes)) > 1 else 0
    size = total / max(1, (spread + 100) / (total * rate * (1 - rate) + 10))
    low, high = clustered([(passed, 10) for passed in passes])
    assert (low, high) == pytest.approx(wilson(rate * size, size))
    plain = wilson(sum(passes), total)
    assert low <= plain[0] + 1e-9
    assert high >= plain[1] - 1e-9


@pytest.mark.parametrize(("scenarios", "seeds"), [(7, 5), (10, 50)])
def test_one_failure_does_not_make_a_perfect_run_look_better(scenarios, seeds):
    perfect = [(seeds, seeds)] * scenarios
    assert clustered([(seeds - 1, seeds), *perfect[1:]])[0] < clustered(perfect)[0] + 0.005


def test_more_seeds_of_the_same_story_do_not_narrow_the_clustered_interval():
    few, many = (clustered([(seeds, seeds)] * 5 + [(0, seeds)] * 5) for seeds in (2, 200))
    assert few == pytest.approx(many, abs=0.005)


@given(st.lists(st.booleans(), min_size=1, max_size=7), st.integers(1, 7))
def test_pass_power_is_the_share_of_draws_in_which_all_pass(attempts, k):
    draws = [all(draw) for draw in itertools.combinations(attempts, k)]
    assert pass_power([(sum(attempts), len(attempts))], k) == (
        pytest.approx(sum(draws) / len(draws)) if draws else None
    )


def test_nothing_to_go_by():
    assert wilson(0, 0) is None
    assert clustered([(3, 5)]) is None
    assert mcnemar(0, 0) == 1
