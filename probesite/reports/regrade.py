"""Grades a run's saved evidence again, with no server or browser."""

from probesite.core.results import EpisodeResult, Results
from probesite.grading.grader import grade
from probesite.reports.summary import result_of, summarise
from probesite.store.run_folder import RunFolder


def regrade(folder: RunFolder, saved: Results) -> Results:
    episodes = [regraded_episode(folder, episode) for episode in saved.episodes]
    return with_episodes(saved, episodes)


def with_episodes(saved: Results, episodes: list[EpisodeResult]) -> Results:
    """The run with these results for its episodes, and its summary worked out again."""
    results = summarise(saved.manifest, episodes, elapsed_s=saved.summary.elapsed_s, given_scores=saved.given_scores)
    # The gates were judged on the saved verdicts, and say nothing of other ones.
    same = all(old.verdict == new.verdict for old, new in zip(saved.episodes, episodes, strict=True))
    return results.model_copy(update={"gates": saved.gates}) if same else results


def regraded_episode(folder: RunFolder, saved: EpisodeResult) -> EpisodeResult:
    evidence = folder.read_evidence(saved.folder)
    return result_of(evidence, grade(evidence), **saved.model_dump(include={"folder", "elapsed_s", "repeat", "model"}))
