"""Lays out the two charts of a comparison. `templates/report/chart.html` draws them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from probesite.reports.figures import Figures
from probesite.reports.wording import dollars

# Across is in percent and up in pixels, so that a chart fills any width while its labels keep their size.
TOP, BOTTOM = 14, 234


@dataclass(frozen=True)
class Point:
    number: int
    name: str
    x: float
    y: float
    low: float
    high: float


@dataclass(frozen=True)
class Chart:
    title: str
    axis: str
    points: list[Point]
    ticks: list[tuple[float, str]]
    levels: list[tuple[float, str]]
    joined: bool


def charts(runs: Sequence[Figures]) -> list[Chart]:
    rated = [(number, run) for number, run in enumerate(runs, 1) if run.wilson]
    if len(rated) < 2:
        return []
    places = [(index + 0.5) / len(rated) for index in range(len(rated))]
    ticks = [(place, str(number)) for place, (number, _) in zip(places, rated, strict=True)]
    found = [_chart("Pass rate across runs, in order", "Run", rated, places, ticks, joined=True)]
    costed = [(number, run) for number, run in rated if (run.cost_per_task or 0) > 0]
    if len(costed) > 1:
        logs = [math.log10(run.cost_per_task or 1) for _, run in costed]
        least, most = math.floor(min(logs) - 0.05), math.ceil(max(logs) + 0.05)
        ticks = [((power - least) / (most - least), dollars(10.0**power)) for power in range(least, most + 1)]
        places = [(log - least) / (most - least) for log in logs]
        found.append(_chart("Pass rate against cost", "Cost a task, log scale", costed, places, ticks, joined=False))
    return found


def _chart(
    title: str,
    axis: str,
    runs: Sequence[tuple[int, Figures]],
    places: Sequence[float],
    ticks: Sequence[tuple[float, str]],
    *,
    joined: bool,
) -> Chart:
    def across(share: float) -> float:
        return round(100 * share, 2)

    def up(rate: float | None) -> float:
        return round(BOTTOM - (rate or 0) * (BOTTOM - TOP), 1)

    points = [
        Point(number, run.name, across(place), up(run.pass_rate), *map(up, run.wilson or ()))
        for (number, run), place in zip(runs, places, strict=True)
    ]
    levels = [(up(quarter / 4), f"{quarter * 25}%") for quarter in range(5)]
    return Chart(title, axis, points, [(across(place), label) for place, label in ticks], levels, joined)
