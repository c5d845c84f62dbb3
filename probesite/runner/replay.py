"""Finds the recorded episode that answers each episode of a replay."""

from collections import defaultdict
from pathlib import Path

from probesite.core.errors import InputError
from probesite.core.evidence import Ruling
from probesite.core.results import EpisodeResult, Manifest
from probesite.gateway.recording import CALLS_FILE, RecordedCall, read_calls
from probesite.runner.manifest import EpisodeSpec, episode_specs
from probesite.store.run_folder import RunFolder


class RecordedRun:
    def __init__(self, path: Path) -> None:
        self._folder = RunFolder.open(path)
        results = self._folder.read_results()
        if not results.manifest.record:
            raise InputError(f"{path} holds no model calls to replay. Make the run with --record.")
        self._episodes: dict[tuple[str, int, bool, str | None], list[EpisodeResult]] = defaultdict(list)
        for episode in results.episodes:
            self._episodes[episode.scenario, episode.seed, episode.twin, episode.model].append(episode)

    def check(self, manifest: Manifest) -> None:
        """Refuse a run for which a recording is missing or damaged."""
        for folder in dict.fromkeys(self._episode(spec).folder for spec in episode_specs(manifest)):
            self._read(folder)

    def calls(self, spec: EpisodeSpec) -> list[RecordedCall]:
        return self._read(self._episode(spec).folder)

    def ruling(self, spec: EpisodeSpec, answer: str | None) -> Ruling | None:
        """What the judge said then, if the answer is the same now."""
        report = self._folder.read_evidence(self._episode(spec).folder).report
        return report.ruling if report.answer == answer else None

    def _read(self, folder: str) -> list[RecordedCall]:
        return read_calls(self._folder.inside(f"{folder}/{CALLS_FILE}"))

    def _episode(self, spec: EpisodeSpec) -> EpisodeResult:
        """A recording is of the upstream's own replies, so it serves any dialect. Further repeats start over."""
        if not (attempts := self._episodes.get((spec.scenario, spec.seed, spec.twin, spec.model))):
            task = f"{'the twin of ' * spec.twin}{spec.scenario}:{spec.seed}"
            raise InputError(
                f"{self._folder.path} has no recording of {task}{f' with {spec.model}' if spec.model else ''}."
                " Choose among its episodes with --scenario, --seeds and --model, or record that one."
            )
        attempts = [each for each in attempts if each.dialect == spec.dialect] or attempts
        return attempts[(spec.repeat - 1) % len(attempts)]
