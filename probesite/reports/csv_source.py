"""Reads another harness's results from a CSV, as people save them. What is ambiguous is refused by row and cause."""

import contextlib
import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path

from probesite.core.decoding import read_text
from probesite.core.errors import InputError
from probesite.core.verdict import Status
from probesite.reports.csv_columns import (
    ENDINGS,
    NOT_GRADED,
    NUMBERS,
    PLAIN_WORDS,
    Column,
    ColumnNames,
    header_likeness,
    id_column,
    key,
    refuse_twice,
    verdict_columns,
)
from probesite.reports.numbers import NumberReader
from probesite.reports.series import AttemptResult, Series

_PADDING = " \t\n\0\u200b\u200e\u200f\u2060\ufeff"
_LONGEST_TITLE = 200  # lines
_STRAY_QUOTE = 'row {} has a stray quote. Put the cell in quotes, and write each " in it as "".'


def read_csv(path: Path, names: ColumnNames | None = None) -> list[Series]:
    """One series for each run in the file. Of the `names`, it uses those that the file has."""
    with _blaming(path):
        return _Sheet(read_text(path), names or ColumnNames()).series(path)


def header_of(path: Path, names: ColumnNames) -> list[str]:
    with _blaming(path):
        return _header(_lines(read_text(path)), names)[2]


@contextlib.contextmanager
def _blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except (ValueError, csv.Error) as error:
        raise InputError(f"{path}: {error}") from error


class _Sheet:
    def __init__(self, text: str, names: ColumnNames) -> None:
        lines = _lines(text)
        header_line, self._delimiter, header = _header(lines, names)
        rows = _rows(lines[header_line:], self._delimiter, first=header_line + 1)
        self._rows = [(line, row) for line, row in rows if any(row) and row != header]
        if not self._rows:
            raise ValueError(f"there is no row under the header in row {header_line}.")
        named = set(map(key, names.statuses))
        self._columns = [
            Column(name, [row[index] if index < len(row) else "" for _, row in self._rows], index, key(name) in named)
            for index, name in enumerate(header)
        ]
        self._ids = id_column(self._columns, names)
        self._verdicts, self._warnings = verdict_columns([column for column in self._columns if column != self._ids])
        sites = [column for column in self._columns if key(column.header) == "site"]
        refuse_twice(sites)
        self._sites = sites[0].cells if sites else [""] * len(self._rows)
        self._figures = [self._figures_of(verdicts) for verdicts in self._verdicts]
        cells = [cell for figures in self._figures for column in figures.values() for cell in column.cells]
        self._numbers = NumberReader(cells, semicolons=self._delimiter == ";")

    def series(self, path: Path) -> list[Series]:
        self._check_rows()
        warnings = tuple(f"{path.name}: {warning}" for warning in self._warnings)
        return [
            Series(self._name(verdicts) or path.stem, tuple(self._outcomes(verdicts, figures)), warnings=warnings)
            for verdicts, figures in zip(self._verdicts, self._figures, strict=True)
        ]

    def _name(self, verdicts: Column) -> str:
        if all(column.field == "status" for column in self._verdicts):
            return verdicts.run
        if len(self._verdicts) == 1:
            return ""
        alike = all(column.field == verdicts.field for column in self._verdicts)
        return (alike and verdicts.run) or verdicts.header

    def _figures_of(self, verdicts: Column) -> dict[str, Column]:
        numeric = [column for column in self._columns if column.field in NUMBERS]
        refuse_twice(numeric)
        loose = [column for column in numeric if not column.run]
        if loose and len(self._verdicts) > 1:
            if all(column.run for column in self._verdicts):
                raise ValueError(f"the column {loose[0].header!r} belongs to no run. Name it <run>_{loose[0].field}.")
            loose = []
        own = [column for column in numeric if column.run.casefold() == verdicts.run.casefold()]
        return {column.field: column for column in (*loose, *own)}

    def _check_rows(self) -> None:
        seen: dict[tuple[str, int], int] = {}
        for (line, row), task in zip(self._rows, self._ids.cells, strict=True):
            if any(self._is_a_row(part) for cell in row for part in cell.split("\n")[1:]):
                raise ValueError(_STRAY_QUOTE.format(line))
            if any(row[len(self._columns) :]):
                raise ValueError(f"row {line} has more cells than the header. Quote a value that holds the separator.")
            if not task:
                raise ValueError(f"row {line} has no id. Give it one, or remove the row.")
            if (earlier := seen.setdefault(_task_and_repeat(task), line)) != line:
                raise ValueError(
                    f"row {line} repeats the id {task!r} of row {earlier}. Give each task one row, "
                    f"or choose another column than {self._ids.header!r} with --id-column NAME."
                )

    def _is_a_row(self, line: str) -> bool:
        """Whether a line inside a cell is a row that two stray quotes swallowed. Agents' answers have lines too."""
        cells = [cell.strip().casefold() for cell in line.split(self._delimiter)]
        for column in self._verdicts if len(cells) > 1 else ():
            word = cells[column.index] if column.index < len(cells) else ""
            if word in PLAIN_WORDS or (word in column.words and len(cells) == len(self._columns)):
                return word in PLAIN_WORDS or column.values.keys().isdisjoint(PLAIN_WORDS)
        return False

    def _outcomes(self, verdicts: Column, figures: dict[str, Column]) -> Iterator[AttemptResult]:
        words = verdicts.words
        for at, (line, _) in enumerate(self._rows):
            written = verdicts.cells[at]
            if len(self._verdicts) > 1 and not written:
                continue  # this run did not have the task
            status: Status | None = words.get(written.casefold())
            if status is None:
                raise ValueError(
                    f"row {line} has the unknown status {written[:60]!r} in {verdicts.header}. {_advice(written)}"
                )
            numbers = {field: self._number(line, column, at) for field, column in figures.items()}
            task, repeat = _task_and_repeat(self._ids.cells[at])
            yield AttemptResult(
                task=task,
                repeat=repeat,
                status=status,
                reason=written.casefold() if status == "ungraded" else None,
                site=self._sites[at] or None,
                cost_usd=numbers.get("cost_usd"),
                elapsed_s=numbers.get("elapsed_s"),
                actions=numbers.get("actions"),
            )

    def _number(self, line: int, column: Column, at: int) -> float | None:
        try:
            return self._numbers.read(column.cells[at])
        except ValueError as error:
            raise ValueError(f"row {line}, column {column.header}: {error}") from error


