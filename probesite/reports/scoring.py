"""Keeps a person's score for a lens in the run's folder."""

from probesite.core.profile import GivenScore, Lens
from probesite.reports.formats import write_reports
from probesite.reports.profile import profile
from probesite.reports.report import RunReport
from probesite.store.run_folder import RunFolder


def give_score(folder: RunFolder, lens: Lens, score: GivenScore | None) -> None:
    """None takes the score back."""
    with folder.held():
        results = folder.read_results()
        given = {key: kept for key, kept in {**results.given_scores, lens: score}.items() if kept}
        scored = profile([episode for episode in results.episodes if not episode.twin], given)
        summary = results.summary.model_copy(update={"profile": scored})
        results = results.model_copy(update={"given_scores": given, "summary": summary})
        folder.write_results(results)
        write_reports(RunReport.of_run(folder, results), folder.path)
