"""Decides which columns of another harness's CSV hold the tasks' ids and the verdicts. In doubt, it asks."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from probesite.core.verdict import Status

NOT_GRADED = ("blocked", "error", "skipped", "ungraded")
# These mean a verdict under any header.
PLAIN_WORDS: dict[str, Status] = {
    **dict.fromkeys(("pass", "passed", "success", "successful", "succeeded", "correct"), "pass"),
    **dict.fromkeys(("fail", "failed", "failure", "unsuccessful", "incorrect"), "fail"),
    **dict.fromkeys((*NOT_GRADED, "errored", "skip"), "ungraded"),
}
_FLAGS: dict[str, Status] = {"true": "pass", "yes": "pass", "false": "fail", "no": "fail"}
_DIGITS: dict[str, Status] = {"1": "pass", "1.0": "pass", "1,0": "pass", "0": "fail", "0.0": "fail", "0,0": "fail"}
# These say that the agent's process ended, which it also does when the task was not done.
ENDINGS = frozenset({"complete", "completed", "done", "finished"})
NUMBERS = ("cost_usd", "elapsed_s", "actions")

_IDS = (
    ("id",),
    ("task_id", "test_id", "case_id", "sample_id", "instance_id", "question_id", "problem_id"),
    ("task", "task_name", "test", "test_name", "case", "test_case", "name"),
)
_VERDICTS = (
    "status", "result", "outcome", "verdict", "eval", "evaluation", "grade", "judgement", "judgment", "success",
    "successful", "pass", "passed", "correct", "resolved", "solved", "score", "reward", "judge",
)  # fmt: skip
_FIELD = re.compile(
    rf"(?:(?P<run>.+)[_ ])?(?P<field>{'|'.join((*_VERDICTS, *NUMBERS)).replace('_', '[_ -]')})\??", re.I
)
_VALUES_SHOWN = 4


@dataclass(frozen=True)
class ColumnNames:
    """The columns that the user named with `--id-column` and `--status-column`."""

    ids: Sequence[str] = ()
    statuses: Sequence[str] = ()


@dataclass(frozen=True)
class Column:
    header: str
    cells: Sequence[str] = ()
    index: int = 0
    named: bool = False
    """The user said that it holds the verdict."""

    @cached_property
    def _parts(self) -> tuple[str, str]:
        found = _FIELD.fullmatch(re.sub("(?<=[a-z])(?=(?:Status|Result|Success|Correct)$)", "_", self.header))
        return (found["run"] or "", re.sub("[ -]", "_", found["field"].casefold())) if found else (self.header, "")

    @property
    def run(self) -> str:
        """`old` in `old_status`."""
        return self._parts[0]

    @property
    def field(self) -> str:
        """`status` in `old_status`. Empty if the header is none of the usual ones."""
        return self._parts[1]

    @cached_property
    def values(self) -> Counter[str]:
        return Counter(cell.casefold() for cell in self.cells if cell)

    @property
    def words(self) -> dict[str, Status]:
        """`True` is a pass only under a verdict's header, and `1` not even under `status`, where 0 may be good."""
        if self.named or (self.field in _VERDICTS and self.field != "status"):
            return PLAIN_WORDS | _FLAGS | _DIGITS
        return PLAIN_WORDS | _FLAGS if self.field == "status" else PLAIN_WORDS

    @cached_property
    def holds_verdicts(self) -> bool:
        known = {value: self.words[value] for value in self.values if value in self.words}
        if self.field == "status":
            return bool(known)
        # A column of answers or of scores may hold a "No" or a 1 by chance.
        if self.field in _VERDICTS and known.keys() & PLAIN_WORDS.keys():
            return True
        mostly = 2 * sum(self.values[value] for value in known) > self.values.total()
        return mostly and any(status != "ungraded" for status in known.values())

    def described(self) -> str:
        spelled = Counter(filter(None, self.cells))
        shown = [f"{value[:30]!r} in {count}" for value, count in spelled.most_common(_VALUES_SHOWN)]
        return f"{self.header!r} ({', '.join(shown + ['…'] * (len(spelled) > _VALUES_SHOWN)) or 'empty'})"


def key(header: str) -> str:
    """`Task ID`, `taskId` and `task_id` are one name."""
    return re.sub(r"[\s_-]", "", header.casefold())


def header_likeness(cells: Sequence[str], names: ColumnNames) -> tuple[int, ...]:
    """The row for which this is greatest is the header."""
    keys, fields = set(map(key, cells)), {Column(cell).field for cell in cells}
    has_id = any(key(name) in keys for group in _IDS for name in group)
    named = len(keys & set(map(key, (*names.ids, *names.statuses))))
    is_a_row = len(keys - {""}) > 1
    return is_a_row, named, "id" in keys and "status" in fields, has_id and not fields.isdisjoint(_VERDICTS), has_id


def id_column(columns: Sequence[Column], names: ColumnNames) -> Column:
    for group in (names.ids, *_IDS):
        found = [column for column in columns if key(column.header) in map(key, group)]
        if len(found) == 1:
            return found[0]
        if found:
            refuse_twice(found)
            raise ValueError(f"{_listed(found)} could each be the task's id. Choose one with --id-column NAME.")
    raise ValueError(f"no column is named `id` or `task_id`. Choose one of {_listed(columns)} with --id-column NAME.")


def verdict_columns(columns: Sequence[Column]) -> tuple[list[Column], list[str]]:
    """One column for each run, and a warning for each that has a verdict's header and was left out."""
    if named := [column for column in columns if column.named]:
        refuse_twice(named)
        return named, []
    headed = [column for column in columns if column.field in _VERDICTS]
    refuse_twice([column for column in headed if column.field == "status"])
    found = [column for column in columns if column.holds_verdicts]
    if not found:
        if len(headed) == 1:
            return headed, []  # reading it names the first row that holds no verdict
        listed = "; ".join(column.described() for column in headed) or _listed(columns)
        raise ValueError(f"no column holds verdicts such as pass and fail. Choose with --status-column NAME: {listed}.")
    runs = [column for column in found if column.field == "status"]
    if not runs and all(column.field == "result" and column.run for column in found):
        runs = found
    runs = runs or found[:1]
    rivals = [column for column in found if column not in runs and not any(_agree(column, run) for run in runs)]
    if runs[0].field != "status":
        rivals += [column for column in headed if column not in found and column.values.keys() & ENDINGS]
    if rivals:
        listed = "; ".join(column.described() for column in sorted((*runs, *rivals), key=lambda column: column.index))
        raise ValueError(
            f"more than one column could be the verdict: {listed}. Choose the one that says whether the task was done, "
            "with --status-column NAME. If each is a run of its own, give the flag once for each."
        )
    refuse_twice(runs)
    warnings = [
        f"The column {column.described()} was not read as a run, because "
        + ("it repeats another's verdicts." if column in found else "it does not hold verdicts such as pass and fail.")
        for column in columns
        if column not in runs and (column in found or column in headed)
    ]
    return runs, warnings


def refuse_twice(columns: Sequence[Column]) -> None:
    seen = set()
    for column in columns:
        if (name := (column.run.casefold(), column.field)) in seen:
            raise ValueError(f"the header has the column {column.header!r} twice. Rename or remove one.")
        seen.add(name)


def _agree(one: Column, other: Column) -> bool:
    ours, theirs = one.words, other.words
    return all(ours.get(a.casefold()) == theirs.get(b.casefold()) for a, b in zip(one.cells, other.cells, strict=True))


def _listed(columns: Sequence[Column]) -> str:
    return ", ".join(repr(column.header[:40]) for column in columns if column.header)
