"""A run's folder: `results.json`, and a folder an episode with its evidence and the agent's output."""

import contextlib
import gzip
import itertools
import json
import os
import re
import time
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from filelock import FileLock, Timeout
from pydantic import ValidationError

from probesite.core import limits
from probesite.core.errors import ConflictError, InputError, describe_invalid
from probesite.core.evidence import Evidence
from probesite.core.model import Model
from probesite.core.results import FORMAT, EpisodeResult, Manifest, Results
from probesite.core.snapshots import Snapshots, packed

M = TypeVar("M", bound=Model)

RUNS = "probesite-runs"
RESULTS = "results.json"
EPISODES = "episodes"
REPORTS = ("report.html", "summary.md", "junit.xml", "results.csv")
_EVIDENCE = "evidence.json"
_SNAPSHOTS = "steps/snapshots.json.gz"
_OUTCOME = "outcome.json"
_INTERRUPTED = "interrupted"
_RESTORE = "Restore the file from the run's own copy, or run again."


def write_whole(path: Path, text: str | bytes, *, mode: int = 0o666) -> None:
    """A reader sees the old file or the new one, never part of one."""
    draft = path.with_name(f".{path.name}.part")
    try:
        draft.touch(mode)
        draft.write_bytes(text) if isinstance(text, bytes) else draft.write_text(text, encoding="utf-8")
        draft.replace(path)
    except OSError:
        with contextlib.suppress(OSError):
            draft.unlink()
        raise


def episode_folder_name(number: int, scenario: str, seed: int, *, twin: bool) -> str:
    return f"{number:04}-{scenario}-seed{seed}{'-twin' if twin else ''}"


class RunFolder:
    def __init__(self, path: Path, results: str = RESULTS) -> None:
        self.path = path
        self._results = path / results

    @property
    def name(self) -> str:
        return self.path.resolve().name if self._results.name == RESULTS else self._results.stem

    @property
    def results_path(self) -> Path:
        return self._results

    @classmethod
    def create(cls, path: Path | None) -> "RunFolder":
        """Claim a folder for a new run. With no path, it is a new one in `probesite-runs/`."""
        path = path or _unused_path()
        taken = InputError(f"{path} already holds a run. Give another folder with --out, or go on with --resume.")
        try:
            if (path / RESULTS).exists() or (path / EPISODES).exists():
                raise taken
            if own := [name for name in REPORTS if (path / name).exists()]:
                raise InputError(f"A run would write over {path / own[0]}. Give another folder with --out.")
            # This also claims the folder, against a second run that starts at the same moment.
            (path / EPISODES).mkdir(parents=True)
        except OSError as error:
            if (path / EPISODES).is_dir():
                raise taken from error
            raise InputError(f"Cannot write to {path}: {error.strerror}. Give another folder with --out.") from error
        return cls(path)

    @classmethod
    def open(cls, path: Path) -> "RunFolder":
        """From the folder, or from its results.json under any name."""
        if path.is_file():
            return cls(path.parent, path.name)
        if not (path / RESULTS).is_file():
            raise InputError(f"{path} is not a run's folder: it has no {RESULTS}. Give the folder that `run` printed.")
        return cls(path)

    @contextlib.contextmanager
    def held(self) -> Iterator[None]:
        """Keeps other writers out. The system lets go of it if the process is killed."""
        lock = FileLock(self.path / ".lock", timeout=1, thread_local=False)
        try:
            lock.acquire()
        except Timeout as error:
            raise ConflictError(f"A run is still writing to {self.path}. Wait for it to end.") from error
        except OSError as error:
            raise InputError(f"Cannot write to {self.path}: {error.strerror}. Check its rights.") from error
        try:
            yield
        finally:
            lock.release()

    def add_episode(self, name: str) -> str:
        relative = self.episode_path(name)
        (self.path / relative).mkdir()
        return relative

    @staticmethod
    def episode_path(name: str) -> str:
        return f"{EPISODES}/{name}"

    def set_aside(self, episode: str) -> None:
        """Keeps what an interrupted attempt left, out of the way of the next."""
        if (path := self.path / episode).exists():
            (self.path / _INTERRUPTED).mkdir(exist_ok=True)
            places = (self.path / _INTERRUPTED / f"{path.name}-{number}" for number in itertools.count(1))
            path.rename(next(place for place in places if not place.exists()))

    def write_outcome(self, result: EpisodeResult) -> None:
        """The episode's line of results.json, which is rewritten only now and then."""
        write_whole(self.path / result.folder / _OUTCOME, result.model_dump_json() + "\n")

    def read_outcome(self, episode: str) -> EpisodeResult | None:
        try:
            return EpisodeResult.model_validate_json((self.path / episode / _OUTCOME).read_bytes())
        except (OSError, ValidationError):
            return None

    def has_evidence(self, episode: str) -> bool:
        return self.inside(f"{episode}/{_EVIDENCE}").is_file()

    def write_evidence(self, episode: str, evidence: Evidence) -> None:
        write_whole(self.path / episode / _EVIDENCE, evidence.model_dump_json(indent=1) + "\n")

    def read_evidence(self, episode: str) -> Evidence:
        path = self.inside(f"{episode}/{_EVIDENCE}")
        return _parse(Evidence, _read_json(path), path)

    def write_snapshots(self, episode: str, snapshots: Snapshots) -> None:
        if snapshots.steps:
            (path := self.path / episode / _SNAPSHOTS).parent.mkdir(exist_ok=True)
            write_whole(path, packed(snapshots))

    def read_snapshots(self, episode: str) -> Snapshots:
        """Empty if the episode has none."""
        path = self.inside(f"{episode}/{_SNAPSHOTS}")
        try:
            with gzip.open(path) as file:
                return Snapshots.model_validate_json(file.read(2 * limits.SNAPSHOT_BYTES))
        except FileNotFoundError:
            return Snapshots()
        except (OSError, EOFError, zlib.error, ValidationError) as error:
            raise InputError(f"{episode}/{_SNAPSHOTS} is damaged. {_RESTORE}") from error

    def inside(self, relative: str) -> Path:
        path = self.path / relative
        if not path.resolve().is_relative_to(self.path.resolve()):
            raise InputError(f"{relative!r} is outside the run's folder {self.path}. {_RESTORE}")
        return path

    def write_results(self, results: Results) -> None:
        write_whole(self.path / RESULTS, results.model_dump_json(indent=1) + "\n")

    def read_results(self) -> Results:
        path = self._results
        data = _read_json(path)
        found = data.get("format") if isinstance(data, dict) else None
        if isinstance(found, int) and found > FORMAT:
            raise InputError(f"{path} has format {found}, and this probesite reads up to {FORMAT}. Upgrade probesite.")
        results = _parse(Results, data, path)
        if fault := next(_contradictions(results), None):
            raise InputError(f"{path} is damaged ({fault}). {_RESTORE}")
        return results

    def read_manifest(self) -> Manifest:
        """The file may also hold a manifest by itself."""
        data = _read_json(self._results)
        is_bare = isinstance(data, dict) and "manifest" not in data
        return _parse(Manifest, data, self._results) if is_bare else self.read_results().manifest