def _advice(written: str) -> str:
    if written.casefold() in ENDINGS:
        return "That says that the agent ended, not that the task was done. Name the verdict with --status-column NAME."
    if written in ("0", "1"):
        return "An exit status of 0 is good. If 1 is a pass here, confirm it with --status-column NAME."
    return f"Use one of pass, fail, {', '.join(NOT_GRADED)}, or name another column with --status-column NAME."


def _lines(text: str) -> list[str]:
    # A cell may hold an agent's whole log.
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    return io.StringIO(text, newline=None).readlines()


def _header(lines: Sequence[str], names: ColumnNames) -> tuple[int, str, list[str]]:
    """Its line's number, the separator under which it is most like a header, and its cells. Above it is a title."""
    candidates = [
        (number, delimiter, _tidy(next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))))
        for number, line in enumerate(lines[:_LONGEST_TITLE], 1)
        for delimiter in ",;\t|"
        if delimiter in line
    ]
    best = max(candidates, key=lambda candidate: header_likeness(candidate[2], names), default=None)
    if best is None:
        raise ValueError("no row is a header with two columns, such as `id,status`.")
    return best


def _rows(lines: Sequence[str], delimiter: str, *, first: int) -> Iterator[tuple[int, list[str]]]:
    """A quote that is never closed would swallow the rows after it, so quoting is read strictly."""
    number = first
    try:
        for row in csv.reader(
            (line.rstrip(" \n") + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
        ):
            yield number, _tidy(row)
            number += 1
    except csv.Error as error:
        raise ValueError(_STRAY_QUOTE.format(number)) from error


def _tidy(row: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFC", cell).replace("\xa0", " ").strip(_PADDING) for cell in row]


def _task_and_repeat(written: str) -> tuple[str, int]:
    """Our own export writes a second repeat as `iframe:1#2`."""
    found = re.fullmatch(r"([\w-]+:[0-9]+)#([0-9]{1,9})", written)
    return (found[1], int(found[2])) if found else (written, 1)
