"""Opens what `report`, `compare` and `--baseline` are given: a run's folder, its results.json, or a CSV."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from probesite.core.errors import InputError
from probesite.reports.csv_columns import ColumnNames, key
from probesite.reports.csv_source import header_of, read_csv
from probesite.reports.series import Series, series_of
from probesite.store.run_folder import RunFolder


def is_a_run(source: Path) -> bool:
    if not source.exists():
        raise InputError(f"There is no {source}. Give a run's folder, its results.json, or a CSV.")
    return source.is_dir() or source.suffix.casefold() == ".json"


def load(source: Path, names: ColumnNames | None = None) -> list[Series]:
    if not is_a_run(source):
        return read_csv(source, names)
    folder = RunFolder.open(source)
    return series_of(folder.read_results(), folder.name, folder)


def check_names(sources: Sequence[Path], names: ColumnNames) -> list[str]:
    """Refuses a name that no CSV has, and warns of each CSV that has none of a flag's names."""
    warnings = []
    for flag, given in (("--id-column", names.ids), ("--status-column", names.statuses)):
        headers = {source: header_of(source, names) for source in sources if given and not is_a_run(source)}
        if given and not headers:
            raise InputError(f"{flag} names a column of a CSV, and no source is a CSV.")
        for name in given:
            if not any(key(name) in map(key, header) for header in headers.values()):
                listed = " ".join(f"{source} has {', '.join(map(repr, header))}." for source, header in headers.items())
                raise InputError(f"{flag} names {name!r}, and there is no such column. {listed}")
        warnings += [
            f"{source.name} has no column that {flag} names, so it was read by its own headers."
            for source, header in headers.items()
            if set(map(key, given)).isdisjoint(map(key, header))
        ]
    return warnings


def load_all(sources: Sequence[Path], names: ColumnNames | None = None) -> list[Series]:
    """Each gets a name of its own."""
    found = [series for source in sources for series in load(source, names)]
    counts, seen = Counter(series.name for series in found), Counter[str]()
    for index, series in enumerate(found):
        seen[series.name] += 1
        if counts[series.name] > 1:
            found[index] = replace(series, name=f"{series.name} ({seen[series.name]})")
    return found
