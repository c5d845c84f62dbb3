"""Reads another harness's results from a CSV, as people save them. What is ambiguous is refused by row and cause."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from probesite.core.decoding import read_text
from probesite.core.errors import InputError
from probesite.core.verdict import Status
from probesite.grading.text import visible
from probesite.reports.numbers import NumberReader
from probesite.reports.series import Outcome, Series

Row = tuple[int, list[str]]

_NOT_GRADED = ("blocked", "error", "skipped", "ungraded")
_STATUSES: dict[str, Status] = {"pass": "pass", "passed": "pass", "fail": "fail", "failed": "fail"}
_STATUSES |= dict.fromkeys(_NOT_GRADED, "ungraded")
_NUMBERS = ("cost_usd", "elapsed_s", "actions")
_COLUMN = re.compile(r"(?:(?P<run>.+)[_ ])?(?P<field>status|cost[_ -]usd|elapsed[_ -]s|actions)", re.IGNORECASE)


def read_csv(path: Path) -> list[Series]:
    try:
        return _Sheet(read_text(path), path.stem).series()
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}: {error}") from error


class _Sheet:
    def __init__(self, text: str, name: str) -> None:
        delimiter, (self._header_line, header), rows = _table(text)
        self._name = name
        self._header = [cell.casefold() for cell in header]
        self._rows = [(line, row) for line, row in rows if any(row) and row != header]
        self._runs = self._columns(header)
        numeric = [index for columns in self._runs.values() for field, index in columns.items() if field in _NUMBERS]
        cells = [_cell(row, index) for _, row in self._rows for index in numeric]
        self._numbers = NumberReader(cells, semicolons=delimiter == ";")

    def series(self) -> list[Series]:
        self._check_rows()
        return [
            Series(run or self._name, tuple(self._outcomes(columns)))
            for run, columns in self._runs.items()
            if "status" in columns
        ]

    def _columns(self, header: Sequence[str]) -> dict[str, dict[str, int]]:
        runs: dict[str, dict[str, int]] = defaultdict(dict)
        spelling: dict[str, str] = {}
        for index, cell in enumerate(header):
            found = _COLUMN.fullmatch(cell)
            if (found or cell.casefold() in ("id", "site")) and self._header.count(cell.casefold()) > 1:
                raise ValueError(f"row {self._header_line} has the column {cell!r} twice. Rename or remove one.")
            if found:
                run = spelling.setdefault((found["run"] or "").casefold(), found["run"] or "")
                runs[run][re.sub("[ -]", "_", found["field"].casefold())] = index
        return runs

    def _check_rows(self) -> None:
        if not self._rows:
            raise ValueError(f"there is no row under the header in row {self._header_line}.")
        seen: dict[str, int] = {}
        for line, row in self._rows:
            task = _cell(row, self._header.index("id"))
            if any(row[len(self._header) :]):
                raise ValueError(f"row {line} has more cells than the header. Quote a value that holds the separator.")
            if not task:
                raise ValueError(f"row {line} has no id. Give it one, or remove the row.")
            if seen.setdefault(task, line) != line:
                raise ValueError(f"row {line} repeats the id {task!r} of row {seen[task]}. Give each task one row.")

    def _outcomes(self, columns: dict[str, int]) -> Iterator[Outcome]:
        several = sum("status" in each for each in self._runs.values()) > 1
        for line, row in self._rows:
            written = _cell(row, columns["status"])
            if several and not written:
                continue  # this run did not have the task
            status = _STATUSES.get(written.casefold())
            if status is None:
                known = ", ".join(["pass", "fail", *_NOT_GRADED])
                raise ValueError(f"row {line} has the unknown status {written!r}. Use one of {known}.")
            numbers = {field: self._number(line, row, columns[field]) for field in _NUMBERS if field in columns}
            task, _, repeat = _cell(row, self._header.index("id")).rpartition("#")
            is_repeat = bool(re.fullmatch(r"[\w-]+:\d+", task)) and repeat.isdecimal()  # as our own export writes one
            yield Outcome(
                task=task if is_repeat else _cell(row, self._header.index("id")),
                repeat=int(repeat) if is_repeat else 1,
                status=status,
                reason=written.casefold() if status == "ungraded" else None,
                site=(_cell(row, self._header.index("site")) or None) if "site" in self._header else None,
                cost_usd=numbers.get("cost_usd"),
                elapsed_s=numbers.get("elapsed_s"),
                actions=numbers.get("actions"),
            )

    def _number(self, line: int, row: Sequence[str], index: int) -> float | None:
        try:
            return self._numbers.read(_cell(row, index))
        except ValueError as error:
            raise ValueError(f"row {line}, column {self._header[index]}: {error}") from error


def _table(text: str) -> tuple[str, Row, list[Row]]:
    """The separator is the one under which some row is a header. Rows above that one are a title."""
    for delimiter in ",;\t|":
        reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
        rows = [(number, [visible(cell).strip() for cell in row]) for number, row in enumerate(reader, 1)]
        for index, (_, row) in enumerate(rows):
            fields = [found["field"].casefold() for cell in row if (found := _COLUMN.fullmatch(cell))]
            if "status" in fields and "id" in map(str.casefold, row):
                return delimiter, rows[index], rows[index + 1 :]
    raise ValueError("no row is a header with an `id` column and a `status` or `<run>_status` column.")


def _cell(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""
