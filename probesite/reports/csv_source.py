"""Reads another harness's results from a CSV, as people save them. What is ambiguous is refused by row and cause."""

import csv
import io
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from probesite.core.decoding import read_text
from probesite.core.errors import InputError
from probesite.core.verdict import Status
from probesite.reports.numbers import NumberReader
from probesite.reports.series import AttemptResult, Series

Row = tuple[int, list[str]]

_NOT_GRADED = ("blocked", "error", "skipped", "ungraded")
_STATUSES: dict[str, Status] = {"pass": "pass", "passed": "pass", "fail": "fail", "failed": "fail"}
_STATUSES |= dict.fromkeys(_NOT_GRADED, "ungraded")
_PADDING = " \t\n\0\u200b\u200e\u200f\u2060\ufeff"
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
        return [Series(run or self._name, tuple(self._outcomes(columns))) for run, columns in self._runs.items()]

    def _columns(self, header: Sequence[str]) -> dict[str, dict[str, int]]:
        named: dict[str, dict[str, int]] = defaultdict(dict)
        spelling: dict[str, str] = {}
        for index, cell in enumerate(header):
            repeated = cell.casefold() in ("id", "site") and self._header.count(cell.casefold()) > 1
            if found := _COLUMN.fullmatch(cell):
                run = spelling.setdefault((found["run"] or "").casefold(), found["run"] or "")
                repeated = named[run].setdefault(re.sub("[ -]", "_", found["field"].casefold()), index) != index
            if repeated:
                raise ValueError(f"row {self._header_line} has the column {cell!r} twice. Rename or remove one.")
        with_status = {run: columns for run, columns in named.items() if "status" in columns}
        # A column such as `http_status`, with no pass or fail in it, is not a run.
        runs = {run: columns for run, columns in with_status.items() if self._holds_statuses(columns["status"])}
        runs = runs or with_status
        for field, index in ({} if "" in with_status else named[""]).items():
            if len(runs) > 1:
                raise ValueError(f"the column {header[index]!r} belongs to no run. Name it <run>_{field}.")
            next(iter(runs.values())).setdefault(field, index)
        return runs

    def _holds_statuses(self, index: int) -> bool:
        return any(_cell(row, index).casefold() in _STATUSES for _, row in self._rows)

    def _check_rows(self) -> None:
        if not self._rows:
            raise ValueError(f"there is no row under the header in row {self._header_line}.")
        seen: dict[tuple[str, int], int] = {}
        for line, row in self._rows:
            task = _cell(row, self._header.index("id"))
            if any(row[len(self._header) :]):
                raise ValueError(f"row {line} has more cells than the header. Quote a value that holds the separator.")
            if not task:
                raise ValueError(f"row {line} has no id. Give it one, or remove the row.")
            if (earlier := seen.setdefault(_task_and_repeat(task), line)) != line:
                raise ValueError(f"row {line} repeats the id {task!r} of row {earlier}. Give each task one row.")

    def _outcomes(self, columns: dict[str, int]) -> Iterator[AttemptResult]:
        for line, row in self._rows:
            written = _cell(row, columns["status"])
            if len(self._runs) > 1 and not written:
                continue  # this run did not have the task
            status = _STATUSES.get(written.casefold())
            if status is None:
                known, column = ", ".join(["pass", "fail", *_NOT_GRADED]), self._header[columns["status"]]
                raise ValueError(f"row {line} has the unknown status {written!r} in {column}. Use one of {known}.")
            numbers = {field: self._number(line, row, columns[field]) for field in _NUMBERS if field in columns}
            task, repeat = _task_and_repeat(_cell(row, self._header.index("id")))
            yield AttemptResult(
                task=task,
                repeat=repeat,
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
    """The separator is the one under which some line is a header. Lines above that one are a title."""
    lines = io.StringIO(text, newline=None).readlines()
    for index, line in enumerate(lines):
        for delimiter in ",;\t|" if "status" in line.casefold() else "":
            header = _tidy(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)))
            fields = [found["field"].casefold() for cell in header if (found := _COLUMN.fullmatch(cell))]
            if "status" in fields and "id" in map(str.casefold, header):
                return delimiter, (index + 1, header), list(_rows(lines[index + 1 :], delimiter, first=index + 2))
    raise ValueError("no row is a header with an `id` column and a `status` or `<run>_status` column.")


def _rows(lines: Sequence[str], delimiter: str, *, first: int) -> Iterator[Row]:
    """A quote that is never closed would swallow the rows after it, so quoting is read strictly."""
    swallowed_row = re.compile(rf"\n.*[{delimiter}] *(?:{'|'.join(_STATUSES)}) *(?:[{delimiter}]|$)", re.I | re.M)
    number = first
    try:
        for row in csv.reader(
            (line.rstrip(" \n") + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
        ):
            if any(map(swallowed_row.search, row)):
                raise csv.Error
            yield number, _tidy(row)
            number += 1
    except csv.Error as error:
        raise ValueError(
            f'row {number} has a stray quote. Put the cell in quotes, and write each " in it as "".'
        ) from error


def _tidy(row: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip(_PADDING) for cell in row]


def _task_and_repeat(written: str) -> tuple[str, int]:
    """Our own export writes a second repeat as `iframe:1#2`."""
    found = re.fullmatch(r"([\w-]+:[0-9]+)#([0-9]{1,9})", written)
    return (found[1], int(found[2])) if found else (written, 1)


def _cell(row: Sequence[str], index: int) -> str:
    return row[index] if index < len(row) else ""
