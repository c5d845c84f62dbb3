"""The statistics behind reports. Tests hold them against SciPy."""

from collections.abc import Sequence
from math import comb, sqrt
from statistics import NormalDist, fmean

Interval = tuple[float, float]

SIGNIFICANCE = 0.05
_Z = NormalDist().inv_cdf(1 - SIGNIFICANCE / 2)


def wilson(passed: float, graded: float) -> Interval | None:
    """The 95% score interval for a proportion (Wilson, 1927), with no continuity correction."""
    if not graded:
        return None
    rate, pull = passed / graded, _Z**2 / graded
    centre = (rate + pull / 2) / (1 + pull)
    half = _Z * sqrt(rate * (1 - rate) / graded + pull / (4 * graded)) / (1 + pull)
    return (0 if passed == 0 else centre - half), (1 if passed == graded else centre + half)


def clustered(clusters: Sequence[tuple[int, int]]) -> Interval | None:
    """Wilson's interval at the effective sample size (Kish, 1965), for clusters given as (passed, graded).

    The design effect is the spread between clusters over what independent tasks would show. One more cluster, wholly
    correlated, is added to both: a run with hardly any failures says little of how they bunch, and would otherwise get
    a narrower interval than a perfect one. One cluster gives no interval.
    """
    clusters = [(passed, graded) for passed, graded in clusters if graded]
    count, total = len(clusters), sum(graded for _, graded in clusters)
    if count < 2:
        return None
    rate = sum(passed for passed, _ in clusters) / total
    spread = count / (count - 1) * sum((passed - rate * graded) ** 2 for passed, graded in clusters)
    usual_size = total / count
    size = total / max(1, (spread + usual_size**2) / (total * rate * (1 - rate) + usual_size))
    return wilson(rate * size, size)


def mcnemar(only_a: int, only_b: int) -> float:
    """The exact two-sided p-value: a binomial test of the pairs that differ, against even odds."""
    differing = only_a + only_b
    term = tail = 1
    for count in range(1, min(only_a, only_b) + 1):
        term = term * (differing - count + 1) // count
        tail += term
    return min(1.0, 2 * tail / (1 << differing))


def pass_power(tasks: Sequence[tuple[int, int]], k: int) -> float | None:
    """pass^k (tau-bench; Yao et al., 2024): the chance that k attempts at a task all pass, averaged over tasks."""
    chances = [comb(passed, k) / comb(graded, k) for passed, graded in tasks if graded >= k]
    return fmean(chances) if chances else None
