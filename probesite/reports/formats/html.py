"""Pages that open from a disk: a report, and a diff. The dashboard shows the same body."""

import itertools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from probesite.core.assets import assets
from probesite.core.results import EpisodeResult
from probesite.reports import profile, wording
from probesite.reports.attempt import Attempt
from probesite.reports.charts import charts
from probesite.reports.diff.pairing import changed_between
from probesite.reports.diff.tasks import Diff
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.filmstrip.frames import Track, diff_filmstrip, filmstrip
from probesite.reports.report import RunReport
from probesite.reports.series import Series
from probesite.reports.timeline import timeline
from probesite.sdk.templating import templates
from probesite.store.run_folder import REPORTS

EPISODES_LISTED = 1000
_EPISODES_TOLD = 100  # in full, with a timeline and a filmstrip; past that a page would be slow to open
_CHANGES_LISTED = 200  # each way, for each pair of runs
_DIFFS_SHOWN = 400


def context(report: RunReport, listed: Sequence[EpisodeResult] = ()) -> dict[str, Any]:
    """`listed` are the episodes that get a row."""
    drawn, runs = charts(report.comparison.runs), {run.name: run for run in report.runs}
    diffs = {
        (pair.a, pair.b): changed_between(
            runs[pair.a],
            runs[pair.b],
            pair.passed_only_in_a[:_CHANGES_LISTED] + pair.passed_only_in_b[:_CHANGES_LISTED],
        )
        for pair in report.comparison.pairs
    }
    shared = {"report": report, "say": wording, "lenses": profile, "charts": drawn, "listed": listed}
    return {**shared, "diffs": diffs}


def write(report: RunReport, embedding: Embedding | None = None) -> str:
    embedding = embedding or Embedding()
    lenses = report.profile.lenses.values() if report.profile else ()
    cited = [report.by_folder[folder] for lens in lenses for found in lens.findings for folder in found.examples]
    episodes = {episode.folder: episode for episode in (*report.episodes[:_EPISODES_TOLD], *cited)}
    # What a lens links to has a row, however far down it is.
    listed = [each for place, each in enumerate(report.episodes) if place < EPISODES_LISTED or each.folder in episodes]
    shown = context(report, listed)
    told = {folder: attempt for folder, episode in episodes.items() if (attempt := _attempt(report, episode))}
    films = {folder: filmstrip(Track.of(attempt, embedding)) for folder, attempt in told.items()}
    changed = (diff for diffs in shown["diffs"].values() for diff in diffs.values() if _is_readable(diff))
    sections = _sections(list(itertools.islice(changed, _DIFFS_SHOWN)), embedding)
    return templates.get_template("report/page.html").render(
        shown,
        told=told,
        films=films,
        sections=sections,
        anchors={diff: anchor for anchor, diff, _ in sections},
        report_url=lambda run: _report_url(run, embedding.page),
        timeline=timeline,
        css=_css(),
        embedding=embedding,
    )


def write_diffs(diffs: Sequence[Diff], embedding: Embedding) -> str:
    differing = [diff for diff in diffs if diff.parting or len(diffs) == 1]
    return templates.get_template("report/diffs.html").render(
        diffs=diffs,
        differing=differing,
        sections=_sections(differing[:_DIFFS_SHOWN], embedding),
        css=_css(),
        embedding=embedding,
    )


def _sections(diffs: Sequence[Diff], embedding: Embedding) -> list[tuple[str, Diff, dict[str, Any]]]:
    return [(f"diff-{number}", diff, diff_filmstrip(diff, embedding)) for number, diff in enumerate(diffs, 1)]


def _css() -> str:
    names = ("base.css", "dashboard.css", "filmstrip.css")
    sheets = [assets()[f"css/{name}"].read_text(encoding="utf-8") for name in names]
    return "\n".join(line for sheet in sheets for line in sheet.splitlines() if not line.startswith("@font-face"))


def _report_url(run: Series, page: Path | None) -> str | None:
    report = (run.folder.path / REPORTS[0]).resolve() if run.folder else None
    if page is None or report is None or not report.is_file() or report == page.resolve():
        return None
    return quote(Path(os.path.relpath(report, page.resolve().parent)).as_posix())


def _attempt(report: RunReport, episode: EpisodeResult) -> Attempt | None:
    """A results.json that was passed on without its folder still makes a report."""
    attempt = (
        Attempt(report.title, report.folder, report.results.manifest, episode)
        if report.folder and report.results
        else None
    )
    return attempt if attempt and attempt.is_readable else None


def _is_readable(diff: Diff) -> bool:
    return diff.a.is_readable and diff.b.is_readable
