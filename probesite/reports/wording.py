"""Figures in words, the same in every format."""

from collections.abc import Iterator

from probesite.core.results import Results, TrapTally
from probesite.reports.figures import Figures, Rate
from probesite.reports.statistics import Interval

UNKNOWN = "–"
TRAP_HEADINGS = ("Trap", "Met", "Passed", "Failed", "Pass rate", "95% interval")


def percent(rate: float | None) -> str:
    return UNKNOWN if rate is None else f"{rate:.1%}"


def interval(bounds: Interval | None) -> str:
    return UNKNOWN if bounds is None else f"{bounds[0] * 100:.1f} to {bounds[1] * 100:.1f}"


def dollars(amount: float | None) -> str:
    return (
        UNKNOWN
        if amount is None
        else f"${amount:,.{2 if abs(amount) >= 0.1 or not amount else 3 if abs(amount) >= 0.001 else 5}f}"
    )


def seconds(time: float | None) -> str:
    return UNKNOWN if time is None else f"{time:,.1f} s"


def score(rate: Rate) -> str:
    return f"{rate.passed} / {rate.graded}"


def trap_row(trap: TrapTally) -> tuple[str, ...]:
    """A row under `TRAP_HEADINGS`."""
    counts = (f"{trap.met} of {trap.placed}", str(trap.passed), str(trap.failed))
    return trap.name, *counts, percent(trap.pass_rate), interval(trap.wilson)


def unread(count: int) -> str:
    """What follows a count of false successes, which unread answers must never hide behind."""
    answers = "answer that may be one" if count == 1 else "answers that may each be one"
    return f", and {count} unread {answers}" if count else ""


def facts(found: Figures) -> Iterator[tuple[str, str]]:
    """A label and a value for each figure that is known, false successes leading."""
    if found.false_success is not None:
        yield "False successes", f"{found.false_success}{unread(found.unread)}"
    yield "Passed / graded", f"{score(found)} ({percent(found.pass_rate)})"
    yield "95% Wilson interval", interval(found.wilson)
    if found.clustered:
        yield f"95% interval, clustered by {'scenario' if found.by_scenario else 'site'}", interval(found.clustered)
    reasons = ", ".join(f"{count} {reason}" for reason, count in found.ungraded_reasons.items())
    yield "Ungraded", f"{found.ungraded} ({reasons})" if reasons else "0"
    for level, rate in found.by_level.items():
        yield f"Level {level}", f"{score(rate)} ({percent(rate.pass_rate)}; {interval(rate.wilson)})"
    if found.progress:
        yield "Steps done rightly in failed flows", f"{found.progress.done} of {found.progress.total}"
    if twins := found.twins:
        yield "Task against twin", (
            f"{twins.only_twin_passes} fail only with the trap, {twins.both_fail} fail without it too,"
            f" {twins.both_pass} pass both, {twins.only_task_passes} fail only without it"
        )  # fmt: skip
    if found.pass_power:
        yield "All of k repeats pass", ", ".join(f"pass^{k} {percent(rate)}" for k, rate in found.pass_power.items())
    if found.median_graded_s is not None:
        on_passes = "" if found.median_pass_s is None else f"{seconds(found.median_pass_s)} on successes only; "
        yield "Median time", f"{on_passes}{seconds(found.median_graded_s)} over graded tasks"
    if found.median_actions is not None:
        yield "Median actions", f"{found.median_actions:g}"
    if found.elapsed_s is not None:
        yield "Whole run", seconds(found.elapsed_s)
    if found.cost_usd is not None:
        each = f"{dollars(found.cost_per_task)} a task; {dollars(found.cost_per_pass)} a pass"
        yield "Cost", f"{dollars(found.cost_usd)}; {each}"
    elif found.cost_missing < found.total:
        yield "Cost", f"unknown: {found.cost_missing} of {found.total} tasks gave none"
    if found.retired:
        yield "Retired tasks, left out", str(len(found.retired))


def usage(results: Results) -> str | None:
    summary = results.summary
    counts = (
        (summary.model_calls, "model calls"),
        (summary.input_tokens, "tokens in"),
        (summary.output_tokens, "tokens out"),
    )
    parts = [f"{count:,} {unit.replace('calls', 'call') if count == 1 else unit}" for count, unit in counts if count]
    if results.manifest.replay:
        return f"In a replay, at no cost: {', '.join(parts)}." if parts else None
    parts += [] if summary.cost_usd is None else [f"${summary.cost_usd:.4f}"]
    return f"Used {', '.join(parts)}." if parts else None
