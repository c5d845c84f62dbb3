"""A report as files. In each, an agent's text stays text."""

from collections.abc import Callable
from pathlib import Path

from probesite.core.errors import InputError
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.formats import html, junit, markdown, table
from probesite.reports.inert import inert
from probesite.reports.report import RunReport
from probesite.store.run_folder import REPORTS, write_whole

_WRITERS: tuple[Callable[[RunReport], str], ...] = (html.write, markdown.write, junit.write, table.write)
FILES = dict(zip(REPORTS, _WRITERS, strict=True))


def write_reports(report: RunReport, folder: Path) -> None:
    for name, write in FILES.items():
        if write is html.write:
            save_page(folder / name, lambda embedding: html.write(report, embedding))
        else:
            save(folder / name, write(report))


def check_page_name(path: Path) -> None:
    if path.exists() and path.suffix.casefold() not in (".html", ".htm"):
        raise InputError(f"--html would write over {path}, which is not a page. Give it a name that ends in .html.")


def save_page(path: Path, write: Callable[[Embedding], str]) -> None:
    """A page, and beside it the snapshots for which it has no room."""
    embedding = Embedding(path)
    save(path, write(embedding))
    try:
        embedding.save()
    except OSError as error:
        raise InputError(
            f"Cannot write the snapshots beside {path}: {error.strerror}. Choose another place."
        ) from error


def save(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, inert(text))
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}. Choose another place.") from error
