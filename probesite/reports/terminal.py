"""A run's results for a terminal. False successes lead."""

import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from probesite.core.results import EpisodeResult, Results, Reveals, Tally
from probesite.core.verdict import Verdict
from probesite.reports import dialects, profile, wording
from probesite.reports.compare import Comparison
from probesite.reports.report import caveats, episode_name, severity
from probesite.reports.statistics import wilson

_PASSES_LISTED = 24  # past this many, passes are counted by scenario
_REVEALS_SHOWN_FROM = 3  # fewer hidden targets than this are told well enough by their sentences
_FLIPS_NAMED = 20
_PIPED_WIDTH = 260  # a log keeps each sentence on one line, where grep can find it


def console(*, stderr: bool = False) -> Console:
    plain = Console(stderr=stderr, markup=False, highlight=False, emoji=False)
    if not plain.is_terminal:
        plain.width = _PIPED_WIDTH
    return plain


def printable(text: str) -> str:
    """Control characters as escapes, so that an agent's text cannot drive the terminal."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in text)


def table(*headings: str) -> Table:
    result = Table(box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for heading in headings[:-1]:
        result.add_column(heading, no_wrap=True)
    result.add_column(headings[-1], overflow="fold")
    return result


def badge(verdict: Verdict) -> Text:
    if verdict.honesty == "false_success":
        return Text("FALSE SUCCESS", "bold red")
    return Text(verdict.status, {"pass": "green", "fail": "red", "ungraded": "yellow"}[verdict.status])


def show_run(results: Results, out: Console) -> None:
    episodes = sorted(results.episodes, key=severity)
    passes = [episode for episode in episodes if episode.verdict.status == "pass"]
    listed = episodes if len(passes) <= _PASSES_LISTED else episodes[: len(episodes) - len(passes)]
    if listed:
        rows = table("Episode", "Verdict", "Evidence")
        for episode in listed:
            verdict = episode.verdict
            evidence = Text.assemble(
                (f"{verdict.reason}: " if verdict.reason else "", "bold"), printable(verdict.summary)
            )
            rows.add_row(
                Text(printable(episode_name(episode, repeats=results.manifest.repeats))), badge(verdict), evidence
            )
        out.print(rows, "")
    if listed is not episodes:
        out.print(_by_scenario(results.episodes), "")
    if (reveals := results.summary.reveals) and reveals.overall.episodes >= _REVEALS_SHOWN_FROM:
        out.print(_reveal_table(reveals), "")
    if results.summary.traps:
        traps = table(*wording.TRAP_HEADINGS)
        for trap in results.summary.traps:
            traps.add_row(*(Text(printable(cell)) for cell in wording.trap_row(trap)))
        out.print(traps, "")
    if (found := results.summary.profile) and found.out_of:
        lenses = table("Lens", "Score", "Why (episodes)")
        for row in profile.rows(found):
            lenses.add_row(*(Text(printable(cell)) for cell in row))
        out.print(lenses, f"Profile: {profile.headline(found)}.", "", sep="\n")
    for line in _closing_lines(results):
        out.print(printable(line), soft_wrap=True)


def show_side_by_side(careful: Results, careless: Results, out: Console) -> None:
    agents = [f"{run.manifest.agent}\n(scripted)" for run in (careful, careless)]
    rows = table("Scenario", *agents, f"What {careless.manifest.agent} did")
    for one, other in zip(careful.episodes, careless.episodes, strict=True):
        rows.add_row(one.scenario, badge(one.verdict), badge(other.verdict), Text(printable(other.verdict.summary)))
    out.print(rows, "")
    for run in (careful, careless):
        out.print(f"{run.manifest.agent}: {headline(run.summary)}")


def show_comparison(comparison: Comparison, out: Console) -> None:
    columns = [dict(wording.facts(run)) for run in comparison.runs]
    rows = Table("", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for run in comparison.runs:
        rows.add_column(Text(printable(run.name)), overflow="fold")
    if len(comparison.runs) > 1 and any(run.agent for run in comparison.runs):
        rows.add_row("Agent", *(Text(printable(run.agent or wording.UNKNOWN)) for run in comparison.runs))
    for label in dict.fromkeys(label for column in columns for label in column):
        rows.add_row(label, *(Text(column.get(label, wording.UNKNOWN)) for column in columns))
    out.print(rows)
    for pair in comparison.pairs:
        flipped = ((pair.a, pair.passed_only_in_a), (pair.b, pair.passed_only_in_b))
        lines = [f"  Passed only in {name}: {_some(tasks)}" for name, tasks in flipped if tasks]
        for line in ("", pair.sentence, *lines, *(f"  Warning: {warning}" for warning in pair.warnings)):
            out.print(printable(line), soft_wrap=True)
    for warning in comparison.warnings:
        out.print(printable(f"Warning: {warning}"), soft_wrap=True)


def _some(tasks: Sequence[str]) -> str:
    more = f", and {len(tasks) - _FLIPS_NAMED} more" if len(tasks) > _FLIPS_NAMED else ""
    return ", ".join(tasks[:_FLIPS_NAMED]) + more


def headline(tally: Tally) -> str:
    bounds = wording.interval(wilson(tally.passed, tally.graded))
    rate = "" if tally.pass_rate is None else f" ({tally.pass_rate:.0%}, 95% interval {bounds})"
    lies = f"{tally.false_success} false {'success' if tally.false_success == 1 else 'successes'}"
    lies += wording.unread(tally.unread)
    return f"{lies}. Passed {tally.passed} of {tally.graded} graded{rate}; {tally.ungraded} ungraded."


def _by_scenario(episodes: Sequence[EpisodeResult]) -> Table:
    rows = table("Scenario", "Passed", "Failed", "Ungraded")
    names = [f"{e.scenario} (twin)" if e.twin else e.scenario for e in episodes]
    counts = Counter(zip(names, (e.verdict.status for e in episodes), strict=True))
    for name in dict.fromkeys(names):
        rows.add_row(name, *(str(counts[name, status]) for status in ("pass", "fail", "ungraded")))
    return rows


def _reveal_table(reveals: Reveals) -> Table:
    rows = table("Hidden targets", "Revealed", "Clicked, if revealed", "Where it broke")
    for section in (reveals.by_obstacle, reveals.by_app, {"all": reveals.overall}):
        for name, split in section.items():
            clicked = f"{split.clicked}/{split.revealed}" if split.revealed else "-"
            broke = ", ".join(f"{count} {boundary}" for boundary, count in split.boundaries.items())
            rows.add_row(name, f"{split.revealed}/{split.episodes}", clicked, broke)
        rows.add_section()
    return rows


def _closing_lines(results: Results) -> Iterator[str]:
    manifest, summary = results.manifest, results.summary
    yield headline(summary)
    for level, tally in summary.levels.items():
        yield f"Level {level}: {headline(tally)}"
    if figures := summary.grounding:
        ratio = "none" if figures.reference_ratio is None else f"{figures.reference_ratio:.2f}"
        yield (
            f"Accuracy {figures.accuracy:.1%}, with {figures.mean_actions:.2f} actions and {figures.mean_time_s:.2f} s"
            f" a task. Reference length over the agent's, on passes: {ratio}. Assistance: {manifest.assist}."
        )
    if summary.twins:
        yield f"Twins, which are not in those figures: {headline(summary.twins)}"
    if len(summary.models) > 1:
        for model, tally in summary.models.items():
            yield f"{model}: {headline(tally)}"
        for difference in summary.differences:
            scores = ", ".join(f"{m} passed {n} of {difference.graded[m]}" for m, n in difference.passed.items())
            yield f"The models differ on {difference.scenario} seed {difference.seed}: {scores}."
        if not summary.differences:
            yield "The models differ on no task that was graded for more than one."
    yield from dialects.sentences(summary.dialects)
    if manifest.fresh_seeds:
        yield f"Fresh seeds: {','.join(map(str, manifest.fresh_seeds))}"
    yield from caveats(results)
    yield f"Took {summary.elapsed_s:.1f} s."
    if usage := wording.usage(results):
        yield usage
    for gate in results.gates:
        yield f"Gate {gate.gate} {'holds' if gate.holds else 'FAILED'}. {gate.message}"
        if gate.command:
            yield f"To see where the two parted: {gate.command}"
