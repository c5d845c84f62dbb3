"""Finds the attempts that `probesite diff A B` sets against each other."""

import re
import shlex
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from probesite.core.errors import InputError, NotFoundError, unknown
from probesite.reports.attempt import Attempt
from probesite.reports.diff.tasks import Diff
from probesite.reports.series import Series, series_of
from probesite.reports.sources import is_a_run
from probesite.store.run_folder import EPISODES, RESULTS, RunFolder


def diffs_of(a: Path, b: Path, task: str | None = None) -> list[Diff]:
    """Each source is a run, or the folder of one of its episodes. Tasks whose verdict changed come first."""
    if task is not None and not re.fullmatch(r".+:[0-9]+(#[0-9]+)?", task):
        raise InputError(f"Bad --task {task!r}. Write it like cookie-banner:1.")
    ours, theirs = _attempts(a), _attempts(b)
    pairs = [(ours[0], theirs[0])] if _is_an_episode(a) and _is_an_episode(b) else _paired(ours, theirs)
    if not pairs:
        raise InputError(f"{a} and {b} have no task in common. Run both on the same scenarios and seeds.")
    if task is not None:
        known = dict.fromkeys(_task(other) for _, other in pairs)
        pairs = [pair for pair in pairs if task in (_task(pair[1]), f"{_task(pair[1])}#{pair[1].episode.repeat}")]
        if not pairs:
            raise NotFoundError(unknown("task that both runs have", task, known))
    for attempt in (attempt for pair in pairs for attempt in pair):
        if not attempt.folder.has_evidence(attempt.episode.folder):
            raise InputError(
                f"{attempt.folder.path} has no evidence for {attempt.name}. A diff needs the run's whole folder."
            )
    return sorted((named_apart(*pair) for pair in pairs), key=lambda diff: not diff.verdict_changed)


def changed_between(a: Series, b: Series, tasks: Sequence[str]) -> dict[str, Diff]:
    """By the task's id, for those tasks whose evidence both runs hold."""
    ours, theirs = (_by_id(series, set(tasks)) for series in (a, b))
    return {task: Diff(ours[task], theirs[task]) for task in tasks if task in ours and task in theirs}


def command_for(diff: Diff) -> str:
    """The command that shows it. With several attempts at a task, only the episodes' folders say which are meant."""
    sides = (diff.a, diff.b)
    if any(
        len(each.manifest.models) > 1 or len(each.manifest.dialects) > 1 or each.manifest.repeats > 1 for each in sides
    ):
        arguments = [str(each.folder.path / each.episode.folder) for each in sides]
    else:
        sources = (
            each.folder.path if each.folder.results_path.name == RESULTS else each.folder.results_path for each in sides
        )
        arguments = [*map(str, sources), "--task", _task(diff.b)]
    return shlex.join(["probesite", "diff", *arguments, "--html", "diff.html"])


def named_apart(a: Attempt, b: Attempt) -> Diff:
    if a.run == b.run:
        in_one_run = a.folder.path.resolve() == b.folder.path.resolve()
        names = (a.name, b.name) if in_one_run else (str(a.folder.path), str(b.folder.path))
        names = names if names[0] != names[1] else ("A", "B")
        a, b = replace(a, run=names[0]), replace(b, run=names[1])
    return Diff(a, b)


def _by_id(series: Series, tasks: set[str]) -> dict[str, Attempt]:
    folder, manifest = series.folder, series.manifest
    return {
        outcome.id: Attempt(series.title, folder, manifest, outcome.episode)
        for outcome in series.outcomes
        if outcome.id in tasks and folder and manifest and outcome.episode
        if folder.has_evidence(outcome.episode.folder)
    }


def _is_an_episode(source: Path) -> bool:
    place = source.resolve()
    return place.parent.name == EPISODES and (place.parent.parent / RESULTS).is_file()


def _attempts(source: Path) -> list[Attempt]:
    if not is_a_run(source):
        raise InputError(f"{source} holds no steps to line up. Give a run's folder, or the folder of one episode.")
    only = source.resolve() if _is_an_episode(source) else None
    folder = RunFolder.open(only.parent.parent if only else source)
    results = folder.read_results()
    found = [
        Attempt(series.title, folder, results.manifest, outcome.episode)
        for series in series_of(results, folder.name, folder)
        for outcome in (*series.outcomes, *(series.twins if only else ()))
        if outcome.episode
    ]
    if only and not (found := [attempt for attempt in found if attempt.name == only.name]):
        raise InputError(f"{source} is not a finished episode of its run.")
    return found


def _paired(ours: Sequence[Attempt], theirs: Sequence[Attempt]) -> list[tuple[Attempt, Attempt]]:
    """Repeat by repeat, and model by model where both have several. A lone attempt meets each of the other's."""
    by_task: dict[str, tuple[list[Attempt], list[Attempt]]] = {}
    for side, attempts in enumerate((ours, theirs)):
        for attempt in attempts:
            by_task.setdefault(_task(attempt), ([], []))[side].append(attempt)
    pairs = []
    for one, other in by_task.values():
        deciding = [name for name in ("repeat", "model", "dialect") if _both_vary(name, one, other)]
        pairs += [
            (a, b) for a in one for b in other if all(getattr(a.episode, n) == getattr(b.episode, n) for n in deciding)
        ]
    return pairs


def _both_vary(name: str, one: Sequence[Attempt], other: Sequence[Attempt]) -> bool:
    ours, theirs = ({getattr(attempt.episode, name) for attempt in side} for side in (one, other))
    return len(ours) > 1 and len(theirs) > 1 and bool(ours & theirs)


def _task(attempt: Attempt) -> str:
    return f"{attempt.episode.scenario}:{attempt.episode.seed}"
