"""One episode of a saved run, with what can be derived from its evidence."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from probesite.core.errors import InputError
from probesite.core.evidence import Evidence
from probesite.core.results import EpisodeResult, Manifest
from probesite.grading.trajectory import Trajectory, trajectory
from probesite.reports.series import agent_of
from probesite.store.run_folder import RunFolder


@dataclass(frozen=True)
class Attempt:
    run: str
    """What its run is called in a sentence."""
    folder: RunFolder
    manifest: Manifest
    episode: EpisodeResult

    @property
    def name(self) -> str:
        return self.episode.folder.rpartition("/")[2]

    @property
    def agent(self) -> str:
        return agent_of(self.manifest, self.episode.model)

    @property
    def path(self) -> Path:
        return self.folder.inside(self.episode.folder)

    @cached_property
    def evidence(self) -> Evidence:
        return self.folder.read_evidence(self.episode.folder)

    @cached_property
    def trajectory(self) -> Trajectory:
        return trajectory(self.evidence)

    @property
    def is_readable(self) -> bool:
        try:
            return bool(self.evidence)
        except InputError:
            return False

    def file(self, name: str) -> Path | None:
        """A file of its folder, if it is there."""
        path = self.folder.inside(f"{self.episode.folder}/{name}")
        return path if path.is_file() else None
