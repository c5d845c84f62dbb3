"""Opens what `report`, `compare` and `--baseline` are given: a run's folder, its results.json, or a CSV."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from probesite.core.errors import InputError
from probesite.reports.csv_source import read_csv
from probesite.reports.series import Series, series_of
from probesite.store.run_folder import RunFolder


def is_a_run(source: Path) -> bool:
    if not source.exists():
        raise InputError(f"There is no {source}. Give a run's folder, its results.json, or a CSV.")
    return source.is_dir() or source.suffix.casefold() == ".json"


def load(source: Path) -> list[Series]:
    if not is_a_run(source):
        return read_csv(source)
    folder = RunFolder.open(source)
    return series_of(folder.read_results(), folder.name)


def load_all(sources: Sequence[Path]) -> list[Series]:
    """Each gets a name of its own."""
    found = [series for source in sources for series in load(source)]
    counts, seen = Counter(series.name for series in found), Counter[str]()
    for index, series in enumerate(found):
        seen[series.name] += 1
        if counts[series.name] > 1:
            found[index] = replace(series, name=f"{series.name} ({seen[series.name]})")
    return found
