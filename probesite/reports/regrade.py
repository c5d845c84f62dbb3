"""Grades a run's saved evidence again, with no server or browser."""

from probesite.core.results import Results
from probesite.grading.grader import grade
from probesite.reports.summary import summarise
from probesite.store.run_folder import RunFolder


def regrade(folder: RunFolder, saved: Results) -> Results:
    episodes = [e.model_copy(update={"verdict": grade(folder.read_evidence(e.folder))}) for e in saved.episodes]
    return summarise(saved.manifest, episodes, elapsed_s=saved.summary.elapsed_s)
