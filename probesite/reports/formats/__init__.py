"""A report as files. In each, an agent's text stays text."""

from pathlib import Path

from probesite.core.errors import InputError
from probesite.reports.formats import html, junit, markdown, table
from probesite.reports.report import RunReport
from probesite.store.run_folder import REPORTS, write_whole

FILES = dict(zip(REPORTS, (html.write, markdown.write, junit.write, table.write), strict=True))


def write_reports(report: RunReport, folder: Path) -> None:
    for name, write in FILES.items():
        save(folder / name, write(report))


def save(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, text)
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
