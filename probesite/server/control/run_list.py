"""The folders of past runs, in the order in which the runs began."""

import contextlib
import functools
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from probesite.core.errors import NotFoundError
from probesite.core.model import Model
from probesite.core.results import Manifest
from probesite.store.run_folder import EPISODES, RESULTS, RunFolder


class _Head(Model):
    """Reading only this part of a results.json is many times faster than reading its episodes too."""

    manifest: Manifest


@dataclass(frozen=True)
class ListedRun:
    folder: RunFolder
    started_at: float
    """Its file's time, if its manifest cannot be read."""
    searched: str
    order: tuple[float, float, str]

    @property
    def name(self) -> str:
        return self.folder.path.name


class RunList:
    def __init__(self, runs_dir: Path) -> None:
        self._runs_dir = runs_dir
        self._listed = functools.lru_cache(20_000)(_listed)

    def newest_first(self) -> list[ListedRun]:
        found = []
        for path in self._runs_dir.glob(f"*/{RESULTS}"):
            with contextlib.suppress(OSError):  # it was deleted meanwhile
                found.append(self._listed(path, path.stat().st_mtime))
        return sorted(found, key=lambda run: run.order, reverse=True)

    def named(self, name: str) -> ListedRun:
        """A name in a URL is only ever matched against the folder's entries, so it cannot lead elsewhere."""
        for folder in self._runs_dir.glob("*"):
            if folder.name == name and (path := folder / RESULTS).is_file():
                return self._listed(path, path.stat().st_mtime)
        raise NotFoundError(f"There is no run {name!r} in {self._runs_dir}.")


def _listed(path: Path, written_at: float) -> ListedRun:
    started_at, made_at, words = written_at, 0.0, [path.parent.name]
    with contextlib.suppress(OSError, ValueError):
        manifest = _Head.model_validate_json(path.read_bytes()).manifest
        words += [manifest.agent, *manifest.command, *manifest.models, manifest.model_id or "", *manifest.scenarios]
        started_at = datetime.fromisoformat(manifest.started).timestamp()
        words.append(manifest.started)
        # A start is given in whole seconds. Scoring and regrading leave this folder's time alone, so it breaks a tie.
        made_at = (path.parent / EPISODES).stat().st_mtime
    return ListedRun(RunFolder(path.parent), started_at, " ".join(words), (started_at, made_at, path.parent.name))
