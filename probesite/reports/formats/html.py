"""One self-contained page. The dashboard shows the same body."""

from typing import Any

from probesite.core.assets import assets
from probesite.core.errors import InputError
from probesite.core.evidence import Evidence
from probesite.core.results import EpisodeResult
from probesite.reports import profile, wording
from probesite.reports.charts import charts
from probesite.reports.report import RunReport
from probesite.reports.timeline import timeline
from probesite.sdk.templating import templates

EPISODES_LISTED = 1000
_EPISODES_TOLD = 100  # in full, with a timeline; past that a page would be slow to open


def context(report: RunReport) -> dict[str, Any]:
    drawn = charts(report.comparison.runs)
    return {"report": report, "say": wording, "lenses": profile, "charts": drawn, "listed": EPISODES_LISTED}


def write(report: RunReport) -> str:
    lenses = report.profile.lenses.values() if report.profile else ()
    cited = [report.by_folder[folder] for lens in lenses for found in lens.findings for folder in found.examples]
    told = {episode.folder: _evidence(report, episode) for episode in (*report.episodes[:_EPISODES_TOLD], *cited)}
    sheets = [assets()[f"css/{name}"].read_text(encoding="utf-8") for name in ("base.css", "dashboard.css")]
    css = "\n".join(line for sheet in sheets for line in sheet.splitlines() if not line.startswith("@font-face"))
    return templates.get_template("report/page.html").render(context(report), told=told, timeline=timeline, css=css)


def _evidence(report: RunReport, episode: EpisodeResult) -> Evidence | None:
    try:
        return report.folder.read_evidence(episode.folder) if report.folder else None
    except InputError:
        return None  # a results.json that was passed on without its folder still makes a report
