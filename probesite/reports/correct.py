"""Keeps a person's correction of an answer's reading in the run's folder, and grades the episode again."""

from dataclasses import dataclass

from probesite.core.errors import InputError
from probesite.core.evidence import Correction
from probesite.core.results import EpisodeResult, Results
from probesite.grading.corrections import check_correction
from probesite.reports.formats import write_reports
from probesite.reports.regrade import regraded_episode, with_episodes
from probesite.reports.report import RunReport
from probesite.reports.selection import episode_named
from probesite.store.run_folder import RunFolder


@dataclass(frozen=True)
class Corrected:
    before: EpisodeResult
    after: EpisodeResult
    results: Results
    dropped_gates: bool


def correct(folder: RunFolder, task: str, correction: Correction | None, *, keep_earlier: bool = False) -> Corrected:
    """None takes a correction back. With `keep_earlier`, what this one leaves out stays as it was corrected."""
    with folder.held():
        saved = folder.read_results()
        before = episode_named(saved, task)
        evidence = folder.read_evidence(before.folder)
        if keep_earlier and correction and (earlier := evidence.report.correction):
            correction = earlier.model_copy(update=correction.model_dump(exclude_none=True))
        evidence = evidence.model_copy(update={"report": evidence.report.model_copy(update={"correction": correction})})
        check_correction(evidence)
        try:
            # In the evidence, so that the verdict stays a function of that alone, and a regrade keeps it.
            folder.write_evidence(before.folder, evidence)
            after = regraded_episode(folder, before)
            results = with_episodes(saved, [after if episode is before else episode for episode in saved.episodes])
            folder.write_outcome(after)
            folder.write_results(results)
        except OSError as error:
            raise InputError(f"Cannot write to {folder.path}: {error.strerror}. Check its rights.") from error
        write_reports(RunReport.of_run(folder, results), folder.path)
    return Corrected(before, after, results, dropped_gates=bool(saved.gates) and not results.gates)
