"""Differences between attempts, for a terminal."""

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from probesite.reports.diff.tasks import Diff
from probesite.reports.terminal import badge, printable

_MARKS = {"same": "", "different": "≠", "incidental": "~"}
_ROWS_SHOWN = 60


def show_diffs(diffs: Sequence[Diff], out: Console) -> None:
    differing = [diff for diff in diffs if diff.found.first_difference]
    for diff in diffs if len(diffs) == 1 else differing:
        verdicts = (badge(diff.a.episode.verdict), " → ", badge(diff.b.episode.verdict))
        out.print(Text.assemble((printable(diff.title), "bold"), "  ", *verdicts))
        for line in filter(None, (diff.found.sentence, diff.found.warning)):
            out.print(f"  {printable(line)}", soft_wrap=True)
        out.print()
    if len(diffs) == 1:
        out.print(_steps(diffs[0]))
    else:
        changed = sum(diff.verdict_changed for diff in diffs)
        out.print(f"Of {len(diffs)} pairs of attempts, {len(differing)} differ, {changed} of them in their verdict.")


def _steps(diff: Diff) -> Table:
    rows = Table("Step", "", box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False)
    for attempt in (diff.a, diff.b):
        rows.add_column(Text(printable(attempt.run)), overflow="fold")
    first = max(0, (diff.parting[0] if diff.parting else 0) - _ROWS_SHOWN // 2)
    for number, row in enumerate(diff.rows[first : first + _ROWS_SHOWN], first + 1):
        steps = zip(diff.sides, (row.a, row.b), strict=True)
        cells = (Text("" if index is None else printable(side.steps[index].summary)) for side, index in steps)
        rows.add_row(str(number), _MARKS[row.match], *cells, style="dim" if row.match != "different" else None)
    if len(diff.rows) > _ROWS_SHOWN:
        rows.caption = f"{_ROWS_SHOWN} of {len(diff.rows)} steps. --html shows more."
    return rows
