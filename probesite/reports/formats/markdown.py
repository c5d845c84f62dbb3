"""A summary that fits a pull request."""

import re
from collections.abc import Iterable, Iterator, Sequence

from probesite.reports import profile, wording
from probesite.reports.figures import Figures
from probesite.reports.report import RunReport, severity
from probesite.reports.terminal import printable

_ROWS = 30  # GitHub takes 65,536 characters in a comment


def text(value: str) -> str:
    """Inert in Markdown: no markup, no HTML, no link, and no mention that would notify someone."""
    escaped = re.sub(r"[\\`*\[\]|~$!]|(?<!\w)_|_(?!\w)", r"\\\g<0>", printable(value))
    entities = escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    return re.sub(r"[@#](?=\w)|:(?=//|\w+:)|(?<=www)\.", r"\g<0><!-- -->", entities)


def write(report: RunReport) -> str:
    return "\n".join(_lines(report)) + "\n"


def _lines(report: RunReport) -> Iterator[str]:
    yield f"## probesite: {text(report.title)}\n"
    for gate in report.gates:
        yield f"- {'Holds' if gate.holds else '**FAILED**'}, `{gate.gate}`: {text(gate.message)}"
        if gate.command:  # indented, it is code whatever it holds
            yield f"\n  To see where the two parted:\n\n      {printable(gate.command)}\n"
    yield from (f"{text(line)}\n" for line in report.on_dialects)
    for run in report.comparison.runs:
        yield from _table([text(run.name), ""], wording.facts(run))
    for pair in report.comparison.pairs:
        yield from (f"{text(line)}\n" for line in (pair.sentence, *pair.warnings))
    if report.profile:
        yield from _table(["Lens", profile.headline(report.profile), "Why (episodes)"], profile.rows(report.profile))
    if troubles := [episode for episode in report.episodes if episode.verdict.status != "pass"]:
        rows = [
            (
                report.name_of(e),
                "FALSE SUCCESS" if severity(e) == 0 else e.verdict.status,
                f"{e.verdict.reason}: {e.verdict.summary}",
            )
            for e in troubles
        ]
        yield from _table(["Episode", "Verdict", "Evidence"], rows)
    for run in report.comparison.runs:
        yield from _breakdowns(run, named=len(report.runs) > 1)
    yield from (f"{text(caveat)}\n" for caveat in report.caveats)


def _breakdowns(run: Figures, *, named: bool) -> Iterator[str]:
    for heading, rates in (("Scenario", run.by_scenario), ("App" if run.by_scenario else "Site", run.by_site)):
        if rates:
            yield f"<details><summary>{text(run.name) + ': by' if named else 'By'} {heading.lower()}</summary>"
            rows = [
                (name, wording.score(r), wording.interval(r.wilson), str(r.total - r.graded))
                for name, r in rates.items()
            ]
            yield from _table([heading, "Passed / graded", "95% interval", "Ungraded"], rows)
            yield "</details>\n"
    if run.traps:
        yield f"<details><summary>{text(run.name) + ': by' if named else 'By'} trap, worst first</summary>"
        yield from _table(wording.TRAP_HEADINGS, map(wording.trap_row, run.traps))
        yield "</details>\n"
    if run.retired:
        yield from _table(["Retired task", "Reason"], run.retired.items())


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    rows = list(rows)
    yield f"\n| {' | '.join(headings)} |\n|{'---|' * len(headings)}"
    yield from (f"| {' | '.join(map(text, row))} |" for row in rows[:_ROWS])
    yield f"\n{len(rows) - _ROWS} more are in report.html.\n" if len(rows) > _ROWS else ""