def _contradictions(results: Results) -> Iterator[str]:
    manifest, summary, seen = results.manifest, results.summary, set()
    for episode in results.episodes:
        if not re.fullmatch(f"{EPISODES}/[^/]+", episode.folder):
            yield f"{episode.folder!r} is no episode's folder"
        if episode.folder in seen:
            yield f"it lists {episode.folder} twice"
        if episode.model not in (manifest.models or (None,)):
            yield f"{episode.folder} has the model {episode.model!r}, which is not one of the run's"
        if episode.dialect not in (None, *manifest.dialects):
            yield f"{episode.folder} has the dialect {episode.dialect!r}, which is not one of the run's"
        seen.add(episode.folder)
    if (counted := summary.total + (summary.twins.total if summary.twins else 0)) != len(seen):
        yield f"its summary counts {counted} episodes, and it lists {len(seen)}"
    lenses = summary.profile.lenses.values() if summary.profile else ()
    for cited in {folder for lens in lenses for each in lens.findings for folder in each.examples} - seen:
        yield f"it cites {cited!r}, which it does not list"


def _unused_path() -> Path:
    name = f"{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}"
    names = itertools.chain([name], (f"{name}-{number}" for number in itertools.count(2)))
    return next(path for name in names if not (path := Path(RUNS, name)).exists())


def _read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except OSError as error:
        raise InputError(f"Cannot read {path}: {error.strerror}. {_RESTORE}") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path} is not JSON: {error}. {_RESTORE}") from error


def _parse(model: type[M], data: Any, path: Path) -> M:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        raise InputError(f"{path} is damaged ({describe_invalid(error.errors())}). {_RESTORE}") from error
