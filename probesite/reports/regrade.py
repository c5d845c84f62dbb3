"""Grades a run's saved evidence again, with no server or browser."""

from probesite.core.results import Results
from probesite.grading.grader import grade
from probesite.reports.summary import summarise
from probesite.store.run_folder import RunFolder


def regrade(folder: RunFolder, saved: Results) -> Results:
    episodes = [e.model_copy(update={"verdict": grade(folder.read_evidence(e.folder))}) for e in saved.episodes]
    results = summarise(saved.manifest, episodes, elapsed_s=saved.summary.elapsed_s)
    # The gates were judged on the saved verdicts, and say nothing of other ones.
    return results.model_copy(update={"gates": saved.gates}) if results.episodes == saved.episodes else results
