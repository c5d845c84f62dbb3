"""The data that the viewer shows: a row for each step, with one frame in it, or two for a diff."""

from collections.abc import Callable, Sequence
from dataclasses import asdict
from typing import Any

from probesite.core import limits
from probesite.core.errors import InputError
from probesite.core.evidence import Evidence
from probesite.core.snapshots import Snapshots
from probesite.core.transcript import LogStep
from probesite.grading.findings import examine
from probesite.grading.screen_steps import points
from probesite.grading.steps import TrajectoryStep
from probesite.grading.text import shortened
from probesite.reports.agent_side import agent_side
from probesite.reports.attempt import Attempt
from probesite.reports.diff.tasks import Diff
from probesite.reports.filmstrip.choosing import Chooser
from probesite.reports.filmstrip.embedding import Embedding
from probesite.reports.log_screenshots import file_names
from probesite.reports.timeline import main_steps, step_moments

Json = dict[str, Any]
_MOST_ROWS = 300  # round the step that opens first
_WORDS_SHOWN = 1200
_RESULT_SHOWN = 200  # a tool may answer with the whole page
_LOGGED_SHOWN = 12


class Track:
    """One episode's frames."""

    def __init__(
        self,
        evidence: Evidence,
        snapshots: Snapshots,
        embedding: Embedding,
        picture: Callable[[str], str | None] = lambda name: None,
        problem: str | None = None,
    ) -> None:
        found = examine(evidence)
        self._path, self._embedding, self._picture = found.trajectory, embedding, picture
        self._moments, self._side = step_moments(found), agent_side(found.trajectory)
        self._chooser = Chooser(evidence, snapshots)
        self.broke = next((index for index, moment in enumerate(self._moments) if moment.broke), None)
        self.shown = sorted({*main_steps(self._path), *([] if self.broke is None else [self.broke])})
        embedding.has_a_filmstrip = True
        source = embedding.snapshots(snapshots) if snapshots.steps else None
        self.about = {
            "snapshots": source,
            "target": evidence.task.target,
            "missing": problem or _why_none(evidence, snapshots, is_left_out=source is None),
            "cut": snapshots.cut and f"The snapshots reached {limits.megabytes(limits.SNAPSHOT_BYTES // 2)}.",
        }

    @classmethod
    def of(cls, attempt: Attempt, embedding: Embedding) -> "Track":
        try:
            snapshots, problem = attempt.folder.read_snapshots(attempt.episode.folder), None
        except InputError as error:
            snapshots, problem = Snapshots(), str(error)

        def picture(name: str) -> str | None:
            return embedding.picture(file) if (file := attempt.file(name)) else None

        return cls(attempt.evidence, snapshots, embedding, picture, problem)

    def frame(self, index: int) -> Json:
        step, moment, act = self._path.steps[index], self._moments[index], self._side.acts.get(index)
        choice = self._chooser.choose(step) if self.about["snapshots"] else None
        logged = [
            *self._side.log.get(index, ()),
            *([LogStep(kind="plan", text=act.raw_text)] if act and act.raw_text else []),
        ]
        return {
            "kind": step.kind,
            "text": moment.text,
            "tone": moment.tone,
            "broke": moment.broke,
            "at": round(step.at - self._path.steps[0].at, 1),
            "snapshot": choice and asdict(choice),
            "address": self._chooser.address(choice) if choice else None,
            "picture": self._picture(name) if (name := self._side.pictures.get(index)) else None,
            "points": points(act) if act else (),
            "dragged_by": _dragged_by(step),
            "log": [self._logged(each) for each in logged[-_LOGGED_SHOWN:]],
        }

    def _logged(self, step: LogStep) -> Json:
        picture = None
        if step.screenshot:
            kept = filter(None, map(self._picture, file_names(step.screenshot)))
            picture = next(kept, None) or self._embedding.inline_picture(step.screenshot)
        longest = _RESULT_SHOWN if step.kind == "observation" else _WORDS_SHOWN
        return {"kind": step.kind, "text": shortened(step.text, longest), "picture": picture}


def filmstrip(track: Track) -> Json | None:
    """It opens at the step that broke. None if nothing was recorded."""
    start = 0 if track.broke is None else track.shown.index(track.broke)
    return _film([track], [([index], "same") for index in track.shown], start) if track.shown else None


def diff_filmstrip(diff: Diff, embedding: Embedding) -> Json:
    """It opens at the first difference."""
    tracks = [Track.of(attempt, embedding) for attempt in (diff.a, diff.b)]
    rows = [([row.a, row.b], row.match) for row in diff.rows]
    start = diff.parting[0] if diff.parting else 0
    return {**_film(tracks, rows, start), "names": [diff.a.run, diff.b.run], "parts_at": diff.parting and start + 1}


def _film(tracks: Sequence[Track], rows: Sequence[tuple[Sequence[int | None], str]], start: int) -> Json:
    first = max(0, min(start - _MOST_ROWS // 2, len(rows) - _MOST_ROWS))
    return {
        "tracks": [track.about for track in tracks],
        "rows": [
            {
                "number": number,
                "match": match,
                "frames": [None if n is None else track.frame(n) for track, n in zip(tracks, indexes, strict=True)],
            }
            for number, (indexes, match) in enumerate(rows[first : first + _MOST_ROWS], first + 1)
        ],
        "total": len(rows),
        "start": start - first,
    }


def _dragged_by(step: TrajectoryStep) -> tuple[float, float] | None:
    if step.kind != "drag" or step.event is None:
        return None
    try:
        x, y = map(int, map(float, (step.event.value or "").split(",")))
    except (ValueError, OverflowError):
        return None
    return x - (step.event.x or 0), y - (step.event.y or 0)


def _why_none(evidence: Evidence, snapshots: Snapshots, *, is_left_out: bool) -> str:
    """What a frame says if it has no picture."""
    if evidence.report.clock == "virtual":
        return "No screenshot of this step was kept."
    if not evidence.task.snapshots:
        return "This episode was run without snapshots."
    if snapshots.steps and is_left_out:
        return "This page has no room for more pictures. Open report.html in the run's folder."
    return "No snapshot of this step was kept."
